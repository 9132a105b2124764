cmake_minimum_required(VERSION 3.25)
project(biotope VERSION 0.1.0 LANGUAGES CXX)

option(BIOTOPE_TESTS "Build the tests" ON)
option(BIOTOPE_WERROR "Treat warnings as errors" OFF)
option(BIOTOPE_STD_THREADS "Use std::thread in place of oneTBB (for the thread sanitizer)" OFF)
option(BIOTOPE_ONE_VECTOR_TARGET "Compile the kernels for one instruction set only" OFF)
set(BIOTOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Modules.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(src/core)
add_subdirectory(src/render)
add_subdirectory(src/store)
add_subdirectory(src/worlds/ocean)
add_subdirectory(src/lab)
add_subdirectory(apps/cli)

if(BIOTOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
