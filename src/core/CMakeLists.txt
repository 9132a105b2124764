find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

set(scenarios ${PROJECT_SOURCE_DIR}/scenarios)
file(GLOB_RECURSE builtins CONFIGURE_DEPENDS RELATIVE ${scenarios} ${scenarios}/*)
list(FILTER builtins EXCLUDE REGEX "(^|/)[.#]|~$")
list(TRANSFORM builtins PREPEND ${scenarios}/ OUTPUT_VARIABLE builtin_paths)
set(builtin_table ${CMAKE_CURRENT_BINARY_DIR}/builtin_files.inc)
add_custom_command(OUTPUT ${builtin_table}
  COMMAND ${CMAKE_COMMAND} -DROOT=${scenarios} "-DFILES=${builtins}" -DOUTPUT=${builtin_table}
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${builtin_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding the built-in scenarios and genomes" VERBATIM)

biotope_module(core
  ${builtin_table}
  base64.cpp
  builtin.cpp
  document.cpp
  error.cpp
  file_finder.cpp
  lineage.cpp
  memory.cpp
  parameters.cpp
  random.cpp
  scenario_builder.cpp
  scenario_file.cpp
  scenario_print.cpp
  scene.cpp
  schedule.cpp
  state.cpp
  text.cpp
  things.cpp
  values.cpp
  workers.cpp
  world.cpp
)
target_include_directories(biotope_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_core PUBLIC fmt::fmt
  PRIVATE PkgConfig::xxhash Threads::Threads tomlplusplus::tomlplusplus)

if(BIOTOPE_STD_THREADS)
  target_compile_definitions(biotope_core PRIVATE BIOTOPE_STD_THREADS)
else()
  find_package(TBB REQUIRED)
  target_link_libraries(biotope_core PRIVATE TBB::tbb)
endif()
