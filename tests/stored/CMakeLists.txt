file(ARCHIVE_EXTRACT INPUT ${PROJECT_SOURCE_DIR}/tests/product/stored/0.1.0.tar.xz
  DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/0.1.0 PATTERNS "*.biotope")
biotope_test(stored biotope::lab biotope::ocean test_fixtures)
target_compile_definitions(stored_tests PRIVATE SAMPLES="${CMAKE_CURRENT_BINARY_DIR}/0.1.0")
