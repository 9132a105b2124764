// The physics applied to single rows of the sea, for the loops of every back end.
#pragma once
#include "ocean/physics/rock.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

#include "ocean/physics/moving_rows_lanes.h"

/// Bubbles pass through other bodies, and through each other.
RULE bool do_collide(i32 tag, i32 other_tag) { return !is_bubble(tag) && !is_bubble(other_tag); }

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
  const bool shares = link->sharing != 0.0F;
  const i32 lead = sea->bodies.energy[other] - sea->bodies.energy[owner];
  const i32 flow = shares ? lesser_int((i32)(magnitude((float)lead) * link->sharing), most) : most;
  // Which way it flows is hard to predict, so masks stand in for a branch.
  const i32 reversed = shares ? lead >> 31 : 0;
  const u32 swap = (owner ^ other) & (u32)reversed;
  const i32 allowed =
      allowed_flow(sea, other ^ swap, owner ^ swap, flow, shares ? 0 : sea->laws->link_reserve);
  return (allowed ^ reversed) - reversed;
}

/// What the water takes from a body that has just been moved, at a coupling.
RULE_STRUCT(MoveResult) {
  Stirring stirring;
  i32 node_behind;
};

/// Moves a body through this current, ignoring rock.
RULE MoveResult move_body(const SeaView* sea, u32 row, Current current) {
  GLOBAL const Laws* laws = sea->laws;
  const BodyColumns* bodies = &sea->bodies;
  const bool couples = couples_at(sea->step.number);
  const Accelerated moved = accelerate_rows(
      laws, bodies, row, current,
      wander_direction(sea->step.wandering, bodies->id_low[row], bodies->id_high[row]), couples);
  MoveResult result = {{{0, 0}, {0, 0}, 0}, 0};
  if (laws->water_columns > 0) result.stirring = settle_with_water(bodies, row, moved, couples);
  if (laws->water_columns > 0 && couples) {
    const VectorLanes thrust = {bodies->thrust_x[row], bodies->thrust_y[row]};
    result.node_behind =
        recoil_node(laws, bodies->x[row], bodies->y[row], bodies->radius[row], thrust);
    keep_current(bodies, row, current);
  }
  displace_rows(laws, bodies, row, couples);
  return result;
}

/// Takes a body's new place and velocity from `land`. A hard landing hurts a cell.
RULE void keep_landing(const SeaView* sea, u32 row, Place at, Vector velocity, float impact) {
  const BodyColumns* bodies = &sea->bodies;
  bodies->x[row] = at.x;
  bodies->y[row] = at.y;
  bodies->velocity_x[row] = velocity.x;
  bodies->velocity_y[row] = velocity.y;
  const i32 damage = impact_damage(sea->laws, impact);
  if (damage > 0 && is_cell(bodies->tag[row])) {
    hurt(cell_at(sea, row), damage);
    bodies->wake[row] = now(sea) + 1U;
  }
}

RULES_END
