add_library(ocean_test_support STATIC dish.cpp test_ocean.cpp)
target_include_directories(ocean_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(ocean_test_support PUBLIC biotope::ocean GTest::gmock)
target_compile_options(ocean_test_support PRIVATE -O1)
