find_package(Boost REQUIRED)
find_package(nlohmann_json REQUIRED)

biotope_embed(report_files.inc ${CMAKE_CURRENT_SOURCE_DIR}/report report.css report.js)

biotope_module(lab
  report_files.inc
  check.cpp
  contest.cpp
  contest_text.cpp
  explanation.cpp
  exports.cpp
  family_tree.cpp
  ffmpeg.cpp
  file_type.cpp
  interval.cpp
  islands/archipelago.cpp
  islands/counting.cpp
  islands/fleet.cpp
  islands/holding.cpp
  json.cpp
  loaded_world.cpp
  reference.cpp
  report/charts.cpp
  report/diff.cpp
  report/facts.cpp
  report/family_colours.cpp
  report/genomes.cpp
  report/history.cpp
  report/html.cpp
  report/lineage_plots.cpp
  report/lineages.cpp
  report/page.cpp
  report/pictures.cpp
  report/plot.cpp
  report/report.cpp
  row_repair.cpp
  runner.cpp
  saved_start.cpp
  saver.cpp
  seeds.cpp
  serving.cpp
  session/branch.cpp
  session/brood.cpp
  session/session.cpp
  session/trace.cpp
  session/workshop.cpp
  stepping.cpp
  summary.cpp
  sweep/child.cpp
  sweep/dispatch.cpp
  sweep/grid.cpp
  sweep/kept_scenario.cpp
  sweep/scenarios.cpp
  sweep/sweep.cpp
  sweep/sweep_folder.cpp
  sweep/sweep_page.cpp
  sweep/table.cpp
  video.cpp
  viewable.cpp
  worlds.cpp
)
target_include_directories(biotope_lab PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_lab
  PUBLIC biotope::cluster biotope::compute biotope::core biotope::store
  PRIVATE biotope::garden biotope::ocean biotope::floor biotope::herd biotope::patches biotope::render
          Boost::headers nlohmann_json::nlohmann_json
)
