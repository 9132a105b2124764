find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

biotope_embed_scenarios(${PROJECT_SOURCE_DIR}/scenarios)

biotope_module(core)
target_sources(biotope_core PRIVATE builtin_files.inc)
target_include_directories(biotope_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_core PUBLIC fmt::fmt
  PRIVATE Boost::headers ICU::uc PkgConfig::xxhash PNG::PNG tomlplusplus::tomlplusplus)
