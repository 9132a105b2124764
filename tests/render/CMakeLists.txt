find_package(PNG REQUIRED)
biotope_test(render biotope::render PNG::PNG)
