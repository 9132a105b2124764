#pragma once

#include <optional>

#include "ocean/rock/terrain.hpp"

namespace biotope::ocean {

inline Schema rock_schema() {
  Schema schema;
  declare_rock(schema);
  return schema;
}

/// A scenario with every key of the rock at its default.
inline Scenario sea_of(double width, double height, bool wraps_y = false) {
  Scenario scenario;
  scenario.settings = Settings(rock_schema().parameters);
  scenario.settings.set("sea.width", width).set("sea.height", height);
  scenario.settings.set("sea.wrap_vertically", wraps_y);
  return scenario;
}

inline Settings stroke(Point at, double radius, std::optional<Point> to = {}) {
  Settings settings(rock_schema().lists.at(0).fields);
  settings.set("at", at).set("radius", radius);
  if (to) settings.set("to", *to);
  return settings;
}

inline Settings carving(Point at, double radius, std::optional<Point> to = {}) {
  return stroke(at, radius, to).set("carve", true);
}

}  // namespace biotope::ocean
