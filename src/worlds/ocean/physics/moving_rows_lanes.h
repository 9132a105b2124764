// Moving the bodies in the columns, in lane types. Include bodies.h, not this.

RULE_STRUCT(Current) {
  VectorLanes velocity;
  FloatLanes drag_share;
};

RULE Current kept_current(const BodyColumns* bodies, u32 row) {
  const Current current = {{load(bodies->current_x + row), load(bodies->current_y + row)},
                           load(bodies->drag_share + row)};
  return current;
}

/// A bubble keeps none, since it feels the water afresh whenever it moves.
RULE void keep_current(const BodyColumns* bodies, u32 row, Current current) {
  const BoolLanes is_bubble = are_bubbles(load_int(bodies->tag + row));
  store_float(bodies->current_x + row, choose(is_bubble, 0.0F, current.velocity.x));
  store_float(bodies->current_y + row, choose(is_bubble, 0.0F, current.velocity.y));
  store_float(bodies->drag_share + row, choose(is_bubble, 1.0F, current.drag_share));
}

/// For how many steps a body moves in this one.
RULE IntLanes strides_of(IntLanes tag, bool couples) {
  return choose_int(are_bubbles(tag), couples ? (i32)COUPLING_INTERVAL : 0, 1);
}

/// Gives bodies their new velocities.
RULE Accelerated accelerate_rows(GLOBAL const Laws* laws, const BodyColumns* bodies, u32 row,
                                 Current current, VectorLanes wander, bool couples) {
  const MovingBody body = {load_int(bodies->tag + row),
                           load(bodies->radius + row),
                           load(bodies->mass + row),
                           {load(bodies->velocity_x + row), load(bodies->velocity_y + row)},
                           {load_int(bodies->force_x + row), load_int(bodies->force_y + row)},
                           {load(bodies->thrust_x + row), load(bodies->thrust_y + row)},
                           wander};
  FloatLanes drag = laws->drag;
  if (laws->region_count != 0U) drag = drag + load(bodies->extra_drag + row);
  const Accelerated moved = accelerate(laws, body, current.velocity, current.drag_share, drag);
  const BoolLanes waits = strides_of(body.tag, couples) == 0;
  store_float(bodies->velocity_x + row, choose(waits, body.velocity.x, moved.velocity.x));
  store_float(bodies->velocity_y + row, choose(waits, body.velocity.y, moved.velocity.y));
  return moved;
}

/// What the water takes from a body at a coupling.
RULE_STRUCT(Stirring) {
  FixedVector around;
  FixedVector behind;  ///< From its flagella, at the `recoil_node`.
  IntLanes load;
};

/// At a coupling a body pays the water in advance, as if all steps until the next were like this
/// one. A push that came late would feed the water's sound waves. The body then owes what those
/// steps really bring, less the advance, so no momentum is lost.
RULE Stirring settle_with_water(const BodyColumns* bodies, u32 row, Accelerated moved,
                                bool couples) {
  const i32 steps = COUPLING_INTERVAL;
  const FixedVector recoil = {fixed_impulse(-load(bodies->thrust_x + row)),
                              fixed_impulse(-load(bodies->thrust_y + row))};
  const BoolLanes is_bubble = are_bubbles(load_int(bodies->tag + row));
  const FixedVector due = {choose_int(is_bubble, 0, moved.reaction.x + recoil.x),
                           choose_int(is_bubble, 0, moved.reaction.y + recoil.y)};
  const FixedVector owed = {load_int(bodies->owed_x + row), load_int(bodies->owed_y + row)};
  store_int(bodies->owed_x + row, couples ? due.x * (1 - steps) : owed.x + due.x);
  store_int(bodies->owed_y + row, couples ? due.y * (1 - steps) : owed.y + due.y);
  const Stirring stirring = {{owed.x + moved.reaction.x * steps, owed.y + moved.reaction.y * steps},
                             {recoil.x * steps, recoil.y * steps},
                             (moved.load + load_int(bodies->link_load + row)) * steps};
  if (couples) store_int(bodies->link_load + row, 0);
  return stirring;
}

/// Moves bodies by their velocities, ignoring rock.
RULE void displace_rows(GLOBAL const Laws* laws, const BodyColumns* bodies, u32 row, bool couples) {
  const UintLanes strides = as_unsigned(strides_of(load_int(bodies->tag + row), couples));
  GLOBAL i32* x = (GLOBAL i32*)bodies->x + row;
  GLOBAL i32* y = (GLOBAL i32*)bodies->y + row;
  store_int(x, as_signed(as_unsigned(load_int(x)) +
                         stride(load(bodies->velocity_x + row), laws->x_per_unit) * strides));
  store_int(y, as_signed(as_unsigned(load_int(y)) +
                         stride(load(bodies->velocity_y + row), laws->y_per_unit) * strides));
}
