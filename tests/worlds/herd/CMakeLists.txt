biotope_test(herd biotope::herd)
