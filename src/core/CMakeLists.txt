find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

set(scenarios ${PROJECT_SOURCE_DIR}/scenarios)
file(GLOB_RECURSE builtins CONFIGURE_DEPENDS RELATIVE ${scenarios} ${scenarios}/*)
list(FILTER builtins EXCLUDE REGEX "(^|/)[.#]|~$")
biotope_embed(builtin_files.inc ${scenarios} ${builtins})

biotope_module(core
  builtin_files.inc
  base64.cpp
  builtin.cpp
  colour.cpp
  control_group.cpp
  document.cpp
  edits.cpp
  error.cpp
  file_finder.cpp
  island.cpp
  lineage.cpp
  maths.cpp
  memory.cpp
  names.cpp
  parameters.cpp
  png_mask.cpp
  random.cpp
  saved_settings.cpp
  scenario_builder.cpp
  scenario_file.cpp
  scenario_print.cpp
  scene.cpp
  schedule.cpp
  scheduled_world.cpp
  spelling.cpp
  state.cpp
  strict_toml.cpp
  text.cpp
  things.cpp
  values.cpp
  workers.cpp
  world.cpp
)
target_include_directories(biotope_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_core PUBLIC fmt::fmt
  PRIVATE ICU::uc PkgConfig::xxhash PNG::PNG Threads::Threads tomlplusplus::tomlplusplus)

if(BIOTOPE_STD_THREADS)
  target_compile_definitions(biotope_core PRIVATE BIOTOPE_STD_THREADS)
else()
  find_package(TBB REQUIRED)
  target_link_libraries(biotope_core PRIVATE TBB::tbb)
endif()
