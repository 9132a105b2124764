#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// The bodies in some stretch of a plot, as one of them finds them. It holds until one comes or
/// goes.
class Surroundings {
 public:
  /// The onlooker is among them, though it may not be in the plot yet.
  Surroundings(const Plot& plot, const Body& onlooker, const Bounds& stretch);

  [[nodiscard]] const std::vector<const Body*>& bodies() const { return bodies_; }
  /// How far a ray gets among the boxes, up to `length`. It passes through the part `source`.
  [[nodiscard]] double reach(const Vec& from, const Vec& direction, double length,
                             const Part* source = nullptr) const;

 private:
  std::vector<const Body*> bodies_;
};

}  // namespace biotope::garden
