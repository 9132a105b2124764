# The program carries the kernels, and the rules that they include, as text.
set(root ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE for_devices CONFIGURE_DEPENDS RELATIVE ${root}
  ${root}/core/portable/*.h ${root}/worlds/ocean/*.h *.cl *.toml)
biotope_embed(device_files.inc ${root} ${for_devices})
biotope_embed(generated_files.inc ${generated} organelle_files.h)

biotope_module(ocean_opencl)
target_sources(biotope_ocean_opencl PRIVATE device_files.inc generated_files.inc)
target_include_directories(biotope_ocean_opencl PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_ocean_opencl PUBLIC biotope::compute biotope::ocean)
