#pragma once
#include "worlds/ocean/opencl/trial.h"
RULES_BEGIN(biotope::ocean::test)

enum { PHYSICS_ROUNDS = 200 };

RULE VectorLanes any_way(Dice* dice, float most) {
  const Vector vector = any_vector(dice, most);
  const VectorLanes delta = {vector.x, vector.y};
  return delta;
}

RULE float any_mass(Dice* dice) { return 0.16F + 8.0F * roll_unit(dice); }
RULE float any_radius(Dice* dice) { return SMALLEST_RADIUS + 2.0F * roll_unit(dice); }

RULE WaterView water_of(GLOBAL const TrialInputs* inputs) {
  const WaterView water = {inputs->water[0], inputs->water[1], inputs->water[2], inputs->water[3],
                           inputs->water[4], inputs->water[5], inputs->water[6]};
  return water;
}

RULE void try_trigonometry(GLOBAL const TrialInputs* inputs, GLOBAL TrialRecord* record,
                           Dice* dice) {
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const float scale = (float)(1U << i % 32U) * inputs->laws.x_unit;
    const Vector unit = heading(any_real(dice, 1000.0F * scale));
    note_pair(record, unit.x, unit.y);
    const Vector delta = any_vector(dice, scale);
    note_pair(record, bearing(delta.x, delta.y), bearing(0.0F, delta.y));
    tally(record, 0, unit.x < 0.0F);
  }
}

RULE void try_contacts(GLOBAL const TrialInputs* inputs, GLOBAL TrialRecord* record, Dice* dice) {
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place from = any_place(dice);
    const Place to = any_place_near(inputs, from, 3.0F, dice);
    const VectorLanes delta = i % 16U == 0U
                                  ? separating_offset(from.x, to.x)
                                  : offset_between(&inputs->laws, from.x, from.y, to.x, to.y);
    const float radius_sum = 2.0F * any_radius(dice);
    note_real(record, squared_length(delta));
    if (!touching(delta, radius_sum)) continue;
    const VectorLanes relative = any_way(dice, 2.0F * TOP_SPEED);
    const float near_mass = any_mass(dice);
    const FixedVector fixed =
        contact_force(&inputs->laws, delta, relative, radius_sum, near_mass, any_mass(dice));
    note_fixed(record, fixed);
    tally(record, 0, fixed.x != 0);
  }
}

RULE MovingBody any_mover(u64 key, Dice* dice) {
  MovingBody body = {0, 0.0F, 0.0F, {0.0F, 0.0F}, {0, 0}, {0.0F, 0.0F}, {0.0F, 0.0F}};
  body.tag = TAG_STONE + (i32)roll_below(dice, TAG_FIRST_SPECIES);
  body.wander = wander_direction(key, roll(dice), 0U);
  body.radius = any_radius(dice);
  body.mass = any_mass(dice);
  body.velocity = any_way(dice, TOP_SPEED);
  body.contacts.x = fixed_force(any_real(dice, 0.5F));
  body.thrust = any_way(dice, 0.1F);
  return body;
}

/// Through the water, and into rock.
RULE void try_motion(GLOBAL const TrialInputs* inputs, GLOBAL TrialRecord* record, Dice* dice) {
  GLOBAL const Laws* laws = &inputs->laws;
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place at = any_place(dice);
    const MovingBody body = any_mover(inputs->key, dice);
    const Stencil stencil = stencil_at(laws, on_grid(laws, at.x, at.y));
    const VectorLanes water = {water_velocity(laws, inputs->water[1], stencil),
                               water_velocity(laws, inputs->water[2], stencil)};
    const Accelerated moved = accelerate(laws, body, water, roll_unit(dice), laws->drag);
    note_pair(record, moved.velocity.x, moved.velocity.y);
    note_fixed(record, moved.reaction);
    note_real(record, drag_share_under(laws, moved.load));
    note(record, (u32)recoil_node(laws, at.x, at.y, body.radius, body.thrust));

    const Landing arriving = {body.tag, body.radius, at.x, at.y, moved.velocity, 0.0F};
    const Landing landed = land(laws, inputs->rock, arriving, true);
    note_pair(record, landed.velocity.x, landed.velocity.y);
    note(record, landed.x ^ grounded_place(laws, inputs->rock, at, body.radius).y);
    note(record, landed.y + (u32)impact_damage(laws, landed.impact));
    tally(record, 0, landed.impact > 0.0F);
  }
}

RULE LinkEnd any_end(Dice* dice) {
  LinkEnd end = {{0.0F, 0.0F}, 0.0F, 1.0F};
  end.velocity = any_way(dice, TOP_SPEED);
  end.mass = any_mass(dice);
  return end;
}

RULE void try_links(GLOBAL const TrialInputs* inputs, GLOBAL TrialRecord* record, Dice* dice) {
  GLOBAL const Laws* laws = &inputs->laws;
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const float length = 4.0F * roll_unit(dice);
    const LinkShape shape = {length, 6.0F * roll_unit(dice), 0.5F, i % 2U == 0U, i % 3U == 0U};
    const LinkEnd owner = any_end(dice);
    LinkEnd other = any_end(dice);
    if (i % 5U == 0U) other.mass = 0.0F;
    const Axis axis = axis_along(any_way(dice, 3.0F));
    const VectorLanes water = any_way(dice, 0.2F);
    const LinkPull pulled = pull(laws, shape, owner, other, axis, water, roll_unit(dice));
    note_fixed(record, pulled.on_owner);
    note_fixed(record, pulled.on_other);
    note_fixed(record, pulled.on_water);
    note_pair(record, pulled.length, axis.distance);
    tally(record, pulled.broken ? 0 : 1, true);
    const Straightening bend = straighten(laws, axis, axis_along(any_way(dice, 3.0F)));
    note_fixed(record, bend.on_first);
    note_fixed(record, bend.on_last);
  }
}

RULE void try_water(GLOBAL const TrialInputs* inputs, GLOBAL TrialRecord* record, Dice* dice) {
  GLOBAL const Laws* laws = &inputs->laws;
  const WaterView water = water_of(inputs);
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place at = any_place(dice);
    const i32 node = node_at(laws, on_grid(laws, at.x, at.y));
    const i32 walls = i % 2U == 0U ? 0 : (i32)(roll(dice) & ALL_WALLS);
    const VectorLanes push = any_way(dice, 0.5F);
    const FixedVector impulse = {fixed_impulse(push.x), fixed_impulse(push.y)};
    const Moments own = moments_at(water, node);
    const Arrivals in = bounce(stream(water, node, laws->water_stride), own, walls);
    const Moments next = relax(laws, in, own, walls);
    note_pair(record, absorbed(laws, own.flow_x, impulse.x, walls),
              absorbed(laws, own.flow_y, impulse.y, walls));
    note_pair(record, next.density, next.trace);
    note_pair(record, next.flow_x, next.flow_y);
    note_pair(record, next.stretch, next.shear);
    tally(record, 0, next.flow_x != 0.0F && magnitude(next.flow_x) < TOP_FLOW);
  }
}

RULES_END
