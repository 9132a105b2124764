find_package(PNG REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

biotope_module(render)
target_link_libraries(biotope_render
  PUBLIC biotope::core
  PRIVATE PkgConfig::epoxy PkgConfig::stb PNG::PNG ${CMAKE_DL_LIBS}
)
