// Soft contact between two discs, in lane types. Include physics.h, not this.

RULE_STRUCT(Way) {
  Real x;
  Real y;
};

/// A force in fixed point.
RULE_STRUCT(Shove) {
  Whole x;
  Whole y;
};

RULE Way way_between(GLOBAL const Laws* laws, Bits from_x, Bits from_y, Bits to_x, Bits to_y) {
  const Way way = {to_real(as_whole(to_x - from_x)) * laws->x_unit,
                   to_real(as_whole(to_y - from_y)) * laws->y_unit};
  return way;
}

RULE Real squared_length(Way way) { return way.x * way.x + way.y * way.y; }

RULE Truth touching(Way way, Real radius_sum) {
  return squared_length(way) < radius_sum * radius_sum;
}

/// Two bodies on the very same spot part in a direction that their ids choose.
RULE Way parting_way(Bits from_id, Bits to_id) {
  const Way way = {(centred(to_id * 0x9E3779B1U) - centred(from_id * 0x9E3779B1U)) * 0x1p-12F,
                   (centred(to_id * 0x6A09E667U) - centred(from_id * 0x6A09E667U)) * 0x1p-12F};
  return way;
}

/// Clamped, then rounded toward zero, so that the opposite force gives the opposite integer.
RULE Whole fixed_force(Real force) {
  return to_whole(within(force, -LARGEST_FORCE, LARGEST_FORCE) * FORCE_SCALE);
}

/// The force on the body at the far end of `way`, which moves at `relative` to the near one.
/// Stiffness follows the reduced mass, so a bubble between two stones is as stable as two cells.
RULE Shove contact_force(GLOBAL const Laws* laws, Way way, Way relative, Real radius_sum,
                         Real near_mass, Real far_mass) {
  const Real distance = greater(root(squared_length(way)), 1e-12F);
  const Real normal_x = way.x / distance;
  const Real normal_y = way.y / distance;
  const Real reduced_mass = near_mass * far_mass / (near_mass + far_mass);
  const Real parting = relative.x * normal_x + relative.y * normal_y;
  const Real force =
      reduced_mass * (2.0F * laws->stiffness * (radius_sum - distance) - laws->damping * parting);
  const Shove shove = {fixed_force(force * normal_x), fixed_force(force * normal_y)};
  return shove;
}
