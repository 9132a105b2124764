pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
biotope_module(garden ${sources})
target_link_libraries(biotope_garden PUBLIC biotope::core biotope::search PkgConfig::bullet)
