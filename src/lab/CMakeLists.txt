find_package(nlohmann_json REQUIRED)

set(report_files report.css report.js)
list(TRANSFORM report_files PREPEND report/ OUTPUT_VARIABLE report_paths)
set(report_table ${CMAKE_CURRENT_BINARY_DIR}/report_files.inc)
add_custom_command(OUTPUT ${report_table}
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/report "-DFILES=${report_files}"
          -DOUTPUT=${report_table} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${report_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding the report's style and script" VERBATIM)

biotope_module(lab
  ${report_table}
  check.cpp
  contest.cpp
  contest_text.cpp
  devices.cpp
  explanation.cpp
  exports.cpp
  family_tree.cpp
  ffmpeg.cpp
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
  runner.cpp
  session/branch.cpp
  session/brood.cpp
  session/session.cpp
  session/trace.cpp
  session/workshop.cpp
  stepping.cpp
  summary.cpp
  video.cpp
  worlds.cpp
)
target_include_directories(biotope_lab PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_lab
  PUBLIC biotope::core biotope::store
  PRIVATE biotope::ocean biotope::render nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS}
)
