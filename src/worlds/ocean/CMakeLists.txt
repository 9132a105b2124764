biotope_module(ocean
  rock/rock_field.cpp
)
target_link_libraries(biotope_ocean PUBLIC biotope::core)

find_package(PNG REQUIRED)
target_sources(biotope_ocean PRIVATE
  rock/rock_map.cpp
  rock/sea_bed.cpp
  rock/sheet.cpp
  rock/terrain.cpp
  rock/weathering.cpp
)
target_link_libraries(biotope_ocean PRIVATE PNG::PNG)
