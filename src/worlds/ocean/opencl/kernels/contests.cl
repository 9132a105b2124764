// Each claimant finds out whether it has won. Only a winner touches its prize.
#include "ocean/opencl/kernels/touching.cl"

RULE bool ranks_before(u64 key, u64 claimant, u64 prize, u64 rival, u64 rivals_prize) {
  const u64 rank = contest_rank(key, claimant, prize);
  const u64 rivals_rank = contest_rank(key, rival, rivals_prize);
  return rank != rivals_rank ? rank < rivals_rank : claimant < rival;
}

RULE bool wins_meal(const Sea* sea, u32 row, u32 prize) {
  const u64 prize_id = id_of(sea, prize);
  for (u32 rival = sea->notes.first_claim[prize]; rival != NO_HANDLE;
       rival = sea->notes.next_claim[rival]) {
    if (rival != row &&
        !ranks_before(sea->tick.meal_key, id_of(sea, row), prize_id, id_of(sea, rival), prize_id))
      return false;
  }
  return true;
}

RULE void eat(const Sea* sea, u32 row, u32 prize) {
  const Bodies bodies = sea->bodies;
  GLOBAL const Cell* cell = cell_at(sea, row);
  const i32 room = bodies.capacity[row] - bodies.energy[row] - sea->notes.gain[row];
  const i32 eaten =
      mouthful(surroundings(sea), cell, room, bodies.tag[prize], bodies.energy[prize]);
  const MealRecords records =
      meal_records(&sea->progress->totals, &sea->careers[cell->genome], bodies.tag[row],
                   bodies.tag[prize], bodies.slayer[prize]);
  add_to_total(records.total, eaten);
  add_to_total(records.career, eaten);
  bodies.energy[row] += eaten;
  bodies.energy[prize] -= eaten;
  if (bodies.energy[prize] == 0) bodies.tag[prize] = TAG_GONE;
}

/// Two cells that chose each other get one link between them.
RULE bool wins_join(const Sea* sea, u32 row, u32 partner) {
  if (partner == ROCK_PARTNER || sea->notes.partner[partner] != row) return true;
  return ranks_before(sea->tick.join_key, id_of(sea, row), id_of(sea, partner), id_of(sea, partner),
                      id_of(sea, row));
}

KERNEL award(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  const u32 row = item();
  const u32 meal = sea->notes.meal[row];
  if (meal != NO_HANDLE && wins_meal(sea, row, meal)) eat(sea, row, meal);

  const u32 broken = sea->notes.broken_slots[row];
  for (u32 s = 0; broken >> s != 0U; ++s) {
    if ((broken >> s & 1U) != 0U) untie(sea, row, cell_at(sea, row)->slots[s].link);
  }
  const u32 partner = sea->notes.partner[row];
  const bool joins = partner != NO_HANDLE && wins_join(sea, row, partner);
  if (joins) {
    tie(sea, row, sea->notes.joining_slot[row], partner == ROCK_PARTNER ? NO_HANDLE : partner,
        anchor_near(sea->laws, sea->rock, place_of(sea, row)));
    sea->bodies.wake[row] = now(sea);
  }
  if (joins || broken != 0U) chain_owned_links(sea, row);
}
