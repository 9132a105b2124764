// The forces of a link, in lane types. Include physics.h, not this.

RULE_STRUCT(Axis) {
  VectorLanes unit;
  FloatLanes distance;
};

RULE Axis axis_along(VectorLanes delta) {
  const FloatLanes distance = root(squared_length(delta));
  const FloatLanes scale = 1.0F / greater(distance, 1e-6F);
  const Axis axis = {{delta.x * scale, delta.y * scale}, distance};
  return axis;
}

RULE_STRUCT(LinkEnd) {
  VectorLanes velocity;
  FloatLanes mass;   ///< 0 for rock.
  FloatLanes links;  ///< How many meet here.
};

RULE_STRUCT(LinkShape) {
  FloatLanes length;
  FloatLanes target;
  FloatLanes strength;
  BoolLanes is_rope;
  BoolLanes is_slack;  ///< No muscle has set its target.
};

RULE_STRUCT(LinkPull) {
  FixedVector on_owner;
  FixedVector on_other;
  FixedVector on_water;
  IntLanes load;
  FloatLanes length;
  BoolLanes broken;  ///< If so, none of the rest happens.
};

/// The water's force on one end's half of a link, and that end's share of the muscle's stroke.
RULE FixedVector link_end_drag(GLOBAL const Laws* laws, LinkEnd end, Axis axis, VectorLanes water,
                               FloatLanes drag_share, FloatLanes stroke) {
  // However many links meet at a cell, together they may not reverse its motion in one step.
  const FloatLanes most = 0.5F * end.mass / end.links;
  const FloatLanes half_length = 0.5F * lesser(axis.distance, LONGEST_LINK) * drag_share;
  const VectorLanes slip = {water.x - end.velocity.x, water.y - end.velocity.y};
  const FloatLanes along = lesser(laws->link_drag_along * half_length, most) *
                               settled(slip.x * axis.unit.x + slip.y * axis.unit.y) +
                           choose(end.mass == 0.0F, 0.0F, stroke);
  const FloatLanes across = lesser(laws->link_drag_across * half_length, most) *
                            settled(slip.y * axis.unit.x - slip.x * axis.unit.y);
  const FixedVector force = {fixed_force(along * axis.unit.x - across * axis.unit.y),
                             fixed_force(along * axis.unit.y + across * axis.unit.x)};
  return force;
}

/// `axis` runs from the owner to the other end, and `water` is the current at the owner.
RULE LinkPull pull(GLOBAL const Laws* laws, LinkShape link, LinkEnd owner, LinkEnd other, Axis axis,
                   VectorLanes water, FloatLanes drag_share) {
  const FloatLanes wanted = link.target - link.length;
  const FloatLanes change = within(wanted, -laws->link_rate, laws->link_rate);
  const FloatLanes length = choose(change == wanted, link.target, settled(link.length + change));

  const FloatLanes reduced_mass =
      choose(other.mass == 0.0F, owner.mass, owner.mass * other.mass / (owner.mass + other.mass));
  const FloatLanes parting = (other.velocity.x - owner.velocity.x) * axis.unit.x +
                             (other.velocity.y - owner.velocity.y) * axis.unit.y;
  const FloatLanes stretch = axis.distance - length;
  const FloatLanes as_rod =
      reduced_mass * (2.0F * laws->link_stiffness * stretch + laws->link_damping * parting);
  const FloatLanes tension =
      choose(link.is_rope, choose(0.0F < stretch, greater(as_rod, 0.0F), 0.0F), as_rod);
  const FixedVector spring = {fixed_force(tension * axis.unit.x),
                              fixed_force(tension * axis.unit.y)};

  const FloatLanes stroke =
      choose(link.is_slack, 0.0F, greater(-change, 0.0F) * (laws->link_stroke * laws->drag));
  const FixedVector at_owner = link_end_drag(laws, owner, axis, water, drag_share, stroke);
  const FixedVector at_other = link_end_drag(laws, other, axis, water, drag_share, stroke);
  const i32 reaction = -(i32)(IMPULSE_SCALE / FORCE_SCALE);
  const LinkPull result = {
      {at_owner.x + spring.x, at_owner.y + spring.y},
      {at_other.x - spring.x, at_other.y - spring.y},
      {(at_owner.x + at_other.x) * reaction, (at_owner.y + at_other.y) * reaction},
      to_int(laws->link_drag_across * lesser(axis.distance, LONGEST_LINK) * LOAD_SCALE),
      length,
      link.strength < greater(tension, -tension)};
  return result;
}

/// The forces that straighten two successive links. The middle cell takes the opposite of both.
RULE_STRUCT(Straightening) {
  FixedVector on_first;
  FixedVector on_last;
};

/// A second axis of no length gives no forces.
RULE Straightening straighten(GLOBAL const Laws* laws, Axis first, Axis second) {
  const FloatLanes sine = first.unit.x * second.unit.y - first.unit.y * second.unit.x;
  const BoolLanes folded = first.unit.x * second.unit.x + first.unit.y * second.unit.y < 0.0F;
  const FloatLanes torque =
      laws->link_bending * choose(folded, choose(sine < 0.0F, -1.0F, 1.0F), settled(sine));
  // A short lever would make the joint too stiff for one step.
  const FloatLanes on_first = torque / greater(first.distance, 1.5F);
  const FloatLanes on_last = torque / greater(second.distance, 1.5F);
  const Straightening forces = {
      {fixed_force(on_first * first.unit.y), fixed_force(-on_first * first.unit.x)},
      {fixed_force(on_last * second.unit.y), fixed_force(-on_last * second.unit.x)}};
  return forces;
}

/// All that a link does in a step. It straightens itself against the first link that its other end
/// owns, which runs along `onward`.
RULE_STRUCT(LinkAction) {
  LinkPull pulled;
  FixedVector on_onward;
};

RULE LinkAction link_action(GLOBAL const Laws* laws, LinkShape link, LinkEnd owner, LinkEnd other,
                            Axis axis, Axis onward, VectorLanes water, FloatLanes drag_share) {
  const LinkPull pulled = pull(laws, link, owner, other, axis, water, drag_share);
  const Straightening bend = straighten(laws, axis, onward);
  const LinkAction action = {
      {{pulled.on_owner.x + bend.on_first.x, pulled.on_owner.y + bend.on_first.y},
       {pulled.on_other.x - bend.on_first.x - bend.on_last.x,
        pulled.on_other.y - bend.on_first.y - bend.on_last.y},
       pulled.on_water,
       pulled.load,
       pulled.length,
       pulled.broken},
      bend.on_last};
  return action;
}
