// The physics applied to single rows of the sea, for the loops of every back end.
#pragma once
#include "ocean/physics/rock.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

/// The force on `row` from `other`, which it touches. `delta` leads from `other` to `row`.
RULE FixedVector force_from(const SeaView* sea, u32 row, u32 other, VectorLanes delta) {
  const BodyColumns* bodies = &sea->bodies;
  if (squared_length(delta) == 0.0F)
    delta = separating_offset(bodies->id_low[other], bodies->id_low[row]);
  const VectorLanes relative = {bodies->velocity_x[row] - bodies->velocity_x[other],
                                bodies->velocity_y[row] - bodies->velocity_y[other]};
  return contact_force(sea->laws, delta, relative, bodies->radius[other] + bodies->radius[row],
                       bodies->mass[other], bodies->mass[row]);
}

/// As much of `flow` as one link may carry. Dividing by the number of links at each end lets all of
/// them act at once without overdrawing the giver or overfilling the taker.
RULE i32 allowed_flow(const SeaView* sea, u32 giver, u32 taker, i32 flow, i32 reserve) {
  const i32 surplus = sea->bodies.energy[giver] - reserve;
  const i32 room = sea->bodies.capacity[taker] - sea->bodies.energy[taker];
  const i32 giver_links = sea->bodies.links[giver];
  const i32 taker_links = sea->bodies.links[taker];
  // Most links are far from either limit, and dividing is slow.
  if (lesser_int(surplus, room) >= (i64)flow * greater_int(giver_links, taker_links)) return flow;
  return within_int(lesser_int(surplus / giver_links, room / taker_links), 0, flow);
}

/// The energy that a link between kin brings its owner. One that shares may also take some away.
RULE i32 carried_energy(const SeaView* sea, GLOBAL const Link* link) {
  const u32 other = link->other_row;
  const u32 owner = link->owner_row;
  if (other == NO_HANDLE || !are_kin(sea, other, owner)) return 0;
  const i32 most = sea->laws->link_flow;
  if (link->sharing == 0.0F) return allowed_flow(sea, other, owner, most, sea->laws->link_reserve);
  const i32 lead = sea->bodies.energy[other] - sea->bodies.energy[owner];
  const i32 flow = lesser_int((i32)(magnitude((float)lead) * link->sharing), most);
  return lead > 0 ? allowed_flow(sea, other, owner, flow, 0)
                  : -allowed_flow(sea, owner, other, flow, 0);
}

/// What the water needs to know of a body that has just been moved.
RULE_STRUCT(MoveResult) {
  Accelerated moved;
  i32 node_behind;
  FixedVector recoil;  ///< Of its flagella, on that node.
};

/// Moves a body through water of this velocity, ignoring rock.
RULE MoveResult move_body(const SeaView* sea, u32 row, VectorLanes water, float drag_share) {
  GLOBAL const Laws* laws = sea->laws;
  const BodyColumns* bodies = &sea->bodies;
  const MovingBody body = {
      bodies->tag[row],
      bodies->radius[row],
      bodies->mass[row],
      {bodies->velocity_x[row], bodies->velocity_y[row]},
      {bodies->force_x[row], bodies->force_y[row]},
      {bodies->thrust_x[row], bodies->thrust_y[row]},
      wander_direction(sea->step.wandering, bodies->id_low[row], bodies->id_high[row])};
  const MoveResult result = {
      accelerate(laws, body, water, drag_share),
      recoil_node(laws, bodies->x[row], bodies->y[row], body.radius, body.thrust),
      {fixed_impulse(-body.thrust.x), fixed_impulse(-body.thrust.y)}};
  bodies->velocity_x[row] = result.moved.velocity.x;
  bodies->velocity_y[row] = result.moved.velocity.y;
  bodies->x[row] += stride(result.moved.velocity.x, laws->x_per_unit);
  bodies->y[row] += stride(result.moved.velocity.y, laws->y_per_unit);
  return result;
}

/// Puts a body that has moved into rock or air back in the water. A hard landing hurts a cell.
RULE void land_body(const SeaView* sea, u32 row) {
  const BodyColumns* bodies = &sea->bodies;
  const Landing landed = land(sea->laws, sea->rock, place_of(sea, row), velocity_of(sea, row),
                              bodies->radius[row], bodies->tag[row]);
  bodies->x[row] = landed.at.x;
  bodies->y[row] = landed.at.y;
  bodies->velocity_x[row] = landed.velocity.x;
  bodies->velocity_y[row] = landed.velocity.y;
  const i32 damage = impact_damage(sea->laws, landed.impact);
  if (damage > 0 && is_cell(bodies->tag[row])) {
    hurt(cell_at(sea, row), damage);
    bodies->wake[row] = now(sea) + 1U;
  }
}

RULES_END
