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

RULE_STRUCT(RockSample) {
  float distance;
  Vector slope;
};

RULE RockSample sample_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const u64 across = (u64)at.x * laws->rock_columns;
  const u64 up = (u64)height_fraction(laws, at.y) * (laws->rock_rows - 1U);
  const u32 left = (u32)(across >> 32);
  const u32 right = left + 1U == laws->rock_columns ? 0U : left + 1U;
  const u32 lower = (u32)(up >> 32) * laws->rock_columns;
  const u32 upper = lower + laws->rock_columns;
  const float u = (float)((u32)across >> 16) * 0x1p-16F;
  const float v = (float)((u32)up >> 16) * 0x1p-16F;
  const float lower_slope = (float)(field[lower + right] - field[lower + left]);
  const float upper_slope = (float)(field[upper + right] - field[upper + left]);
  const float below = (float)field[lower + left] + lower_slope * u;
  const float slope_y = (float)field[upper + left] + upper_slope * u - below;
  const float slope_x = lower_slope + (upper_slope - lower_slope) * v;
  const RockSample sample = {(below + slope_y * v) * ROCK_UNIT, {slope_x, slope_y}};
  return sample;
}

RULE NearestWall wall_of(RockSample sample) {
  const float slope = root(sample.slope.x * sample.slope.x + sample.slope.y * sample.slope.y);
  NearestWall nearest = {sample.distance, {0.0F, 1.0F}};
  if (slope > 0.0F) {
    nearest.away.x = settled(sample.slope.x / slope);
    nearest.away.y = settled(sample.slope.y / slope);
  }
  return nearest;
}

/// The nearest rock, of which the floor is part.
RULE NearestWall nearest_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const NearestWall floor_below = {laws->wraps_y != 0U ? 1e6F : altitude(laws, at.y), {0.0F, 1.0F}};
  if (laws->rock_columns == 0U) return floor_below;
  const RockSample rock = sample_rock(laws, field, at);
  return rock.distance < floor_below.distance ? wall_of(rock) : floor_below;
}

/// The distance of `nearest_rock`, which is much quicker to find than its direction.
RULE float rock_distance(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const float above_floor = laws->wraps_y != 0U ? 1e6F : altitude(laws, at.y);
  if (laws->rock_columns == 0U) return above_floor;
  return lesser(sample_rock(laws, field, at).distance, above_floor);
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

RULE_STRUCT(Landing) {
  Place at;
  Vector velocity;
  float impact;  ///< The speed at which it met rock.
};

/// Stops the motion into a wall. Friction takes its share of that from the motion along it.
RULE Landing rest_on(GLOBAL const Laws* laws, Landing body, NearestWall wall, float radius,
                     float friction) {
  const float depth = lesser(radius - wall.distance, 2.0F * TOP_SPEED);
  const float impact =
      greater(-(body.velocity.x * wall.away.x + body.velocity.y * wall.away.y), 0.0F);
  const float sliding = body.velocity.y * wall.away.x - body.velocity.x * wall.away.y;
  const float braking = within(sliding, -friction * impact, friction * impact);
  body.at = shifted(laws, body.at, wall.away.x * depth, wall.away.y * depth);
  body.velocity.x = settled(within(body.velocity.x + impact * wall.away.x + braking * wall.away.y,
                                   -TOP_SPEED, TOP_SPEED));
  body.velocity.y = settled(within(body.velocity.y + impact * wall.away.y - braking * wall.away.x,
                                   -TOP_SPEED, TOP_SPEED));
  body.impact = greater(body.impact, impact);
  return body;
}

/// Where a body is after so many steps at this velocity, or was before them.
RULE Place place_after(GLOBAL const Laws* laws, Place at, Vector velocity, i32 steps) {
  const Place after = {at.x + stride(velocity.x, laws->x_per_unit) * (u32)steps,
                       at.y + stride(velocity.y, laws->y_per_unit) * (u32)steps};
  return after;
}

/// Puts a body that has just moved back into the water.
RULE Landing land(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at, Vector velocity,
                  float radius, i32 tag) {
  Landing body = {at, velocity, 0.0F};
  const float friction = tag == TAG_STONE ? laws->stone_friction : 0.0F;
  if (laws->rock_columns != 0U) {
    const RockSample rock = sample_rock(laws, field, at);
    if (rock.distance < radius) {
      body = rest_on(laws, body, wall_of(rock), radius, friction);
      // In a crack the way out can point into the other wall. Staying put never tunnels.
      const Place before = place_after(laws, at, velocity, -1);
      if (sample_rock(laws, field, body.at).distance < 0.0F &&
          sample_rock(laws, field, before).distance >= 0.0F) {
        body.at = before;
      }
    }
  }
  if (laws->wraps_y != 0U) return body;
  const NearestWall floor_below = {altitude(laws, body.at.y), {0.0F, 1.0F}};
  const NearestWall surface = {laws->height - floor_below.distance, {0.0F, -1.0F}};
  if (floor_below.distance < radius) body = rest_on(laws, body, floor_below, radius, friction);
  if (surface.distance < radius) {
    const float impact = body.impact;  // The surface hurts nobody.
    body = rest_on(laws, body, surface, radius, 0.0F);
    body.impact = impact;
  }
  return body;
}

/// A bubble has moved for several steps at once. Near a wall it takes them again one at a time, so
/// that it cannot tunnel.
RULE Landing land_bubble(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at,
                         Vector velocity, float radius) {
  Landing bubble = {at, velocity, 0.0F};
  const float reach =
      radius + (float)COUPLING_INTERVAL * (magnitude(velocity.x) + magnitude(velocity.y));
  const bool is_deep = laws->wraps_y != 0U || altitude(laws, at.y) < laws->height - radius;
  if (is_deep && rock_distance(laws, field, at) > reach) return bubble;
  bubble.at = place_after(laws, at, velocity, -(i32)COUPLING_INTERVAL);
  for (int step = 0; step < COUPLING_INTERVAL; ++step) {
    bubble = land(laws, field, place_after(laws, bubble.at, bubble.velocity, 1), bubble.velocity,
                  radius, TAG_BUBBLE);
  }
  return bubble;
}

/// In thousandths of a hit point.
RULE i32 impact_damage(GLOBAL const Laws* laws, float impact) {
  return (i32)(greater(impact - laws->harmless_impact, 0.0F) * laws->impact_damage);
}

RULES_END
