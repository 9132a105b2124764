find_package(PNG REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC ${targets})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC biotope::lab test_fixtures
  PRIVATE PkgConfig::xxhash biotope::floor biotope::garden biotope::ocean PNG::PNG)

# Every build compiles it, so that it is linted, but only Clang has the rest of the program.
add_library(fuzz_driver OBJECT driver/entry_points.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)
if(BIOTOPE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_driver)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
  target_compile_options(fuzz_targets PRIVATE -O0)
endif()

biotope_test(fuzz fuzz_targets)
