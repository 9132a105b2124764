biotope_module(ocean
  rock/rock_field.cpp
)
target_link_libraries(biotope_ocean PUBLIC biotope::core)
