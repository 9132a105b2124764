find_package(rapidcheck REQUIRED)
biotope_test(ocean_dna biotope::ocean rapidcheck)
