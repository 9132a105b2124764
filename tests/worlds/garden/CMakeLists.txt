biotope_test(garden biotope::garden)
