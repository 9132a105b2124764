// Shorthand for the shapes of a scene. For pictures only: it uses the C library's trigonometry.
#pragma once

#include <cmath>

#include "core/parameters/parameters.hpp"
#include "core/scene/scene.hpp"

namespace biotope::shapes {

inline Point2f spot(Point at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }

inline Point beside(Point from, double radians, double by) {
  return {from.x + by * std::cos(radians), from.y + by * std::sin(radians)};
}

inline Point between(Point one, Point other, double share) {
  return {std::lerp(one.x, other.x, share), std::lerp(one.y, other.y, share)};
}

inline Disc disc(Point at, double radius, Colour fill) {
  return {spot(at), static_cast<float>(radius), fill};
}

inline Line line(Point from, Point to, double from_width, double to_width, Colour colour) {
  return {spot(from), spot(to), static_cast<float>(from_width), static_cast<float>(to_width),
          colour,     colour};
}

}  // namespace biotope::shapes
