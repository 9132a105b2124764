biotope_test(core test_fixtures rapidcheck)
