biotope_module(patches)
target_link_libraries(biotope_patches PUBLIC biotope::core)
