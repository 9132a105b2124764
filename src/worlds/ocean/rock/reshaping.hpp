// Changes to whole stretches of rock at once.
#pragma once

#include "ocean/rock/rock_field.hpp"

namespace biotope::ocean {

/// A rectangle of a sea, which wraps as the sea does.
class Plot {
 public:
  Plot(const RockField& rock, Point corner, Point opposite);

  /// Negative inside.
  [[nodiscard]] double distance(Point at) const;

 private:
  Point centre_;
  Point half_;
  Point period_;  ///< 0 along an axis that does not wrap.
};

// The fields are of the same sea.
void unite_rock(RockField& rock, const RockField& other);
void carve_rock(RockField& rock, const RockField& other);

// What lands on other rock is united with it, and what passes the floor or the surface is lost.
void move_rock(RockField& rock, const Plot& plot, Point by);
void copy_rock(RockField& rock, const Plot& plot, Point by);
void remove_rock(RockField& rock, const Plot& plot);

}  // namespace biotope::ocean
