#ifndef BIOTOPE_TESTS_OPENCL_PHYSICS_TRIALS_H
#define BIOTOPE_TESTS_OPENCL_PHYSICS_TRIALS_H
#include "worlds/ocean/opencl/trial.h"
RULES_BEGIN(biotope::ocean::test)

enum { PHYSICS_ROUNDS = 200 };

RULE Way any_way(Dice* dice, float most) {
  const Vector vector = any_vector(dice, most);
  const Way way = {vector.x, vector.y};
  return way;
}

RULE float any_mass(Dice* dice) { return 0.16F + 8.0F * roll_unit(dice); }
RULE float any_radius(Dice* dice) { return SMALLEST_RADIUS + 2.0F * roll_unit(dice); }

RULE WaterView water_of(GLOBAL const Stage* stage) {
  const WaterView water = {stage->water[0], stage->water[1], stage->water[2], stage->water[3],
                           stage->water[4], stage->water[5], stage->water[6]};
  return water;
}

RULE void try_trigonometry(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const float scale = (float)(1U << i % 32U) * stage->laws.x_unit;
    const Vector unit = heading(any_real(dice, 1000.0F * scale));
    note_pair(record, unit.x, unit.y);
    const Vector way = any_vector(dice, scale);
    note_pair(record, bearing(way.x, way.y), bearing(0.0F, way.y));
    tally(record, 0, unit.x < 0.0F);
  }
}

RULE void try_contacts(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place from = any_place(dice);
    const Place to = any_place_near(stage, from, 3.0F, dice);
    const Way way = i % 16U == 0U ? parting_way(from.x, to.x)
                                  : way_between(&stage->laws, from.x, from.y, to.x, to.y);
    const float radius_sum = 2.0F * any_radius(dice);
    note_real(record, squared_length(way));
    if (!touching(way, radius_sum)) continue;
    const Way relative = any_way(dice, 2.0F * TOP_SPEED);
    const float near_mass = any_mass(dice);
    const Shove shove =
        contact_force(&stage->laws, way, relative, radius_sum, near_mass, any_mass(dice));
    note_shove(record, shove);
    tally(record, 0, shove.x != 0);
  }
}

RULE Mover any_mover(u64 key, Dice* dice) {
  Mover body = {0, 0.0F, 0.0F, {0.0F, 0.0F}, {0, 0}, {0.0F, 0.0F}, {0.0F, 0.0F}};
  body.tag = TAG_STONE + (i32)roll_below(dice, TAG_FIRST_SPECIES);
  body.whim = whim_of(key, roll(dice), 0U);
  body.radius = any_radius(dice);
  body.mass = any_mass(dice);
  body.velocity = any_way(dice, TOP_SPEED);
  body.contacts.x = fixed_force(any_real(dice, 0.5F));
  body.thrust = any_way(dice, 0.1F);
  return body;
}

/// Through the water, and into rock.
RULE void try_motion(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  GLOBAL const Laws* laws = &stage->laws;
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place at = any_place(dice);
    const Mover body = any_mover(stage->key, dice);
    const Stencil stencil = stencil_at(laws, on_grid(laws, at.x, at.y));
    const Way water = {water_velocity(laws, stage->water[1], stencil),
                       water_velocity(laws, stage->water[2], stencil)};
    const Moved moved = accelerate(laws, body, water, roll_unit(dice));
    note_pair(record, moved.velocity.x, moved.velocity.y);
    note_shove(record, moved.reaction);
    note_real(record, give_under(laws, moved.load));
    note(record, (u32)wake_node(laws, at.x, at.y, body.radius, body.thrust));

    const Vector velocity = {moved.velocity.x, moved.velocity.y};
    const Landing landed = land(laws, stage->rock, at, velocity, body.radius, body.tag);
    note_pair(record, landed.velocity.x, landed.velocity.y);
    note(record, landed.at.x ^ cradle(laws, stage->rock, at, roll_unit(dice), 2.0F).y);
    note(record, landed.at.y + (u32)impact_damage(laws, landed.impact));
    tally(record, 0, landed.impact > 0.0F);
  }
}

RULE LinkEnd any_end(Dice* dice) {
  LinkEnd end = {{0.0F, 0.0F}, 0.0F, 1.0F};
  end.velocity = any_way(dice, TOP_SPEED);
  end.mass = any_mass(dice);
  return end;
}

RULE void try_links(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  GLOBAL const Laws* laws = &stage->laws;
  GLOBAL Link* link = &record->links[0];
  link->strength = 0.5F;
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    link->rod = i & 1U;
    link->length = 4.0F * roll_unit(dice);
    flex(link, 3.0F, any_real(dice, 2.0F), 1.5F);
    const LinkShape shape = {link->length, link->target, link->strength, link->rod == 0U,
                             i % 3U == 0U};
    const LinkEnd owner = any_end(dice);
    LinkEnd other = any_end(dice);
    if (i % 5U == 0U) other.mass = 0.0F;
    const Axis axis = axis_along(any_way(dice, 3.0F));
    const Way water = any_way(dice, 0.2F);
    const LinkPull pulled = pull(laws, shape, owner, other, axis, water, roll_unit(dice));
    note_shove(record, pulled.on_owner);
    note_shove(record, pulled.on_other);
    note_shove(record, pulled.on_water);
    note_pair(record, pulled.length, axis.distance);
    tally(record, pulled.broken ? 0 : 1, true);
    const Straightening bend = straighten(laws, axis, axis_along(any_way(dice, 3.0F)));
    note_shove(record, bend.on_first);
    note_shove(record, bend.on_last);
  }
}

RULE void try_water(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  GLOBAL const Laws* laws = &stage->laws;
  const WaterView water = water_of(stage);
  for (u32 i = 0; i < PHYSICS_ROUNDS; ++i) {
    const Place at = any_place(dice);
    const i32 node = node_at(laws, on_grid(laws, at.x, at.y));
    const i32 walls = i % 2U == 0U ? 0 : (i32)(roll(dice) & ALL_WALLS);
    const Way push = any_way(dice, 0.5F);
    const Shove impulse = {fixed_impulse(push.x), fixed_impulse(push.y)};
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
#endif
