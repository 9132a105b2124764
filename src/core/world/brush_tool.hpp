// The tools with which a user edits a world by hand, in the window and in the web page.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/scenario/scenario.hpp"
#include "core/world/inspection.hpp"

namespace biotope {

/// One stretch of a stroke.
struct Dab {
  Point from;
  Point to;
  Settings options;
  Extent extent{};
  std::string species{};  ///< The one that the user has chosen, if the tool needs one.

  /// An entry of `list` at the dab's end, with some of its options as they are.
  [[nodiscard]] Edit entry(const char* list, std::initializer_list<const char*> keys) const;
  /// The same, and it reaches back to the dab's start.
  [[nodiscard]] Edit stroke(const char* list, std::initializer_list<const char*> keys) const;
  /// The same, and it spreads as wide as the brush.
  [[nodiscard]] Edit scatter(const char* list, std::initializer_list<const char*> keys) const;
};

struct BrushTool {
  enum class Mode {
    click,  ///< One dab for each click.
    spray,  ///< A dab at the press, and after every radius of the way.
    stroke  ///< Dabs that join up, to the very end.
  };
  /// What the user must choose for it. Its edits of founders lack their genome.
  enum class Subject { nothing, genome, species };

  std::string name;
  std::string label;  ///< Of the gesture, as in "Paint rock".
  std::string hint;
  Mode mode = Mode::spray;
  /// The option called "radius", if any, is the size of the brush.
  std::vector<Parameter> options;
  std::function<std::vector<Edit>(const Dab&)> edits;
  Subject subject = Subject::nothing;
  bool stays_inside = false;  ///< Its edits must lie in the world, though a stroke may stray.

  /// For a dab between any two places, on whichever copy of a world that wraps.
  [[nodiscard]] std::vector<Edit> edits_of(Dab dab) const;
  /// The distance between dabs, in radii of the brush.
  [[nodiscard]] double spacing() const { return mode == Mode::spray ? 1 : 0.4; }
};

}  // namespace biotope
