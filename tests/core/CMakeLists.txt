biotope_test(core biotope::core)
