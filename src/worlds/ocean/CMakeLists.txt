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

target_sources(biotope_ocean PRIVATE
  dna/catalogue.cpp
  dna/catalogue_scenario.cpp
  dna/heredity.cpp
  dna/line_reader.cpp
  dna/names.cpp
  dna/organelle_keys.cpp
  dna/parse.cpp
  dna/print.cpp
  dna/random_catalogue.cpp
  dna/species_name.cpp
  dna/statement.cpp
)

target_sources(biotope_ocean PRIVATE
  view/currents.cpp
  view/figures.cpp
  view/key.cpp
  view/paint.cpp
  view/palette.cpp
  view/scenery.cpp
  view/stage.cpp
)
