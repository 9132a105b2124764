// Soft contact between two discs, in lane types. Include physics.h, not this.

/// A vector in the plane, as a pair of lanes.
RULE_STRUCT(VectorLanes) {
  FloatLanes x;
  FloatLanes y;
};

/// A force or an impulse in fixed point, as a pair of lanes.
RULE_STRUCT(FixedVector) {
  IntLanes x;
  IntLanes y;
};

RULE VectorLanes offset_between(GLOBAL const Laws* laws, UintLanes from_x, UintLanes from_y,
                                UintLanes to_x, UintLanes to_y) {
  const VectorLanes delta = {to_float(as_signed(to_x - from_x)) * laws->x_unit,
                             to_float(as_signed(to_y - from_y)) * laws->y_unit};
  return delta;
}

RULE FloatLanes squared_length(VectorLanes delta) { return delta.x * delta.x + delta.y * delta.y; }

RULE BoolLanes touching(VectorLanes delta, FloatLanes radius_sum) {
  return squared_length(delta) < radius_sum * radius_sum;
}

/// Two bodies on the very same spot part in a direction that their ids choose.
RULE VectorLanes separating_offset(UintLanes from_id, UintLanes to_id) {
  const VectorLanes delta = {
      (centred(to_id * 0x9E3779B1U) - centred(from_id * 0x9E3779B1U)) * 0x1p-12F,
      (centred(to_id * 0x6A09E667U) - centred(from_id * 0x6A09E667U)) * 0x1p-12F};
  return delta;
}

/// Clamped, then rounded toward zero, so that the opposite force gives the opposite integer.
RULE IntLanes fixed_force(FloatLanes force) {
  return to_int(within(force, -LARGEST_FORCE, LARGEST_FORCE) * FORCE_SCALE);
}

/// The force on the body at the far end of `delta`, which moves at `relative` to the near one.
/// Stiffness follows the reduced mass, so a small corpse between two stones is as stable as two
/// cells.
RULE FixedVector contact_force(GLOBAL const Laws* laws, VectorLanes delta, VectorLanes relative,
                               FloatLanes radius_sum, FloatLanes near_mass, FloatLanes far_mass) {
  const FloatLanes distance = greater(root(squared_length(delta)), 1e-12F);
  const FloatLanes normal_x = delta.x / distance;
  const FloatLanes normal_y = delta.y / distance;
  const FloatLanes reduced_mass = near_mass * far_mass / (near_mass + far_mass);
  const FloatLanes parting = relative.x * normal_x + relative.y * normal_y;
  const FloatLanes force =
      reduced_mass * (2.0F * laws->stiffness * (radius_sum - distance) - laws->damping * parting);
  const FixedVector fixed = {fixed_force(force * normal_x), fixed_force(force * normal_y)};
  return fixed;
}
