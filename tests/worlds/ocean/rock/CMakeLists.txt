find_package(PNG REQUIRED)
biotope_test(ocean_rock biotope::ocean PNG::PNG)
