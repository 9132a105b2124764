// The water: a regularised D2Q9 lattice Boltzmann flow, in lane types. Include physics.h, not this.
//
// A node stores six moments rather than nine populations. That is less to move through memory,
// and clamping them keeps the flow bounded at any setting.

/// The water as the last step left it.
RULE_STRUCT(WaterView) {
  GLOBAL const float* density;
  GLOBAL const float* flow_x;
  GLOBAL const float* flow_y;
  GLOBAL const float* trace;
  GLOBAL const float* stretch;
  GLOBAL const float* shear;
  GLOBAL const float* drag_share;
};

/// In lattice units, each as a departure from water at rest.
RULE_STRUCT(Moments) {
  FloatLanes density;
  FloatLanes flow_x;
  FloatLanes flow_y;
  FloatLanes trace;    ///< Pxx + Pyy
  FloatLanes stretch;  ///< Pxx - Pyy
  FloatLanes shear;    ///< Pxy
};

/// The populations that have just arrived at a node, named for the way that they travel.
RULE_STRUCT(Arrivals) {
  FloatLanes east;
  FloatLanes west;
  FloatLanes north;
  FloatLanes south;
  FloatLanes north_east;
  FloatLanes south_west;
  FloatLanes north_west;
  FloatLanes south_east;
};

/// The population that a node sends in the direction (dx, dy), each of which is -1, 0 or 1.
RULE FloatLanes population(Moments node, int dx, int dy) {
  if (dy == 0)
    return (node.density + 0.75F * node.trace + 2.25F * node.stretch +
            3.0F * (float)dx * node.flow_x) *
           (1.0F / 9);
  if (dx == 0)
    return (node.density + 0.75F * node.trace - 2.25F * node.stretch +
            3.0F * (float)dy * node.flow_y) *
           (1.0F / 9);
  const FloatLanes along = dx == dy ? node.flow_x + node.flow_y : node.flow_x - node.flow_y;
  return (node.density + 3.0F * (dx > 0 ? node.trace + along : node.trace - along) +
          9.0F * (float)(dx * dy) * node.shear) *
         (1.0F / 36);
}

RULE Moments moments_at(WaterView water, i32 node) {
  const Moments moments = {load(water.density + node), load(water.flow_x + node),
                           load(water.flow_y + node),  load(water.trace + node),
                           load(water.stretch + node), load(water.shear + node)};
  return moments;
}

/// What the neighbours send, as if none of them were rock.
RULE Arrivals stream(WaterView water, i32 node, i32 row_stride) {
  const Arrivals in = {population(moments_at(water, node - 1), 1, 0),
                       population(moments_at(water, node + 1), -1, 0),
                       population(moments_at(water, node - row_stride), 0, 1),
                       population(moments_at(water, node + row_stride), 0, -1),
                       population(moments_at(water, node - row_stride - 1), 1, 1),
                       population(moments_at(water, node + row_stride + 1), -1, -1),
                       population(moments_at(water, node - row_stride + 1), -1, 1),
                       population(moments_at(water, node + row_stride - 1), 1, -1)};
  return in;
}

RULE FloatLanes bounced(FloatLanes streamed, Moments own, IntLanes walls, int dx, int dy) {
  return choose((walls & wall_bit(-dx, -dy)) == 0, streamed, population(own, -dx, -dy));
}

/// Rock returns what was sent at it, which makes it a no-slip wall halfway between the nodes.
RULE Arrivals bounce(Arrivals in, Moments own, IntLanes walls) {
  const Arrivals out = {
      bounced(in.east, own, walls, 1, 0),        bounced(in.west, own, walls, -1, 0),
      bounced(in.north, own, walls, 0, 1),       bounced(in.south, own, walls, 0, -1),
      bounced(in.north_east, own, walls, 1, 1),  bounced(in.south_west, own, walls, -1, -1),
      bounced(in.north_west, own, walls, -1, 1), bounced(in.south_east, own, walls, 1, -1)};
  return out;
}

RULE FloatLanes held_within(BoolLanes is_rock, FloatLanes value, float most) {
  return choose(is_rock, 0.0F, settled(within(value, -most, most)));
}

/// Adds the bodies' impulse to the very flow that they felt. A lattice has a mode that changes sign
/// at every step, and drag that came one step late would feed it rather than damp it.
RULE FloatLanes absorbed(GLOBAL const Laws* laws, FloatLanes flow, IntLanes impulse,
                         IntLanes walls) {
  return held_within(walls == ALL_WALLS, flow + to_float(impulse) * laws->water_gain, TOP_FLOW);
}

/// Relaxes the stresses. The trace relaxes at once, which damps sound.
RULE Moments relax(GLOBAL const Laws* laws, Arrivals in, Moments own, IntLanes walls) {
  const FloatLanes rising = in.north_east + in.south_west;
  const FloatLanes falling = in.north_west + in.south_east;
  const FloatLanes level = in.east + in.west;
  const FloatLanes upright = in.north + in.south;
  const FloatLanes resting = (own.density - 1.5F * own.trace) * (4.0F / 9);
  const FloatLanes up_right = in.north_east - in.south_west;
  const FloatLanes up_left = in.north_west - in.south_east;
  const FloatLanes x = settled(in.east - in.west + up_right - up_left);
  const FloatLanes y = settled(in.north - in.south + up_right + up_left);

  const BoolLanes is_rock = walls == ALL_WALLS;
  const FloatLanes flow_x = held_within(is_rock, x + laws->water_push, TOP_FLOW);
  const FloatLanes flow_y = held_within(is_rock, y, TOP_FLOW);
  const Moments next = {
      held_within(is_rock, resting + level + upright + rising + falling, 0.5F),
      flow_x,
      flow_y,
      settled(flow_x * flow_x + flow_y * flow_y),
      held_within(is_rock,
                  flow_x * flow_x - flow_y * flow_y +
                      laws->water_memory * (level - upright - (x * x - y * y)),
                  0.1F),
      held_within(is_rock, flow_x * flow_y + laws->water_memory * (rising - falling - x * y),
                  0.1F)};
  return next;
}

/// The share of their drag that a node's water can bear from the bodies in it.
RULE FloatLanes drag_share_under(GLOBAL const Laws* laws, IntLanes load) {
  return laws->node_mass / (laws->node_mass + to_float(load) * (1.0F / LOAD_SCALE));
}
