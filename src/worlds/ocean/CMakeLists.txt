biotope_module(ocean
  rock/rock_field.cpp
)
target_link_libraries(biotope_ocean PUBLIC biotope::core)

target_sources(biotope_ocean PRIVATE
  rock/reshaping.cpp
  rock/rock_map.cpp
  rock/sea_bed.cpp
  rock/sheet.cpp
  rock/terrain.cpp
  rock/weathering.cpp
)

target_sources(biotope_ocean PRIVATE
  dna/catalogue.cpp
  dna/catalogue_scenario.cpp
  dna/heredity.cpp
  dna/highlighting.cpp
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
  view/census.cpp
  view/colouring.cpp
  view/currents.cpp
  view/figures.cpp
  view/key.cpp
  view/paint.cpp
  view/palette.cpp
  view/scenery.cpp
  view/sitting.cpp
  view/stage.cpp
)

file(GLOB for_devices CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/src/core/portable/*.h rules/*.h opencl/*.h opencl/*.toml opencl/kernels/*.cl)
biotope_embed(device_files.inc ${PROJECT_SOURCE_DIR}/src ${for_devices})
target_sources(biotope_ocean PRIVATE
  device_files.inc
  opencl/device_sea.cpp
  opencl/device_sea_room.cpp
  opencl/kernels.cpp
  opencl/self_check.cpp
  opencl/stepper.cpp
)
target_include_directories(biotope_ocean PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_ocean PUBLIC biotope::compute)

find_package(hwy REQUIRED)
target_sources(biotope_ocean PRIVATE
  arena.cpp
  backends.cpp
  building.cpp
  cpu/births.cpp
  cpu/grid.cpp
  cpu/landing.cpp
  cpu/link_forces.cpp
  cpu/meetings.cpp
  cpu/scalar_kernels.cpp
  cpu/stepper.cpp
  cpu/tiling.cpp
  cpu/touching.cpp
  cpu/turns.cpp
  cpu/vector_kernels.cpp
  edits/admission.cpp
  edits/declarations.cpp
  edits/edits.cpp
  edits/erase.cpp
  edits/founders.cpp
  edits/organelles.cpp
  edits/rock.cpp
  edits/scenery.cpp
  edits/things.cpp
  edits/upheaval.cpp
  edits/vents.cpp
  events.cpp
  islands/arrival.cpp
  islands/departure.cpp
  islands/manifest.cpp
  islands/whole.cpp
  occupancy.cpp
  ocean.cpp
  parameters.cpp
  placing.cpp
  report/ancestry.cpp
  report/cell_table.cpp
  report/charts.cpp
  report/facts.cpp
  report/inspecting.cpp
  report/statistics.cpp
  report/tracking.cpp
  report/wording.cpp
  report/workings.cpp
  saving/genomes.cpp
  saving/load.cpp
  saving/save.cpp
  sea/array.cpp
  sea/bodies.cpp
  sea/crush.cpp
  sea/genome_pool.cpp
  sea/headcount.cpp
  sea/sea.cpp
  sea/sea_links.cpp
  sea/sea_order.cpp
  sea/vents.cpp
  sea/water.cpp
  sizing.cpp
  workbench.cpp
)
# Each includes the rules in its own lane types.
set_source_files_properties(cpu/scalar_kernels.cpp cpu/vector_kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(biotope_ocean PRIVATE hwy::hwy)
if(BIOTOPE_ONE_VECTOR_TARGET)
  target_compile_definitions(biotope_ocean PRIVATE BIOTOPE_ONE_VECTOR_TARGET)
endif()
