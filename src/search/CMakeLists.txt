biotope_module(search)
target_link_libraries(biotope_search PUBLIC biotope::core)
