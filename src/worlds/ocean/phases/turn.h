// A body's turn. A cell grows, heals and runs its DNA, then reads its inputs, then drives its
// outputs. No tag changes until all have had their turns. A turn may not read another body's
// energy, since that body may have yet to pay its upkeep.
#pragma once
#include "ocean/rules/bubble_life.h"
#include "ocean/rules/inbox.h"
#include "ocean/rules/prio_table.h"
#include "ocean/rules/reproduction.h"
RULES_BEGIN(biotope::ocean)

/// An input takes a reading when its cooldown is over, and holds it until the next.
RULE void run_input(SlotView self) {
  if (self.turn->age < self.slot->input_due || !afford(self.turn, use_cost(self))) return;
  self.slot->input_due = self.turn->age + self.organelle->cooldown;
  note_reading(self.slot, organelle_read(self));
}

RULE void run_output(SlotView self) {
  if (self.turn->age < self.slot->output_due) return;
  const u32 chosen = can_act(self.slot) ? chosen_prio(self.cell, self.slot) : 0U;
  if ((chosen == 0U && !tumbles(self)) || !afford(self.turn, use_cost(self))) {
    organelle_rest(self);
    return;
  }
  self.slot->output_due = self.turn->age + self.organelle->cooldown;
  self.slot->held =
      chosen == 0U ? tumbled_course(self) : prio_value(self.cell, &self.cell->prios[chosen - 1U]);
  organelle_act(self);
}

RULE u32 sooner(u32 due, u32 other_due, u32 age) {
  // One that is past wraps round to the far future.
  return other_due - age - 1U < due - age - 1U ? other_due : due;
}

/// For how many steps a turn would change nothing, unless the cell is hurt, runs out of energy,
/// or gains or loses a link. Skipping those turns is most of the engine's speed.
RULE u32 steps_asleep(GLOBAL const Laws* laws, GLOBAL const Cell* cell, const Turn* turn,
                      float radius) {
  if (turn->is_short_of_energy || radius != cell->full_radius || turn->age < cell->fed_until)
    return 1;
  u32 due = sooner(cell->dna_due, laws->lifespan, turn->age);
  if (cell->growing != 0)
    due = sooner(due, turn->age + (cell->dna_due - turn->age - 1U) % GROWTH_INSTALMENT + 1U,
                 turn->age);
  if (cell->hp < cell->max_hp)
    due = sooner(due, (turn->age / HEALING_INTERVAL + 1U) * HEALING_INTERVAL, turn->age);
  FOR_EACH_SLOT_IN(cell->inputs | cell->outputs, s) {
    due = sooner(sooner(due, cell->slots[s].input_due, turn->age), cell->slots[s].output_due,
                 turn->age);
  }
  return due - turn->age;
}

/// What a release gives a founder and its buds, so that the body can grow whole.
RULE void feed(const SeaView* sea, u32 row, Turn* turn) {
  const i32 meal = greater_int(sea->bodies.capacity[row] - turn->energy, 0);
  turn->energy += meal;
  add_to_total(&sea->totals->energy_in, meal);
}

RULE void live(const SeaView* sea, u32 row, Turn* turn) {
  GLOBAL Cell* cell = cell_at(sea, row);
  turn->age = now(sea) - cell->born;
  if (turn->age >= sea->laws->lifespan) turn->fate = FATE_OLD;
  if (turn->energy <= 0) turn->fate = FATE_STARVED;
  if (sea->bodies.killer[row] != 0) turn->fate = FATE_EATEN;
  if (cell->hp <= 0) turn->fate = FATE_INJURED;
  if (is_fatal(turn->fate)) return;

  if (turn->age < cell->fed_until) feed(sea, row, turn);
  develop(sea, cell, turn);
  heal(sea->laws, cell, turn);
  if (turn->energy > 0) run_dna(sea, row, cell, turn);
  if (turn->energy <= 0 && !is_fatal(turn->fate)) turn->fate = FATE_STARVED;
  if (is_fatal(turn->fate)) return;

  if (turn->needs_rebuilding) rebuild(sea, row);
  FOR_EACH_SLOT_IN(cell->inputs, s) { run_input(slot_view(sea, row, cell, s, turn)); }
  FOR_EACH_SLOT_IN(cell->outputs, s) { run_output(slot_view(sea, row, cell, s, turn)); }
  if (turn->fate == FATE_BREEDS &&
      turn->energy <= birth_cost(sea, cell, last_instruction(sea, cell)))
    turn->fate = FATE_BARREN;
  if (turn->has_steered) update_thrust(sea, row, cell);

  GLOBAL float* radius = &sea->bodies.radius[row];
  turn->has_swollen = *radius != cell->full_radius;
  if (turn->has_swollen)
    *radius = within(cell->full_radius, *radius - SWELLING_RATE, *radius + SWELLING_RATE);
  sea->bodies.wake[row] = now(sea) + steps_asleep(sea->laws, cell, turn, *radius);
}

/// Returns a bubble's fate.
RULE u32 rise(const SeaView* sea, u32 row) {
  const BodyColumns* bodies = &sea->bodies;
  const float height = altitude(sea->laws, bodies->y[row]);
  const i32 steps_left = (i32)(bodies->expiry[row] - now(sea));
  const i32 next = bubble_tag(sea->laws, bodies->tag[row], height, bodies->radius[row],
                              bodies->cooling_height[row], steps_left);
  bodies->wake[row] = bodies->expiry[row];
  if (next == bodies->tag[row]) return FATE_LIVES;
  return next == TAG_GONE ? FATE_VANISHES : FATE_COOLS;
}

/// The back end adds up what all turns have spent and read, which is quicker than each doing so.
RULE Turn take_turn(const SeaView* sea, u32 row) {
  const i32 tag = sea->bodies.tag[row];
  Turn turn = {0, sea->bodies.energy[row], 0, FATE_LIVES, 0, false, false, false, false};
  if (is_cell(tag)) live(sea, row, &turn);
  if (is_bubble(tag)) turn.fate = rise(sea, row);
  if (tag == TAG_CORPSE && turn.energy == 0) turn.fate = FATE_VANISHES;
  sea->bodies.energy[row] = turn.energy;
  if (turn.fate != FATE_LIVES) set_fate(sea, row, turn.fate);
  return turn;
}

RULES_END
