#pragma once

#include <cstdint>

#include "core/parameters/parameters.hpp"
#include "core/scenario/scenario.hpp"
#include "ocean/rock/rock_field.hpp"

namespace biotope::ocean {

/// Adds the keys under `rock.` and the list `place.rock`.
void declare_rock(Schema& schema);

/// Throws `InputError` for all that `make_rock` would refuse.
void check_rock(const Scenario& scenario);

/// The rock of the generator and the map together, the same to the bit on every machine.
/// The scenario's `place.rock` is left to `paint_rock`.
RockField make_rock(const Scenario& scenario, std::uint64_t seed);

/// Applies one entry of `place.rock`. A stroke runs straight from `at` to `to`; whatever part of
/// it lies beyond an edge wraps as the sea does.
void paint_rock(RockField& rock, const Settings& stroke);

/// A rectangle of a sea, which wraps as the sea does.
class SeaRectangle {
 public:
  SeaRectangle(const RockField& rock, Point corner, Point opposite);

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
void move_rock(RockField& rock, const SeaRectangle& area, Point by);
void copy_rock(RockField& rock, const SeaRectangle& area, Point by);
void remove_rock(RockField& rock, const SeaRectangle& area);

}  // namespace biotope::ocean
