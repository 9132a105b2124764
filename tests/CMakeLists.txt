find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(fixtures)
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(worlds/ocean/rock)
add_subdirectory(worlds/ocean/dna)
