biotope_test(store biotope::store test_fixtures)
