#pragma once

#include "ocean/placing/occupancy.hpp"

namespace biotope::ocean {

/// A random place in open water. In a sea that is nearly all rock, it may be inside rock.
Place open_water(const Sea& sea, float radius, Dice& dice);

/// Throws `InputError` unless the sea has room for so many more bodies.
void require_room(Occupancy& occupancy, i64 count, float radius, const Origin& origin);

/// Finds a place for each body of one list entry: within `spread` of `at`, or anywhere if that is
/// absent. One that finds no room there goes to the nearest that is free.
class Placer {
 public:
  /// Throws `InputError` unless there is room for all of them.
  Placer(const Sea& sea, Occupancy& occupancy, const Settings& entry, float radius);

  /// Add each body to the sea before asking for the next place.
  Place next(Dice& dice);

 private:
  [[nodiscard]] Place draw(Dice& dice) const;

  const Sea& sea_;
  Occupancy& occupancy_;
  float radius_;
  std::optional<Point> centre_;
  double spread_;
  bool is_dense_;  ///< So many go to one place that they would fly apart if they overlapped.
  std::optional<Place> overflow_;  ///< Around this go those that found no room.
};

/// The topmost ground at a given x.
Place sea_bed_at(const Sea& sea, double x, float radius);

}  // namespace biotope::ocean
