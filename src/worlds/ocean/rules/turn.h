// A cell's turn, in the order of the step: DNA, then inputs (which the engine takes, since
// senses search the sea), then outputs.
#ifndef BIOTOPE_OCEAN_RULES_TURN_H
#define BIOTOPE_OCEAN_RULES_TURN_H
#include "ocean/rules/birth.h"
#include "ocean/rules/output.h"
RULES_BEGIN(biotope::ocean)

RULE bool is_dying(const Turn* turn) { return turn->fate >= FATE_STARVED; }

/// Ageing, growth, healing and the DNA. A cell that is dying afterwards does nothing more.
RULE Turn begin_turn(Surroundings around, GLOBAL Cell* cell, i32 energy, u32 now) {
  Turn turn = {now - cell->born, energy, 0, FATE_LIVES, NO_HANDLE, 0, false, false, false};
  if (turn.age >= around.laws->lifespan) turn.fate = FATE_OLD;
  if (energy <= 0) turn.fate = FATE_STARVED;
  if (cell->hp <= 0) turn.fate = FATE_INJURED;
  if (is_dying(&turn)) return turn;
  develop(around, cell, &turn);
  heal(around.laws, cell, &turn);
  if (turn.energy > 0) run_dna(around, cell, &turn);
  if (turn.energy <= 0 && !is_dying(&turn)) turn.fate = FATE_STARVED;
  return turn;
}

/// The outputs, and whether a birth that the DNA asked for can still be paid.
RULE void end_turn(Surroundings around, GLOBAL Cell* cell, Turn* turn) {
  for (u32 s = 0; (cell->outputs >> s) != 0; ++s) {
    if ((cell->outputs >> s & 1) != 0) run_output(around, cell, turn, s);
  }
  if (turn->fate == FATE_BREEDS &&
      turn->energy <= birth_cost(around, cell, last_instruction(around, cell))) {
    turn->fate = FATE_BARREN;
  }
}

RULE u32 sooner(u32 due, u32 other_due, u32 age) {
  return other_due > age && other_due < due ? other_due : due;
}

/// For how many steps a turn would change nothing, unless the cell is hurt, runs out of energy,
/// or gains or loses a link. Skipping those turns is most of the engine's speed.
RULE u32 steps_asleep(GLOBAL const Laws* laws, GLOBAL const Cell* cell, const Turn* turn,
                      float radius) {
  if (cell->growing != 0 || turn->short_of_energy || radius != cell->full_radius) return 1;
  u32 due = sooner(cell->dna_due, laws->lifespan, turn->age);
  if (cell->hp < cell->max_hp)
    due = sooner(due, (turn->age / HEALING_INTERVAL + 1U) * HEALING_INTERVAL, turn->age);
  for (u32 s = 0; ((cell->inputs | cell->outputs) >> s) != 0; ++s) {
    due = sooner(sooner(due, cell->slots[s].input_due, turn->age), cell->slots[s].output_due,
                 turn->age);
  }
  return due - turn->age;
}

RULES_END
#endif
