biotope_module(search campaign.cpp classic.cpp population.cpp race.cpp racing.cpp)
target_link_libraries(biotope_search PUBLIC biotope::core)
