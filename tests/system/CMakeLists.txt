biotope_test(system test_fixtures)
