#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// The bodies within some bounds that can shade one body. It is valid until a body comes or goes.
class NearbyBodies {
 public:
  /// The observer is among them, though it may not be in the garden yet.
  NearbyBodies(const GardenState& state, const GardenBody& observer, const Bounds& stretch);

  /// How far a ray gets among the boxes, up to `length`. It passes through the part `source`.
  [[nodiscard]] double reach(const Vec& from, const Vec& direction, double length,
                             const Part* source = nullptr) const;

 private:
  std::vector<const GardenBody*> bodies_;
};

}  // namespace biotope::garden
