find_package(Boost REQUIRED)
find_package(nlohmann_json REQUIRED)

biotope_embed(report_files.inc ${CMAKE_CURRENT_SOURCE_DIR}/report/html report.css report.js)

biotope_module(lab)
target_sources(biotope_lab PRIVATE report_files.inc)
target_include_directories(biotope_lab PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(biotope_lab
  PUBLIC biotope::cluster biotope::compute biotope::core biotope::store
  PRIVATE biotope::garden biotope::ocean_opencl biotope::floor biotope::herd biotope::patches biotope::render
          Boost::headers nlohmann_json::nlohmann_json
)
