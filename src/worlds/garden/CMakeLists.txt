find_package(Boost REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)

biotope_module(garden)
target_link_libraries(biotope_garden
  PUBLIC biotope::core biotope::search PkgConfig::bullet
  PRIVATE Boost::headers)
