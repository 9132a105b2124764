find_package(CLI11 REQUIRED)

biotope_module(cli EXCEPT ^main)
target_link_libraries(biotope_cli PUBLIC biotope::lab PRIVATE biotope::render CLI11::CLI11)
target_compile_definitions(biotope_cli PRIVATE BIOTOPE_VERSION="${PROJECT_VERSION}")
# CLI11 is large, runs once, and takes far longer to optimise than it could ever save.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(biotope main.cpp)
target_link_libraries(biotope PRIVATE biotope::cli)
if(TARGET biotope_mpi)
  add_dependencies(biotope biotope_mpi)
endif()
set_target_properties(biotope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
