# The libraries that must need no operating system.
set(standalone core search floor garden herd ocean patches)

# Not biotope_test, which links `system`.
add_executable(standalone_tests no_system_test.cpp)
list(TRANSFORM standalone PREPEND biotope:: OUTPUT_VARIABLE libraries)
target_link_libraries(standalone_tests PRIVATE GTest::gmock GTest::gtest_main ${libraries})
target_compile_options(standalone_tests PRIVATE -O0)
gtest_discover_tests(standalone_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS standalone)

biotope_python_tests(standalone Standalone symbols)
list(JOIN standalone " " names)
set_property(TEST Standalone.symbols APPEND PROPERTY ENVIRONMENT "STANDALONE=${names}")
