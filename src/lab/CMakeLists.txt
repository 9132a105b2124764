find_package(nlohmann_json REQUIRED)

biotope_module(lab
  check.cpp
  contest.cpp
  contest_text.cpp
  devices.cpp
  explanation.cpp
  exports.cpp
  family_tree.cpp
  json.cpp
  loaded_world.cpp
  reference.cpp
  runner.cpp
  stepping.cpp
  summary.cpp
  worlds.cpp
)
target_link_libraries(biotope_lab
  PUBLIC biotope::core biotope::store
  PRIVATE biotope::ocean biotope::render nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS}
)
