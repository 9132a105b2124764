find_package(nlohmann_json REQUIRED)

biotope_test(cli test_fixtures nlohmann_json::nlohmann_json)
add_dependencies(cli_tests biotope)
target_compile_definitions(cli_tests PRIVATE
  BIOTOPE_PROGRAM="$<TARGET_FILE:biotope>"
  BIOTOPE_DOCS="${PROJECT_SOURCE_DIR}/docs"
)
