// How rock, the floor and the surface stop a body, in lane types. Include rock.h, not this.

RULE_STRUCT(RockSample) {
  FloatLanes distance;  ///< Negative inside rock.
  VectorLanes slope;
};

/// Where a 32-bit fraction falls among fewer than 65,536 equal parts, with 16 bits after the point.
RULE UintLanes among_parts(UintLanes fraction, u32 parts) {
  return (fraction >> 16) * parts + ((fraction << 16 >> 16) * parts >> 16);
}

RULE RockSample sample_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, UintLanes x,
                            UintLanes y) {
  const UintLanes height =
      laws->wraps_y != 0U ? y
                          : as_unsigned(lesser_int(greater_int(as_signed(y), 0), 0x3FFFFFFF)) << 2;
  const UintLanes across = among_parts(x, laws->rock_columns);
  const UintLanes up = among_parts(height, laws->rock_rows - 1U);
  const i32 columns = (i32)laws->rock_columns;
  const IntLanes left = as_signed(across >> 16);
  const IntLanes right = choose_int(left + 1 == columns, 0, left + 1);
  const IntLanes lower = as_signed(up >> 16) * columns;
  const IntLanes lower_left = look_up(field, lower + left);
  const IntLanes upper_left = look_up(field, lower + columns + left);
  const FloatLanes u = to_float(as_signed(across) & 0xFFFF) * 0x1p-16F;
  const FloatLanes v = to_float(as_signed(up) & 0xFFFF) * 0x1p-16F;
  const FloatLanes lower_slope = to_float(look_up(field, lower + right) - lower_left);
  const FloatLanes upper_slope = to_float(look_up(field, lower + columns + right) - upper_left);
  const FloatLanes below = to_float(lower_left) + lower_slope * u;
  const FloatLanes slope_y = to_float(upper_left) + upper_slope * u - below;
  const FloatLanes slope_x = lower_slope + (upper_slope - lower_slope) * v;
  const RockSample sample = {(below + slope_y * v) * ROCK_UNIT, {slope_x, slope_y}};
  return sample;
}

/// A unit vector.
RULE VectorLanes away_from(RockSample rock) {
  const FloatLanes slope = root(squared_length(rock.slope));
  const VectorLanes away = {choose(0.0F < slope, settled(rock.slope.x / slope), 0.0F),
                            choose(0.0F < slope, settled(rock.slope.y / slope), 1.0F)};
  return away;
}

/// A body that has just moved.
RULE_STRUCT(Landing) {
  IntLanes tag;
  FloatLanes radius;
  UintLanes x;
  UintLanes y;
  VectorLanes velocity;
  FloatLanes impact;  ///< The speed at which it met rock.
};

/// Only where the sea has a floor.
RULE FloatLanes above_floor(GLOBAL const Laws* laws, Landing body) {
  return to_float(as_signed(body.y)) * laws->y_unit;
}

RULE Landing put_at(BoolLanes chosen, Landing body, UintLanes x, UintLanes y) {
  body.x = as_unsigned(choose_int(chosen, as_signed(x), as_signed(body.x)));
  body.y = as_unsigned(choose_int(chosen, as_signed(y), as_signed(body.y)));
  return body;
}

/// Moves the chosen bodies on by so many steps at their velocities, or back.
RULE Landing coast(GLOBAL const Laws* laws, BoolLanes chosen, Landing body, i32 steps) {
  return put_at(chosen, body, body.x + stride(body.velocity.x, laws->x_per_unit) * (u32)steps,
                body.y + stride(body.velocity.y, laws->y_per_unit) * (u32)steps);
}

/// Stops the motion into a wall. Friction takes its share of that from the motion along it.
RULE Landing rest_on(GLOBAL const Laws* laws, BoolLanes meets, Landing body, FloatLanes distance,
                     VectorLanes away, FloatLanes friction) {
  const VectorLanes velocity = body.velocity;
  const FloatLanes depth = lesser(body.radius - distance, 2.0F * TOP_SPEED);
  const FloatLanes impact = greater(-(velocity.x * away.x + velocity.y * away.y), 0.0F);
  const FloatLanes sliding = velocity.y * away.x - velocity.x * away.y;
  const FloatLanes braking = within(sliding, -friction * impact, friction * impact);
  const VectorLanes stopped = {velocity.x + impact * away.x + braking * away.y,
                               velocity.y + impact * away.y - braking * away.x};
  body.velocity.x = choose(meets, settled(within(stopped.x, -TOP_SPEED, TOP_SPEED)), velocity.x);
  body.velocity.y = choose(meets, settled(within(stopped.y, -TOP_SPEED, TOP_SPEED)), velocity.y);
  body.impact = choose(meets, greater(body.impact, impact), body.impact);
  return put_at(meets, body, body.x + stride(away.x * depth, laws->x_per_unit),
                body.y + stride(away.y * depth, laws->y_per_unit));
}

RULE Landing land_on_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, BoolLanes chosen,
                          Landing body, FloatLanes friction) {
  const RockSample rock = sample_rock(laws, field, body.x, body.y);
  const BoolLanes meets = both(chosen, rock.distance < body.radius);
  if (!in_any_lane(meets)) return body;
  const Landing rested = rest_on(laws, meets, body, rock.distance, away_from(rock), friction);
  // In a crack the way out can point into the other wall. Staying put never tunnels.
  const BoolLanes is_inside =
      both(meets, sample_rock(laws, field, rested.x, rested.y).distance < 0.0F);
  if (!in_any_lane(is_inside)) return rested;
  const Landing before = coast(laws, is_inside, body, -1);
  const BoolLanes was_inside = sample_rock(laws, field, before.x, before.y).distance < 0.0F;
  return put_at(but_not(is_inside, was_inside), rested, before.x, before.y);
}

/// Puts the chosen bodies back into the water after one step.
RULE Landing land_once(GLOBAL const Laws* laws, GLOBAL const i16* field, BoolLanes chosen,
                       Landing body) {
  const FloatLanes friction = choose(body.tag == TAG_STONE, laws->stone_friction, 0.0F);
  if (laws->rock_columns != 0U) body = land_on_rock(laws, field, chosen, body, friction);
  if (laws->wraps_y != 0U) return body;
  const VectorLanes up = {0.0F, 1.0F};
  const VectorLanes down = {0.0F, -1.0F};
  const FloatLanes height = above_floor(laws, body);
  const FloatLanes depth = laws->height - height;
  const BoolLanes meets_floor = both(chosen, height < body.radius);
  const BoolLanes meets_surface = both(chosen, depth < body.radius);
  if (in_any_lane(meets_floor)) body = rest_on(laws, meets_floor, body, height, up, friction);
  const FloatLanes impact = body.impact;  // The surface hurts nobody.
  if (in_any_lane(meets_surface)) body = rest_on(laws, meets_surface, body, depth, down, 0.0F);
  body.impact = impact;
  return body;
}

/// Whether a bubble is so far from all walls that none of its last steps can have met one.
RULE BoolLanes is_in_the_open(GLOBAL const Laws* laws, GLOBAL const i16* field, Landing bubble) {
  const FloatLanes reach =
      bubble.radius +
      (float)COUPLING_INTERVAL * (magnitude(bubble.velocity.x) + magnitude(bubble.velocity.y));
  FloatLanes distance = 1e6F;
  if (laws->rock_columns != 0U) distance = sample_rock(laws, field, bubble.x, bubble.y).distance;
  if (laws->wraps_y != 0U) return reach < distance;
  const FloatLanes height = above_floor(laws, bubble);
  return both(height < laws->height - bubble.radius, reach < lesser(distance, height));
}

/// Puts bodies that have just moved back into the water. A bubble moves only at a coupling, and for
/// several steps at once. Near a wall it takes them again one at a time, so that it cannot tunnel.
RULE Landing land(GLOBAL const Laws* laws, GLOBAL const i16* field, Landing body, bool couples) {
  const BoolLanes bubbles = are_bubbles(body.tag);
  const BoolLanes solids = but_not(body.tag > TAG_GONE, bubbles);
  if (in_any_lane(solids)) body = land_once(laws, field, solids, body);
  if (!couples || !in_any_lane(bubbles)) return body;
  const BoolLanes retraces = but_not(bubbles, is_in_the_open(laws, field, body));
  if (!in_any_lane(retraces)) return body;
  body = coast(laws, retraces, body, -(i32)COUPLING_INTERVAL);
  for (int step = 0; step < COUPLING_INTERVAL; ++step)
    body = land_once(laws, field, retraces, coast(laws, retraces, body, 1));
  return body;
}
