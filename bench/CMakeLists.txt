find_package(CLI11 REQUIRED)

add_executable(ocean_bench device.cpp measure.cpp ocean_bench.cpp peer.cpp)
target_link_libraries(ocean_bench PRIVATE biotope::ocean_opencl biotope::system CLI11::CLI11)
target_compile_definitions(ocean_bench PRIVATE BIOTOPE_PEER_INPUT="${CMAKE_CURRENT_SOURCE_DIR}/discs.lmp")

add_executable(garden_bench bare_bullet.cpp garden_bench.cpp)
target_link_libraries(garden_bench PRIVATE biotope::garden biotope::system)

add_executable(patches_bench patches_bench.cpp)
target_link_libraries(patches_bench PRIVATE biotope::patches biotope::system)

add_executable(herd_bench herd_bench.cpp)
target_link_libraries(herd_bench PRIVATE biotope::herd biotope::system)

add_executable(floor_bench floor_bench.cpp)
target_link_libraries(floor_bench PRIVATE biotope::floor biotope::system)

if(BIOTOPE_WINDOW)
  add_executable(window_bench window_bench.cpp)
  target_link_libraries(window_bench PRIVATE biotope::tools)
endif()
