find_package(nlohmann_json REQUIRED)

biotope_test(cli test_fixtures test_pocl biotope::store nlohmann_json::nlohmann_json)
add_dependencies(cli_tests biotope troubled_card)
target_compile_definitions(cli_tests PRIVATE
  BIOTOPE_PROGRAM="$<TARGET_FILE:biotope>"
  TROUBLED_CARD="$<TARGET_FILE:troubled_card>"
  BIOTOPE_DOCS="${PROJECT_SOURCE_DIR}/docs"
)
