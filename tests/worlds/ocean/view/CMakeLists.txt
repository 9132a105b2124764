biotope_test(ocean_view ocean_test_support biotope::render)
