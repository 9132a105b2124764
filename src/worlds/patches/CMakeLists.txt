file(GLOB sources CONFIGURE_DEPENDS *.cpp)
biotope_module(patches ${sources})
target_link_libraries(biotope_patches PUBLIC biotope::core)
