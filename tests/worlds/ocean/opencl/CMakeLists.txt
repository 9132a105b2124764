biotope_test(ocean_opencl biotope::ocean_opencl ocean_test_support test_pocl rapidcheck)
target_compile_definitions(ocean_opencl_tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
