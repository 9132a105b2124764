// Links: rods, ropes, muscles and the energy that they carry.
#ifndef BIOTOPE_OCEAN_RULES_LINK_H
#define BIOTOPE_OCEAN_RULES_LINK_H
#include "ocean/rules/physics.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Link) {
  u32 owner;  ///< The handle of the cell whose organelle this is; NO_HANDLE once it is gone.
  u32 other;  ///< NO_HANDLE for rock.
  u32 slot;
  Place anchor;
  float length;
  float target;
  u32 driven;  ///< A muscle has set the target.

  // Copied from the catalogue.
  u32 rod;
  float strength;

  // Bookkeeping that is never saved or hashed.
  u32 owner_row;
  u32 other_row;
  u32 next_owned;
  u32 next_incoming;
};

/// A muscle with no output stays at the length that it has reached.
RULE void hold(GLOBAL Link* link) {
  if (link->driven != 0U) link->target = link->length;
}

RULE_STRUCT(LinkEnd) {
  Place at;
  Vector velocity;
  float mass;   ///< 0 for rock.
  float links;  ///< How many meet here.
};

RULE_STRUCT(LinkPull) {
  Shove on_owner;
  Shove on_other;
  Shove on_water;
  i32 load;
  i32 node;
  float length;
  bool broken;
};

RULE_STRUCT(Axis) {
  Vector unit;
  float distance;
};

RULE Axis axis_between(GLOBAL const Laws* laws, Place from, Place to) {
  const Vector way = offset(laws, from, to);
  const float distance = root(way.x * way.x + way.y * way.y);
  const float scale = 1.0F / greater(distance, 1e-6F);
  const Axis axis = {{way.x * scale, way.y * scale}, distance};
  return axis;
}

/// The water's force on one end's half of a link, and that end's share of the muscle's stroke.
RULE Vector paddle(GLOBAL const Laws* laws, LinkEnd end, Axis axis, Vector water, float give,
                   float stroke) {
  const Vector force_on_rock = {0.0F, 0.0F};
  if (end.mass == 0.0F) return force_on_rock;
  // However many links meet at a cell, together they may not reverse its motion in one step.
  const float most = 0.5F * end.mass / end.links;
  const float half_length = 0.5F * lesser(axis.distance, LONGEST_LINK) * give;
  const Vector slip = {water.x - end.velocity.x, water.y - end.velocity.y};
  const float along = lesser(laws->link_drag_along * half_length, most) *
                          settled(slip.x * axis.unit.x + slip.y * axis.unit.y) +
                      stroke;
  const float across = lesser(laws->link_drag_across * half_length, most) *
                       settled(slip.y * axis.unit.x - slip.x * axis.unit.y);
  const Vector force = {along * axis.unit.x - across * axis.unit.y,
                        along * axis.unit.y + across * axis.unit.x};
  return force;
}

RULE LinkPull pull(GLOBAL const Laws* laws, WaterView water, GLOBAL const Link* link, LinkEnd owner,
                   LinkEnd other, Axis axis) {
  LinkPull result = {{0, 0}, {0, 0}, {0, 0}, 0, 0, link->target, false};
  const float wanted = link->target - link->length;
  const float change = within(wanted, -laws->link_rate, laws->link_rate);
  if (change != wanted) result.length = settled(link->length + change);

  const float reduced_mass =
      other.mass == 0.0F ? owner.mass : owner.mass * other.mass / (owner.mass + other.mass);
  const float parting = (other.velocity.x - owner.velocity.x) * axis.unit.x +
                        (other.velocity.y - owner.velocity.y) * axis.unit.y;
  const float stretch = axis.distance - result.length;
  float tension =
      reduced_mass * (2.0F * laws->link_stiffness * stretch + laws->link_damping * parting);
  if (link->rod == 0U) tension = stretch > 0.0F ? greater(tension, 0.0F) : 0.0F;
  result.broken = magnitude(tension) > link->strength;
  if (result.broken) return result;

  Vector flow = {0.0F, 0.0F};
  float give = 1.0F;
  if (laws->water_columns != 0) {
    const Way middle = on_grid(laws, owner.at.x + (u32)((i32)(other.at.x - owner.at.x) / 2),
                               owner.at.y + (u32)((i32)(other.at.y - owner.at.y) / 2));
    const Stencil stencil = stencil_at(laws, middle);
    result.node = node_at(laws, middle);
    flow.x = water_velocity(laws, water.flow_x, stencil);
    flow.y = water_velocity(laws, water.flow_y, stencil);
    give = water.give[result.node];
  }
  const float stroke =
      link->driven != 0U ? greater(-change, 0.0F) * laws->link_stroke * laws->drag : 0.0F;
  const Vector at_owner = paddle(laws, owner, axis, flow, give, stroke);
  const Vector at_other = paddle(laws, other, axis, flow, give, stroke);
  const Shove spring = {fixed_force(tension * axis.unit.x), fixed_force(tension * axis.unit.y)};
  result.on_owner.x = fixed_force(at_owner.x) + spring.x;
  result.on_owner.y = fixed_force(at_owner.y) + spring.y;
  result.on_other.x = fixed_force(at_other.x) - spring.x;
  result.on_other.y = fixed_force(at_other.y) - spring.y;
  result.on_water.x = -(result.on_owner.x + result.on_other.x) * (i32)(IMPULSE_SCALE / FORCE_SCALE);
  result.on_water.y = -(result.on_owner.y + result.on_other.y) * (i32)(IMPULSE_SCALE / FORCE_SCALE);
  result.load = (i32)(laws->link_drag_across * lesser(axis.distance, LONGEST_LINK) * LOAD_SCALE);
  return result;
}

/// The forces that straighten two successive links. The middle cell takes the opposite of both.
RULE_STRUCT(Straightening) {
  Shove on_first;
  Shove on_last;
};

RULE Straightening straighten(GLOBAL const Laws* laws, Axis first, Axis second) {
  const float sine = first.unit.x * second.unit.y - first.unit.y * second.unit.x;
  const bool folded = first.unit.x * second.unit.x + first.unit.y * second.unit.y < 0.0F;
  const float torque = laws->link_bending * (folded ? (sine < 0.0F ? -1.0F : 1.0F) : settled(sine));
  // A short lever would make the joint too stiff for one step.
  const float on_first = torque / greater(first.distance, 1.5F);
  const float on_last = torque / greater(second.distance, 1.5F);
  const Straightening forces = {
      {fixed_force(on_first * first.unit.y), fixed_force(-on_first * first.unit.x)},
      {fixed_force(on_last * second.unit.y), fixed_force(-on_last * second.unit.x)}};
  return forces;
}

/// The energy that a link between kin brings its owner. Dividing by the number of links at each
/// end lets all of them act at once without overdrawing the giver or overfilling the taker.
RULE i32 carried_energy(GLOBAL const Laws* laws, i32 giver_energy, i32 giver_links, i32 taker_room,
                        i32 taker_links) {
  return within_int(
      lesser_int((giver_energy - laws->link_reserve) / giver_links, taker_room / taker_links), 0,
      laws->link_flow);
}

RULES_END
#endif
