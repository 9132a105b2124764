// Each body gathers the forces and wounds of all that touch it, and makes its claims. A pair's
// force is worked out at both ends, and rounded so that the two are exactly opposite.
#include "ocean/opencl/kernels/changes.cl"
#include "ocean/opencl/kernels/grid.cl"

/// In place of a partner's row.
RULE_CONSTANT u32 ROCK_PARTNER = 0xFFFFFFFEU;

RULE_STRUCT(Claim) {
  u32 prize;  ///< NO_HANDLE if there is none.
  u32 slot;
  u64 rank;
  u64 prize_id;
};

RULE void prefer(Claim* best, u64 key, u64 claimant_id, u32 prize, u64 prize_id, u32 slot) {
  const Claim claim = {prize, slot, contest_rank(key, claimant_id, prize_id), prize_id};
  if (best->prize == NO_HANDLE || claim.rank < best->rank ||
      (claim.rank == best->rank && prize_id < best->prize_id)) {
    *best = claim;
  }
}

RULE_STRUCT(Meetings) {
  Claim meal;
  Claim join;
  i32 damage;
  i32 attacker;  ///< The newest species among those that did it.
};

RULE void meet(const Sea* sea, u32 row, u32 other, Meetings* meetings) {
  const Bodies bodies = sea->bodies;
  const i32 tag = bodies.tag[row];
  const i32 other_tag = bodies.tag[other];
  const u32 traits = bodies.traits[row];
  if (!is_cell(other_tag)) {
    if (eats(traits, other_tag) && bodies.energy[row] < bodies.capacity[row])
      prefer(&meetings->meal, sea->tick.meal_key, id_of(sea, row), other, id_of(sea, other), 0);
    return;
  }
  if (stabs(bodies.traits[other], other_tag, tag)) {
    const i32 damage = stab_damage(cell_at(sea, other), cell_at(sea, row));
    meetings->damage = add_sat(meetings->damage, damage);
    if (damage > 0) meetings->attacker = max(meetings->attacker, other_tag);
  }
  const u32 sought = seeking(tag == other_tag);
  if ((traits & sought) == 0U) return;
  const Surroundings around = surroundings(sea);
  if (has_link_to(around, cell_at(sea, row), bodies.handle[other]) ||
      has_link_to(around, cell_at(sea, other), bodies.handle[row]))
    return;
  const u32 slot = willing_slot(around, cell_at(sea, row), sought, cell_at(sea, other));
  if (slot < SLOTS)
    prefer(&meetings->join, sea->tick.join_key, id_of(sea, row), other, id_of(sea, other), slot);
}

RULE void note_meetings(const Sea* sea, u32 row, Meetings meetings) {
  if ((sea->bodies.traits[row] & TRAIT_SEEKS_ROCK) != 0U &&
      is_touching_rock(sea->laws, sea->rock, place_of(sea, row), sea->bodies.radius[row])) {
    GLOBAL const Cell* cell = cell_at(sea, row);
    prefer(&meetings.join, sea->tick.join_key, id_of(sea, row), ROCK_PARTNER, 0,
           willing_slot(surroundings(sea), cell, TRAIT_SEEKS_ROCK, cell));
  }
  if (meetings.damage > 0) {
    hurt(cell_at(sea, row), meetings.damage);
    sea->bodies.wake[row] = now(sea);
    if (cell_at(sea, row)->hp == 0)
      sea->bodies.slayer[row] = max(sea->bodies.slayer[row], meetings.attacker);
  }
  if (meetings.meal.prize != NO_HANDLE)
    sea->notes.next_claim[row] = atomic_xchg(&sea->notes.first_claim[meetings.meal.prize], row);
  if (meetings.join.prize != NO_HANDLE) sea->notes.joining_slot[row] = meetings.join.slot;
  sea->notes.meal[row] = meetings.meal.prize;
  sea->notes.partner[row] = meetings.join.prize;
}

KERNEL touch(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  const Bodies bodies = sea->bodies;
  const u32 row = item();
  const Place at = place_of(sea, row);
  const Vector velocity = velocity_of(sea, row);
  const float radius = bodies.radius[row];
  const float mass = bodies.mass[row];
  const bool is_alive = is_cell(bodies.tag[row]);
  Meetings meetings = {{NO_HANDLE, 0, 0, 0}, {NO_HANDLE, 0, 0, 0}, 0, 0};
  u32 force_x = 0;  // They wrap, as on the processor.
  u32 force_y = 0;
  const Patch patch = patch_around(sea, at, radius + as_float(sea->progress->largest_radius));
  FOR_EACH_ROW_IN(patch, other) {
    const float radius_sum = radius + bodies.radius[other];
    Way way = way_between(sea->laws, bodies.x[other], bodies.y[other], at.x, at.y);
    if (!touching(way, radius_sum) || other == row) continue;
    if (squared_length(way) == 0.0F) way = parting_way(bodies.id_low[other], bodies.id_low[row]);
    const Way relative = {velocity.x - bodies.velocity_x[other],
                          velocity.y - bodies.velocity_y[other]};
    const Shove shove =
        contact_force(sea->laws, way, relative, radius_sum, bodies.mass[other], mass);
    force_x += (u32)shove.x;
    force_y += (u32)shove.y;
    if (is_alive) meet(sea, row, other, &meetings);
  }
  sea->notes.force_x[row] = (i32)force_x;
  sea->notes.force_y[row] = (i32)force_y;
  sea->notes.gain[row] = 0;
  note_meetings(sea, row, meetings);
}
