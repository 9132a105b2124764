// What a trial measures of a body, besides how far it goes.
#pragma once

#include "garden/state/body.hpp"

namespace biotope::garden {

/// The greatest distance between two points of it, as it stands.
double length_of(const GardenBody& body);
/// The same, with every hinge at 0.
double length_at_rest(const GardenBody& body);

/// Tells a real stroke from a tremble and from lying still, by how the hinges move.
struct StrokeMeter {
  double steps = 0;
  double spin = 0;          ///< The sum of squares, over steps and hinges.
  double acceleration = 0;  ///< Likewise.

  /// Call after each step.
  void watch(const GardenBody& body);
  /// In radians. For one hinge that swings as a sine does, it is the amplitude.
  [[nodiscard]] double stroke() const;
  /// In strokes a second, likewise.
  [[nodiscard]] double tempo() const;
};

}  // namespace biotope::garden
