// The forces of a link, in lane types. Include physics.h, not this.

RULE_STRUCT(Axis) {
  Way unit;
  Real distance;
};

RULE Axis axis_along(Way way) {
  const Real distance = root(squared_length(way));
  const Real scale = 1.0F / greater(distance, 1e-6F);
  const Axis axis = {{way.x * scale, way.y * scale}, distance};
  return axis;
}

RULE_STRUCT(LinkEnd) {
  Way velocity;
  Real mass;   ///< 0 for rock.
  Real links;  ///< How many meet here.
};

RULE_STRUCT(LinkShape) {
  Real length;
  Real target;
  Real strength;
  Truth is_rope;
  Truth is_slack;  ///< No muscle has set its target.
};

RULE_STRUCT(LinkPull) {
  Shove on_owner;
  Shove on_other;
  Shove on_water;
  Whole load;
  Real length;
  Truth broken;  ///< If so, none of the rest happens.
};

/// The water's force on one end's half of a link, and that end's share of the muscle's stroke.
RULE Shove paddle(GLOBAL const Laws* laws, LinkEnd end, Axis axis, Way water, Real give,
                  Real stroke) {
  // However many links meet at a cell, together they may not reverse its motion in one step.
  const Real most = 0.5F * end.mass / end.links;
  const Real half_length = 0.5F * lesser(axis.distance, LONGEST_LINK) * give;
  const Way slip = {water.x - end.velocity.x, water.y - end.velocity.y};
  const Real along = lesser(laws->link_drag_along * half_length, most) *
                         settled(slip.x * axis.unit.x + slip.y * axis.unit.y) +
                     choose(end.mass == 0.0F, 0.0F, stroke);
  const Real across = lesser(laws->link_drag_across * half_length, most) *
                      settled(slip.y * axis.unit.x - slip.x * axis.unit.y);
  const Shove force = {fixed_force(along * axis.unit.x - across * axis.unit.y),
                       fixed_force(along * axis.unit.y + across * axis.unit.x)};
  return force;
}

/// `axis` runs from the owner to the other end, and `water` is the current halfway between them.
RULE LinkPull pull(GLOBAL const Laws* laws, LinkShape link, LinkEnd owner, LinkEnd other, Axis axis,
                   Way water, Real give) {
  const Real wanted = link.target - link.length;
  const Real change = within(wanted, -laws->link_rate, laws->link_rate);
  const Real length = choose(change == wanted, link.target, settled(link.length + change));

  const Real reduced_mass =
      choose(other.mass == 0.0F, owner.mass, owner.mass * other.mass / (owner.mass + other.mass));
  const Real parting = (other.velocity.x - owner.velocity.x) * axis.unit.x +
                       (other.velocity.y - owner.velocity.y) * axis.unit.y;
  const Real stretch = axis.distance - length;
  const Real as_rod =
      reduced_mass * (2.0F * laws->link_stiffness * stretch + laws->link_damping * parting);
  const Real tension =
      choose(link.is_rope, choose(0.0F < stretch, greater(as_rod, 0.0F), 0.0F), as_rod);
  const Shove spring = {fixed_force(tension * axis.unit.x), fixed_force(tension * axis.unit.y)};

  const Real stroke =
      choose(link.is_slack, 0.0F, greater(-change, 0.0F) * (laws->link_stroke * laws->drag));
  const Shove at_owner = paddle(laws, owner, axis, water, give, stroke);
  const Shove at_other = paddle(laws, other, axis, water, give, stroke);
  const i32 reaction = -(i32)(IMPULSE_SCALE / FORCE_SCALE);
  const LinkPull result = {
      {at_owner.x + spring.x, at_owner.y + spring.y},
      {at_other.x - spring.x, at_other.y - spring.y},
      {(at_owner.x + at_other.x) * reaction, (at_owner.y + at_other.y) * reaction},
      to_whole(laws->link_drag_across * lesser(axis.distance, LONGEST_LINK) * LOAD_SCALE),
      length,
      link.strength < greater(tension, -tension)};
  return result;
}

/// The forces that straighten two successive links. The middle cell takes the opposite of both.
RULE_STRUCT(Straightening) {
  Shove on_first;
  Shove on_last;
};

/// A second axis of no length gives no forces.
RULE Straightening straighten(GLOBAL const Laws* laws, Axis first, Axis second) {
  const Real sine = first.unit.x * second.unit.y - first.unit.y * second.unit.x;
  const Truth folded = first.unit.x * second.unit.x + first.unit.y * second.unit.y < 0.0F;
  const Real torque =
      laws->link_bending * choose(folded, choose(sine < 0.0F, -1.0F, 1.0F), settled(sine));
  // A short lever would make the joint too stiff for one step.
  const Real on_first = torque / greater(first.distance, 1.5F);
  const Real on_last = torque / greater(second.distance, 1.5F);
  const Straightening forces = {
      {fixed_force(on_first * first.unit.y), fixed_force(-on_first * first.unit.x)},
      {fixed_force(on_last * second.unit.y), fixed_force(-on_last * second.unit.x)}};
  return forces;
}

/// All that a link does in a step. It straightens itself against the first link that its other end
/// owns, which runs along `onward`.
RULE_STRUCT(LinkAction) {
  LinkPull pulled;
  Shove on_onward;
};

RULE LinkAction link_action(GLOBAL const Laws* laws, LinkShape link, LinkEnd owner, LinkEnd other,
                            Axis axis, Axis onward, Way water, Real give) {
  const LinkPull pulled = pull(laws, link, owner, other, axis, water, give);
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
