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

struct BrushButton {
  BrushTool brush;
  QIcon icon;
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
  std::vector<BrushButton> tools;
  std::vector<Panel> panels;
  std::vector<Tool3d> tools_3d{};
  bool has_species = true;
  bool has_colourings = true;   ///< Whether those of its kind apply to it, and the overlays.
  std::vector<Chart> charts{};  ///< If only some of its kind's apply to it.
  bool is_young = false;        ///< Its life has all yet to invent, so the window hurries it along.
  bool opens_paused = false;    ///< And with the last of `panels` in front, to be read first.
  QWidget* workshop = nullptr;  ///< A page that takes the place of the world's while it is shown.
  /// Of a card that is dropped, at that place if it is on the world. May throw `InputError`.
  std::function<void(const Attachment& genome, std::optional<Point>)> release{};
};

/// Empty for a world that has none.
WorldUi make_world_ui(WorldController& controller);

WorldUi make_ocean_ui(WorldController& controller);
WorldUi make_garden_ui(WorldController& controller);
WorldUi make_patches_ui(WorldController& controller);
WorldUi make_herd_ui(WorldController& controller);
WorldUi make_floor_ui(WorldController& controller);

}  // namespace biotope::viewer
