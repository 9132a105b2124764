biotope_test(view biotope::ocean biotope::render)
