// How a body moves through the water and stirs it, in lane types. Include physics.h, not this.

/// A position on the water's grid, where node (i, j) covers i to i + 1 and j to j + 1.
RULE Way on_grid(GLOBAL const Laws* laws, Bits x, Bits y) {
  const Whole up = laws->wraps_y != 0U ? as_whole(y >> 8) : as_whole(y) >> 6;
  const Way at = {
      to_real(as_whole(x >> 8)) * ((float)laws->water_columns * 0x1p-24F),
      within(to_real(up) * ((float)laws->water_rows * 0x1p-24F), 0.0F, (float)laws->water_rows)};
  return at;
}

/// The index of the node that covers a position.
RULE Whole node_at(GLOBAL const Laws* laws, Way at) {
  const Whole column = to_whole(lesser(at.x, (float)(laws->water_columns - 1)));
  const Whole row = to_whole(lesser(at.y, (float)(laws->water_rows - 1)));
  return (row + 1) * laws->water_stride + column + 1;
}

/// The four nodes around a position: the lower left one, and how far toward the others.
RULE_STRUCT(Stencil) {
  Whole corner;
  Real right;
  Real up;
};

RULE Stencil stencil_at(GLOBAL const Laws* laws, Way at) {
  const Whole column = to_whole(at.x + 0.5F);
  const Whole row = to_whole(at.y + 0.5F);
  const Stencil stencil = {row * laws->water_stride + column, at.x + 0.5F - to_real(column),
                           at.y + 0.5F - to_real(row)};
  return stencil;
}

/// One component of the water's velocity, from that component at the four nodes.
RULE Real blend(GLOBAL const Laws* laws, Stencil at, Real lower_left, Real lower_right,
                Real upper_left, Real upper_right) {
  const Real lower = lower_left + (lower_right - lower_left) * at.right;
  const Real upper = upper_left + (upper_right - upper_left) * at.right;
  return settled((lower + (upper - lower) * at.up) * laws->water_spacing);
}

/// Rounded to the nearest: toward zero would steadily drain the sea of momentum.
RULE Whole fixed_impulse(Real impulse) {
  const float bias = LARGEST_FORCE * IMPULSE_SCALE;
  return to_whole(within(impulse, -LARGEST_FORCE, LARGEST_FORCE) * IMPULSE_SCALE + (bias + 0.5F)) -
         (i32)bias;
}

RULE_STRUCT(Mover) {
  Whole tag;
  Real radius;
  Real mass;
  Way velocity;
  Shove contacts;
  Way thrust;
  Way whim;
};

/// Which way a body wanders, from -1 to 1 along each axis.
RULE Way whim_of(u64 key, Bits id_low, Bits id_high) {
  const Scrambled random = scramble(key, id_low, id_high);
  const Way whim = {centred(random.low), centred(random.high)};
  return whim;
}

RULE_STRUCT(Moved) {
  Way velocity;
  Shove reaction;  ///< The impulse on the water around the body.
  Whole load;      ///< The mass that drag has tied to that water.
};

RULE Real by_kind(Whole tag, float stone, float bubble, float corpse, float cell) {
  return choose(tag < TAG_CORPSE, choose(tag == TAG_STONE, stone, bubble),
                choose(tag == TAG_CORPSE, corpse, cell));
}

/// One step of a body's velocity. Drag is implicit in the body's own mass, and through `give` in
/// the mass of all bodies at its node, so no setting can make it overshoot for long.
RULE Moved accelerate(GLOBAL const Laws* laws, Mover body, Way water, Real give) {
  const Real drag = body.radius * laws->drag;
  const Real rising =
      by_kind(body.tag, -laws->stone_sinking, laws->bubble_rising, -laws->corpse_sinking, 0.0F);
  const Real wandering =
      drag * by_kind(body.tag, laws->stone_wander, laws->bubble_wander, 0.0F, laws->cell_wander);
  const Way kick = {wandering * body.whim.x, wandering * body.whim.y};
  const Way force = {
      to_real(body.contacts.x) * (1.0F / FORCE_SCALE) + body.thrust.x + kick.x,
      to_real(body.contacts.y) * (1.0F / FORCE_SCALE) + body.thrust.y + kick.y + drag * rising};

  const Real grip = drag * give;
  const Real share = 1.0F / (body.mass + grip);
  const Way velocity = {(body.mass * body.velocity.x + force.x + grip * water.x) * share,
                        (body.mass * body.velocity.y + force.y + grip * water.y) * share};
  const Moved moved = {{settled(within(velocity.x, -TOP_SPEED, TOP_SPEED)),
                        settled(within(velocity.y, -TOP_SPEED, TOP_SPEED))},
                       {fixed_impulse(grip * (velocity.x - water.x) - kick.x),
                        fixed_impulse(grip * (velocity.y - water.y) - kick.y)},
                       to_whole(body.mass * drag * share * LOAD_SCALE)};
  return moved;
}

/// How far a coordinate moves in one step.
RULE Bits stride(Real speed, float per_unit) { return as_bits(to_whole(speed * per_unit)); }

/// The node that a cell's flagella push against: three radii behind it.
RULE Whole wake_node(GLOBAL const Laws* laws, Bits x, Bits y, Real radius, Way thrust) {
  const Real behind = -3.0F * radius / greater(root(squared_length(thrust)), 1e-6F);
  return node_at(laws, on_grid(laws, x + stride(thrust.x * behind, laws->x_per_unit),
                               y + stride(thrust.y * behind, laws->y_per_unit)));
}
