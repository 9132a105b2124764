find_package(CLI11 REQUIRED)

add_executable(biotope
  arguments.cpp
  commands.cpp
  console.cpp
  framing.cpp
  listings.cpp
  main.cpp
  option_values.cpp
  view.cpp
)
target_link_libraries(biotope PRIVATE biotope::lab biotope::render CLI11::CLI11)
target_compile_definitions(biotope PRIVATE BIOTOPE_VERSION="${PROJECT_VERSION}")
set_target_properties(biotope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# CLI11 is large, runs once, and takes far longer to optimise than it could ever save.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
