biotope_test(view ocean_test_support biotope::render)
