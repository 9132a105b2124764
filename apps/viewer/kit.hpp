// What a world adds to the window: its tools and panels.
#pragma once

#include <QIcon>
#include <QString>
#include <functional>
#include <vector>

#include "core/world.hpp"

class QWidget;

namespace biotope::viewer {

class Desk;
class Form;
class SolidHand;

/// One stretch of a stroke. `to` lies within the world's width; `from` is as near as it really is.
struct Dab {
  Point from;
  Point to;
  Settings options;
};

struct Tool {
  enum class Manner {
    click,  ///< One dab for each click.
    spray,  ///< A dab at the press, and after every radius of the way.
    stroke  ///< Dabs that join up, to the very end.
  };

  QString name;
  QString label;  ///< Of the gesture, as in "Paint rock".
  QString hint;
  QIcon icon;
  Manner manner = Manner::spray;
  /// The one called "radius", if any, is the size of the brush.
  std::vector<Parameter> options;
  /// May throw `InputError`, which ends the stroke with a message.
  std::function<std::vector<Edit>(const Dab&)> edits;
};

/// A tool for a world of three dimensions.
struct SolidTool {
  QString name;
  QString hint;
  QIcon icon;
  std::vector<Parameter> options;
  /// The form holds the options, and outlives every use of the hand.
  std::function<std::unique_ptr<SolidHand>(const Form&)> make_hand;
};

struct Panel {
  QString title;
  QWidget* widget = nullptr;
};

struct Kit {
  std::vector<Tool> tools;
  std::vector<Panel> panels;
  std::vector<SolidTool> solid_tools{};
  std::optional<double> speed{};  ///< At which to start, in steps a second: never flat out.
  bool has_species = true;
  /// What lies under a click, in a flat world whose things are not discs.
  std::function<std::optional<Thing>(const World&, const SceneRequest&, Point)> thing_at{};
};

/// Empty for a world that has none.
Kit kit_for(Desk& desk);

}  // namespace biotope::viewer
