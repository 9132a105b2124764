// How a body moves through the water and stirs it, in lane types. Include physics.h, not this.

/// A position on the water's grid, where node (i, j) covers i to i + 1 and j to j + 1.
RULE VectorLanes on_grid(GLOBAL const Laws* laws, UintLanes x, UintLanes y) {
  const IntLanes up = laws->wraps_y != 0U ? as_signed(y >> 8) : as_signed(y) >> 6;
  const VectorLanes at = {
      to_float(as_signed(x >> 8)) * ((float)laws->water_columns * 0x1p-24F),
      within(to_float(up) * ((float)laws->water_rows * 0x1p-24F), 0.0F, (float)laws->water_rows)};
  return at;
}

/// The index of the node that covers a position.
RULE IntLanes node_at(GLOBAL const Laws* laws, VectorLanes at) {
  const IntLanes column = to_int(lesser(at.x, (float)(laws->water_columns - 1)));
  const IntLanes row = to_int(lesser(at.y, (float)(laws->water_rows - 1)));
  return (row + 1) * laws->water_stride + column + 1;
}

/// The four nodes around a position: the lower left one, and how far toward the others.
RULE_STRUCT(Stencil) {
  IntLanes corner;
  FloatLanes right;
  FloatLanes up;
};

RULE Stencil stencil_at(GLOBAL const Laws* laws, VectorLanes at) {
  const IntLanes column = to_int(at.x + 0.5F);
  const IntLanes row = to_int(at.y + 0.5F);
  const Stencil stencil = {row * laws->water_stride + column, at.x + 0.5F - to_float(column),
                           at.y + 0.5F - to_float(row)};
  return stencil;
}

/// One component of the water's velocity, from that component at the four nodes.
RULE FloatLanes blend(GLOBAL const Laws* laws, Stencil at, FloatLanes lower_left,
                      FloatLanes lower_right, FloatLanes upper_left, FloatLanes upper_right) {
  const FloatLanes lower = lower_left + (lower_right - lower_left) * at.right;
  const FloatLanes upper = upper_left + (upper_right - upper_left) * at.right;
  return settled((lower + (upper - lower) * at.up) * laws->water_spacing);
}

/// Rounded to the nearest: toward zero would steadily drain the sea of momentum.
RULE IntLanes fixed_impulse(FloatLanes impulse) {
  const float bias = LARGEST_FORCE * IMPULSE_SCALE;
  return to_int(within(impulse, -LARGEST_FORCE, LARGEST_FORCE) * IMPULSE_SCALE + (bias + 0.5F)) -
         (i32)bias;
}

RULE_STRUCT(MovingBody) {
  IntLanes tag;
  FloatLanes radius;
  FloatLanes mass;
  VectorLanes velocity;
  FixedVector contacts;
  VectorLanes thrust;
  VectorLanes wander;
};

/// Which way a body wanders, from -1 to 1 along each axis.
RULE VectorLanes wander_direction(u64 key, UintLanes id_low, UintLanes id_high) {
  const RandomWords random = threefry(key, id_low, id_high);
  const VectorLanes wander = {centred(random.low), centred(random.high)};
  return wander;
}

RULE_STRUCT(Accelerated) {
  VectorLanes velocity;
  FixedVector reaction;  ///< The impulse on the water around the body, for each step.
  IntLanes load;         ///< The mass that drag has tied to that water.
};

RULE BoolLanes are_bubbles(IntLanes tag) { return both(tag > TAG_STONE, tag < TAG_CORPSE); }

RULE FloatLanes by_kind(IntLanes tag, float stone, float bubble, float corpse, float cell) {
  return choose(tag < TAG_CORPSE, choose(tag == TAG_STONE, stone, bubble),
                choose(tag == TAG_CORPSE, corpse, cell));
}

/// One step of a body's velocity, or COUPLING_INTERVAL steps of a bubble's. Drag is implicit in the
/// body's own mass, and through `drag_share` in the mass of all bodies at its node, so no setting
/// can make it overshoot for long.
RULE Accelerated accelerate(GLOBAL const Laws* laws, MovingBody body, VectorLanes water,
                            FloatLanes drag_share, FloatLanes local_drag) {
  const FloatLanes drag = body.radius * local_drag;
  const FloatLanes rising =
      by_kind(body.tag, -laws->stone_sinking, laws->bubble_rising, -laws->corpse_sinking, 0.0F);
  const FloatLanes wandering =
      drag * by_kind(body.tag, laws->stone_wander, laws->bubble_wander, 0.0F, laws->cell_wander);
  const VectorLanes kick = {wandering * body.wander.x, wandering * body.wander.y};
  const VectorLanes force = {
      to_float(body.contacts.x) * (1.0F / FORCE_SCALE) + body.thrust.x + kick.x,
      to_float(body.contacts.y) * (1.0F / FORCE_SCALE) + body.thrust.y + kick.y + drag * rising};

  const FloatLanes grip = drag * drag_share;
  const FloatLanes inertia =
      choose(are_bubbles(body.tag), body.mass * (1.0F / (float)COUPLING_INTERVAL), body.mass);
  const FloatLanes share = 1.0F / (inertia + grip);
  const VectorLanes velocity = {(inertia * body.velocity.x + force.x + grip * water.x) * share,
                                (inertia * body.velocity.y + force.y + grip * water.y) * share};
  const Accelerated moved = {{settled(within(velocity.x, -TOP_SPEED, TOP_SPEED)),
                              settled(within(velocity.y, -TOP_SPEED, TOP_SPEED))},
                             {fixed_impulse(grip * (velocity.x - water.x) - kick.x),
                              fixed_impulse(grip * (velocity.y - water.y) - kick.y)},
                             to_int(inertia * drag * share * LOAD_SCALE)};
  return moved;
}

/// How far a coordinate moves in one step.
RULE UintLanes stride(FloatLanes speed, float per_unit) {
  return as_unsigned(to_int(speed * per_unit));
}

/// The node that a cell's flagella push against: three radii behind it.
RULE IntLanes recoil_node(GLOBAL const Laws* laws, UintLanes x, UintLanes y, FloatLanes radius,
                          VectorLanes thrust) {
  const FloatLanes behind = -3.0F * radius / greater(root(squared_length(thrust)), 1e-6F);
  return node_at(laws, on_grid(laws, x + stride(thrust.x * behind, laws->x_per_unit),
                               y + stride(thrust.y * behind, laws->y_per_unit)));
}
