// What a world adds to the window: its tools and panels.
#pragma once

#include <QIcon>
#include <QString>
#include <functional>
#include <vector>

#include "core/world/world.hpp"

class QWidget;

namespace biotope::viewer {

class WorldController;
class ParameterForm;
class MouseHandler3d;

/// One stretch of a stroke. `to` lies within the world's width; `from` is as near as it really is.
struct Dab {
  Point from;
  Point to;
  Settings options;
};

struct BrushTool {
  enum class Mode {
    click,  ///< One dab for each click.
    spray,  ///< A dab at the press, and after every radius of the way.
    stroke  ///< Dabs that join up, to the very end.
  };

  QString name;
  QString label;  ///< Of the gesture, as in "Paint rock".
  QString hint;
  QIcon icon;
  Mode mode = Mode::spray;
  /// The option called "radius", if any, is the size of the brush.
  std::vector<Parameter> options;
  /// May throw `InputError`, which ends the stroke with a message.
  std::function<std::vector<Edit>(const Dab&)> edits;
  /// For options that depend on each other.
  std::function<void(ParameterForm&)> prepare{};
};

/// A tool for a world of three dimensions.
struct Tool3d {
  QString name;
  QString hint;
  QIcon icon;
  std::vector<Parameter> options;
  /// The form holds the options, and outlives every use of the handler.
  std::function<std::unique_ptr<MouseHandler3d>(const ParameterForm&)> make_handler;
};

struct Panel {
  QString title;
  QWidget* widget = nullptr;
};

struct WorldUi {
  std::vector<BrushTool> tools;
  std::vector<Panel> panels;
  std::vector<Tool3d> tools_3d{};
  std::optional<double> speed{};  ///< At which to start, in steps a second: never flat out.
  bool has_species = true;
  bool is_young = false;        ///< Its life has all yet to invent, so the window hurries it along.
  bool opens_paused = false;    ///< And with the last of `panels` in front, to be read first.
  QWidget* workshop = nullptr;  ///< A page that takes the place of the world's while it is shown.
  /// Of a card that is dropped, at that place if it is on the world. May throw `InputError`.
  std::function<void(const Attachment& genome, std::optional<Point>)> release{};
  /// What lies under a click, in a flat world whose things are not discs.
  std::function<std::optional<ObjectId>(const World&, const SceneRequest&, Point)> object_at{};
};

/// Empty for a world that has none.
WorldUi make_world_ui(WorldController& controller);

WorldUi make_ocean_ui(WorldController& controller);
WorldUi make_garden_ui(WorldController& controller);
WorldUi make_patches_ui(WorldController& controller);
WorldUi make_herd_ui(WorldController& controller);
WorldUi make_floor_ui(WorldController& controller);

}  // namespace biotope::viewer
