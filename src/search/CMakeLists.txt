biotope_module(search population.cpp)
target_link_libraries(biotope_search PUBLIC biotope::core)
