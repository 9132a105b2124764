biotope_test(search biotope::search)
