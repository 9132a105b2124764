biotope_test(patches biotope::patches)
