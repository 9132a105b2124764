# Running moc on just these spares scanning every file at every build.
qt_wrap_cpp(signals control.hpp darkroom.hpp desk.hpp simulation.hpp start_page.hpp)
biotope_module(viewer
  ${signals}
  banner.cpp
  brush.cpp
  canvas.cpp
  card.cpp
  code_editor.cpp
  control.cpp
  darkroom.cpp
  desk.cpp
  director.cpp
  flat_canvas.cpp
  flat_canvas_input.cpp
  genome_form.cpp
  help.cpp
  keeper.cpp
  kits.cpp
  marks.cpp
  pace.cpp
  panels/charts.cpp
  panels/inspector.cpp
  panels/live_panel.cpp
  panels/parameters.cpp
  panels/sheet.cpp
  panels/species_list.cpp
  places.cpp
  process.cpp
  rig.cpp
  selector.cpp
  simulation.cpp
  sketch.cpp
  solid_canvas.cpp
  solid_canvas_input.cpp
  start_page.cpp
  status.cpp
  theme.cpp
  timeline.cpp
  toolbox.cpp
  transport.cpp
  viewpoint.cpp
  window.cpp
  workspace.cpp

  floor/floor_kit.cpp

  garden/garden_kit.cpp
  garden/genome_panel.cpp
  garden/hands.cpp
  garden/toml_colours.cpp

  herd/behaviours_panel.cpp
  herd/herd_kit.cpp
  herd/script_watch.cpp

  ocean/catalogue_panel.cpp
  ocean/dna_editor.cpp
  ocean/dna_panel.cpp
  ocean/ocean_kit.cpp
  ocean/terrain_panel.cpp

  patches/patches_kit.cpp
)
target_link_libraries(biotope_viewer
  PUBLIC biotope::lab biotope::render Qt6::Widgets
  PRIVATE biotope::floor biotope::herd biotope::ocean biotope::patches Qt6::Charts
)
target_compile_definitions(biotope_viewer PUBLIC QT_NO_KEYWORDS
  PRIVATE BIOTOPE_VERSION="${PROJECT_VERSION}")
# The time goes into Qt and the worlds; more optimisation here only slows the build.
target_compile_options(biotope_viewer PRIVATE -O1)
biotope_precompile(biotope_viewer <QWidget> <QLabel> <QBoxLayout> <QPainter> <QTimer> <filesystem>
                   <fmt/core.h> <thread>)

file(GLOB pictures CONFIGURE_DEPENDS gallery/*.jpg)
qt_add_resources(biotope_viewer gallery PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${pictures})

add_executable(biotope-view main.cpp)
target_link_libraries(biotope-view PRIVATE biotope::viewer)
target_compile_options(biotope-view PRIVATE -O1)
set_target_properties(biotope-view PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
