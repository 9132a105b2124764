biotope_test(lab biotope::lab test_fixtures)
