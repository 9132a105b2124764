// Every body pays its way, and the cells that are awake are listed and take their turns. No tag
// changes until all have sensed.
#include "ocean/opencl/kernels/changes.cl"
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/rules/bubble.h"

/// Beside the fates of cells.
enum { FATE_COOLS = FATE_SUICIDE + 1, FATE_VANISHES };

RULE u32 rise(const Sea* sea, u32 row, i32 tag) {
  const Bodies bodies = sea->bodies;
  const i32 next =
      bubble_tag(sea->laws, tag, altitude(sea->laws, bodies.y[row]), bodies.radius[row],
                 bodies.cooling_height[row], (i32)(bodies.expiry[row] - now(sea)));
  if (next == tag) return FATE_LIVES;
  return next == TAG_GONE ? FATE_VANISHES : FATE_COOLS;
}

/// What it paid, with a count of 1 for a cell that has to take its turn.
RULE u64 pay_way(const Sea* sea, u32 row) {
  const Bodies bodies = sea->bodies;
  const i32 tag = bodies.tag[row];
  const i32 energy = bodies.energy[row] + sea->notes.gain[row];
  const i32 paid = lesser_int(bodies.drain[row], energy);
  bodies.energy[row] = energy - paid;
  u32 fate = tag == TAG_CORPSE && energy == paid ? FATE_VANISHES : FATE_LIVES;
  if (is_bubble(tag)) fate = rise(sea, row, tag);
  sea->notes.fate[row] = fate;
  const bool is_awake = is_cell(tag) && (energy == paid || bodies.wake[row] == now(sea));
  return count_and_sum(is_awake ? 1U : 0U, paid);
}

KERNEL metabolise(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  __local u32 first_place;
  const u64 own = has_work(sea, binned_rows(sea)) ? pay_way(sea, item()) : 0;
  const u64 before = scan_group(&room, own);
  if (leads_group()) {
    add_to_total(&sea->progress->totals.energy_out, sum_in(room.total));
    first_place = atomic_add(&sea->progress->counts.awake, count_in(room.total));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (count_in(own) != 0U) sea->notes.awake[first_place + count_in(before)] = item();
}

RULE u32 nearest_within(const Sea* sea, u32 seeker, Search search, float reach) {
  float least = reach * reach;
  u32 found = NO_HANDLE;
  const Patch patch = patch_around(sea, search.from, reach);
  FOR_EACH_ROW_IN(patch, row) {
    if (!matches(search, sea->bodies.tag[row]) || row == seeker) continue;
    const float squared = squared_length(way_between(sea->laws, search.from.x, search.from.y,
                                                     sea->bodies.x[row], sea->bodies.y[row]));
    if (squared > least) continue;
    if (squared == least && (found == NO_HANDLE || id_of(sea, found) < id_of(sea, row))) continue;
    least = squared;
    found = row;
  }
  return found;
}

RULE u32 nearest_body(const Sea* sea, u32 seeker, Search search) {
  // Cells keep company, so a look close by usually settles it.
  float reach = is_cell(search.least_tag) && search.reach > 7.0F ? 4.5F : search.reach;
  for (;; reach = search.reach) {
    const u32 found = nearest_within(sea, seeker, search, reach);
    if (found != NO_HANDLE || reach == search.reach) return found;
  }
}

RULE Reading take_reading(const Sea* sea, u32 row, GLOBAL Cell* cell, GLOBAL Slot* slot) {
  const Reading nothing = {false, 0.0F};
  const Place from = place_of(sea, row);
  if (slot->type == ORGANELLE_CONNECTION) {
    if (slot->link == NO_HANDLE) return nothing;
    return direction_to(sea->laws, from, far_end(sea, &sea->links[slot->link]));
  }
  if (slot->type != ORGANELLE_SENSE) return read_within(cell, slot);
  GLOBAL const Organelle* sense = &sea->plan->catalogue[slot->entry];
  if (sense->target == TARGET_ROCK) return sense_rock(sea->laws, sea->rock, sense, from);
  const u32 found =
      nearest_body(sea, row, search_for(sea->laws, sense, from, sea->bodies.tag[row]));
  return found == NO_HANDLE ? nothing : direction_to(sea->laws, from, place_of(sea, found));
}

RULE void send_signals(const Sea* sea, u32 row, GLOBAL const Cell* cell, u32 signalled) {
  for (u32 s = 0; signalled >> s != 0U; ++s) {
    if ((signalled >> s & 1U) == 0U) continue;
    const u32 other = far_row(sea, &sea->links[cell->slots[s].link]);
    if (other == NO_HANDLE || sea->bodies.tag[other] != sea->bodies.tag[row]) continue;
    atomic_inc(&sea->notes.signals[other]);
    add_in_halves(&sea->notes.signal_low[other], &sea->notes.signal_high[other],
                  fixed_signal(cell->slots[s].held));
  }
}

/// Returns how many senses it read.
RULE u32 act(const Sea* sea, u32 row, GLOBAL Cell* cell, Turn* turn) {
  const Surroundings around = surroundings(sea);
  u32 readings = 0;
  if (turn->rebuilt) refresh(sea, row);
  for (u32 s = 0; cell->inputs >> s != 0; ++s) {
    GLOBAL Slot* slot = &cell->slots[s];
    if ((cell->inputs >> s & 1) == 0 || !begin_reading(around, slot, turn)) continue;
    readings += slot->type == ORGANELLE_SENSE ? 1U : 0U;
    note_reading(slot, take_reading(sea, row, cell, slot));
  }
  end_turn(around, cell, turn);
  send_signals(sea, row, cell, turn->signalled);
  if (turn->steered) put_thrust(sea, row, thrust_of(around, cell));
  const float radius = swollen(cell, sea->bodies.radius[row]);
  sea->bodies.radius[row] = radius;
  sea->bodies.wake[row] = now(sea) + steps_asleep(sea->laws, cell, turn, radius);
  return readings;
}

/// What it spent, with a count of its senses' readings.
RULE u64 live(const Sea* sea, u32 row) {
  GLOBAL StepCounts* counts = &sea->progress->counts;
  GLOBAL Cell* cell = cell_at(sea, row);
  Turn turn = begin_turn(surroundings(sea), cell, sea->bodies.energy[row], now(sea));
  const u32 readings = is_dying(&turn) ? 0U : act(sea, row, cell, &turn);
  sea->bodies.energy[row] = turn.energy;
  sea->notes.fate[row] = turn.fate;
  if (turn.dropped_link != NO_HANDLE) {
    untie(sea, row, turn.dropped_link);
    chain_owned_links(sea, row);
  }
  if (is_dying(&turn)) atomic_or(&counts->has_deaths, 1U);
  if (turn.fate == FATE_BREEDS) {
    sea->notes.parents[atomic_inc(&counts->parents)] = row;
    // Others may be untying their links to it, so its count of links is read atomically.
    if (!is_fission(last_instruction(surroundings(sea), cell)) &&
        atomic_or(&sea->bodies.links[row], 0) > 0)
      atomic_or(&counts->has_linked_layers, 1U);
  }
  return count_and_sum(readings, turn.spent);
}

KERNEL take_turns(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  const bool is_mine = has_work(sea, sea->progress->counts.awake);
  scan_group(&room, is_mine ? live(sea, sea->notes.awake[item()]) : 0);
  if (leads_group()) {
    add_to_total(&sea->progress->totals.energy_out, sum_in(room.total));
    add_to_total(&sea->progress->totals.sense_readings, count_in(room.total));
  }
}
