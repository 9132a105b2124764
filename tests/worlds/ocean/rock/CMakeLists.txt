find_package(PNG REQUIRED)
biotope_test(rock biotope::ocean PNG::PNG)
