// Rock, the floor and the surface, as bodies meet them.
#pragma once
#include "ocean/physics/physics.h"
RULES_BEGIN(biotope::ocean)

RULE_CONSTANT float ROCK_UNIT = 1.0F / 128;
/// A body this near to rock is touching it.
RULE_CONSTANT float ROCK_TOUCH = 0.125F;

RULE_STRUCT(NearestWall) {
  float distance;  ///< Negative inside rock.
  Vector away;     ///< A unit vector.
};

RULE bool in_any_lane(BoolLanes test) { return test; }
RULE BoolLanes but_not(BoolLanes a, BoolLanes b) { return a && !b; }
RULE IntLanes look_up(GLOBAL const i16* values, IntLanes index) { return values[index]; }

#include "ocean/physics/rock_lanes.h"

RULE float floor_distance(GLOBAL const Laws* laws, Place at) {
  return laws->wraps_y != 0U ? 1e6F : altitude(laws, at.y);
}

/// The nearest rock, of which the floor is part.
RULE NearestWall nearest_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const NearestWall floor_below = {floor_distance(laws, at), {0.0F, 1.0F}};
  if (laws->rock_columns == 0U) return floor_below;
  const RockSample rock = sample_rock(laws, field, at.x, at.y);
  if (rock.distance >= floor_below.distance) return floor_below;
  const VectorLanes away = away_from(rock);
  const NearestWall wall = {rock.distance, {away.x, away.y}};
  return wall;
}

/// The distance of `nearest_rock`, which is much quicker to find than its direction.
RULE float rock_distance(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  if (laws->rock_columns == 0U) return floor_distance(laws, at);
  return lesser(sample_rock(laws, field, at.x, at.y).distance, floor_distance(laws, at));
}

/// Where a body of this radius would rest: on the first rock below a place, or if that is inside
/// rock, on the first surface above it.
RULE Place grounded_place(GLOBAL const Laws* laws, GLOBAL const i16* field, Place from,
                          float radius) {
  const bool buried = rock_distance(laws, field, from) < radius;
  Place at = from;
  for (float gone = 0.0F; gone < laws->height;) {
    const float gap = rock_distance(laws, field, at) - radius;
    if (buried ? gap >= 0.0F : gap < ROCK_TOUCH) return at;
    const float rise = buried ? within(-gap, ROCK_TOUCH, 12.0F) : -lesser(gap, 12.0F);
    if (laws->wraps_y == 0U && altitude(laws, at.y) + rise > laws->height - radius) return at;
    at = shifted(laws, at, 0.0F, rise);
    gone += magnitude(rise);
  }
  return from;  // Where y wraps, there may be no ground.
}

/// Where a body is after so many steps at this velocity, or was before them.
RULE Place place_after(GLOBAL const Laws* laws, Place at, Vector velocity, i32 steps) {
  const Place after = {at.x + stride(velocity.x, laws->x_per_unit) * (u32)steps,
                       at.y + stride(velocity.y, laws->y_per_unit) * (u32)steps};
  return after;
}

/// In thousandths of a hit point.
RULE i32 impact_damage(GLOBAL const Laws* laws, float impact) {
  return (i32)(greater(impact - laws->harmless_impact, 0.0F) * laws->impact_damage);
}

RULES_END
