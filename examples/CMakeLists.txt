# Copy this folder anywhere, and build it against an installed Biotope:
#
#   cmake -S examples -B examples-build && cmake --build examples-build
cmake_minimum_required(VERSION 3.16)
project(biotope_examples LANGUAGES CXX)

find_package(biotope REQUIRED)

# A fused multiply-add rounds differently, so a world would differ from one processor to the next.
add_compile_options(-ffp-contract=off)

add_executable(famine embed/famine.cpp)
target_link_libraries(famine PRIVATE biotope::biotope)

add_executable(homing behaviour/homing.cpp)
target_link_libraries(homing PRIVATE biotope::biotope)

add_executable(walkers world/walkers.cpp)
target_link_libraries(walkers PRIVATE biotope::biotope)

# A plugin needs the headers, and links to nothing.
add_library(shy MODULE behaviour/shy.cpp)
target_link_libraries(shy PRIVATE biotope::headers)
set_target_properties(shy PROPERTIES PREFIX "")
