find_package(PNG REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

biotope_module(render
  camera.cpp
  diorama_renderer.cpp
  diorama_shaders.cpp
  headless_context.cpp
  legend.cpp
  lens.cpp
  mesh_program.cpp
  meshes.cpp
  picking.cpp
  picture.cpp
  program.cpp
  renderer.cpp
  shaders.cpp
  shadow_map.cpp
  steady_orbit.cpp
  typeface.cpp
)
target_link_libraries(biotope_render
  PUBLIC biotope::core
  PRIVATE PkgConfig::epoxy PkgConfig::stb PNG::PNG ${CMAKE_DL_LIBS}
)
