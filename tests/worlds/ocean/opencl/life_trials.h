#ifndef BIOTOPE_TESTS_OPENCL_LIFE_TRIALS_H
#define BIOTOPE_TESTS_OPENCL_LIFE_TRIALS_H
#include "ocean/rules/encounter.h"
#include "worlds/ocean/opencl/trial.h"
RULES_BEGIN(biotope::ocean::test)

enum { TALLY_READINGS, TALLY_THRUSTS, TALLY_SIGNALS, TALLY_FLEXES, TALLY_EGGS, TALLY_FISSIONS };

/// Random instructions seldom wire an input to an output, so some mutations follow.
RULE void evolve_genome(GLOBAL const Stage* stage, GLOBAL Record* record, u32 generations,
                        Dice* dice) {
  u32 length = 1 + roll_below(dice, 24);
  for (u32 i = 0; i < length; ++i) {
    record->code[i] = random_instruction(length, stage->catalogue, TRIAL_ORGANELLES, dice);
  }
  for (u32 generation = 0; generation < generations; ++generation) {
    const u32 before = length;
    length = mutate(record->code, length, stage->catalogue, TRIAL_ORGANELLES, &stage->mix, dice);
    tally(record, 0, length == LONGEST_GENOME && before < length);
    note(record, length);
    note_pair(record, record->code[generation % length].value, record->code[0].second);
  }
  record->genome.length = length;
}

RULE void try_mutation(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  evolve_genome(stage, record, 400, dice);
}

/// Stands in for the sea: now and then a free connection catches something, and a signal arrives.
RULE void meddle(Surroundings around, GLOBAL Record* record, Dice* dice) {
  GLOBAL Cell* cell = &record->cell;
  const u32 s = willing_slot(around, cell, 4U << roll_below(dice, 3), &record->child);
  if (s < SLOTS) {
    cell->slots[s].link = s;
    record->links[s].length = 2.0F + roll_unit(dice);
    record->links[s].driven = 0;
  }
  if (roll_chance(dice, 0.2F)) receive(cell, fixed_signal(any_real(dice, 3.0F)));
  if (roll_chance(dice, 0.01F)) hurt(cell, stab_damage(&record->child, cell) + 100);
}

RULE Reading read_input(GLOBAL const Stage* stage, GLOBAL Cell* cell, GLOBAL Slot* slot,
                        Dice* dice) {
  if (slot->type != ORGANELLE_SENSE && slot->type != ORGANELLE_CONNECTION) {
    return read_within(cell, slot);
  }
  GLOBAL const Organelle* organelle = &stage->catalogue[slot->entry];
  const Place from = any_place(dice);
  if (organelle->target == TARGET_ROCK) {
    return sense_rock(&stage->laws, stage->rock, organelle, from);
  }
  Reading reading = direction_to(&stage->laws, from, any_place_near(stage, from, 8.0F, dice));
  const Search search = search_for(&stage->laws, organelle, from, TAG_FIRST_SPECIES);
  reading.valid = matches(search, (i32)roll_below(dice, TAG_FIRST_SPECIES + 2));
  return reading;
}

RULE void take_inputs(GLOBAL const Stage* stage, Surroundings around, GLOBAL Record* record,
                      Turn* turn, Dice* dice) {
  GLOBAL Cell* cell = &record->cell;
  for (u32 s = 0; s < SLOTS; ++s) {
    if ((cell->inputs >> s & 1) == 0 || !begin_reading(around, &cell->slots[s], turn)) continue;
    const Reading reading = read_input(stage, cell, &cell->slots[s], dice);
    note_reading(&cell->slots[s], reading);
    note_real(record, reading.value);
    tally(record, TALLY_READINGS, reading.valid);
  }
}

RULE void note_outputs(Surroundings around, GLOBAL Record* record, const Turn* turn) {
  const Vector thrust = thrust_of(around, &record->cell);
  note_pair(record, thrust.x, thrust.y);
  tally(record, TALLY_THRUSTS, thrust.x != 0.0F);
  tally(record, TALLY_SIGNALS, turn->signalled != 0U);
  for (u32 s = 0; s < SLOTS; ++s) {
    note_pair(record, record->cell.hormones[s], record->cell.slots[s].held);
    note_real(record, record->links[s].target);
    tally(record, TALLY_FLEXES, record->links[s].driven != 0U);
  }
  note(record, (u32)turn->spent);
  note(record, turn->fate << 8 | record->cell.pc);
  note(record, steps_asleep(around.laws, &record->cell, turn, record->cell.full_radius));
}

RULE i32 breed(Surroundings around, GLOBAL Record* record, i32 energy, u32 now) {
  const Instruction birth = last_instruction(around, &record->cell);
  tally(record, is_fission(birth) ? TALLY_FISSIONS : TALLY_EGGS, true);
  note(record, placement_of(&record->cell, birth));
  const Inheritance shares = bear(around, &record->cell, &record->child, energy, 1, 2, now);
  note(record, (u32)shares.child);
  note(record, (u32)shares.spent);
  return shares.parent;
}

/// One cell lives by a random genome. When it dies, it starts again from an egg.
RULE void try_machine(GLOBAL const Stage* stage, GLOBAL Record* record, Dice* dice) {
  evolve_genome(stage, record, 12, dice);
  record->tallies[0] = 0;
  const Surroundings around = {&stage->laws, stage->catalogue, &record->genome,
                               record->code, record->links,    TRIAL_ORGANELLES};
  GLOBAL Cell* cell = &record->cell;
  blank_cell(&stage->laws, cell, 1, 0);
  i32 energy = 3000 * MILLI;
  for (u32 now = 1; now <= 400; ++now) {
    meddle(around, record, dice);
    const Build build = build_of(around, cell);
    note_pair(record, build.mass, cell->full_radius);
    energy += mouthful(around, cell, build.capacity - energy, TAG_BUBBLE, 50 * MILLI) - build.drain;
    Turn turn = begin_turn(around, cell, energy, now);
    if (is_dying(&turn)) {
      note(record, (u32)flesh_of(cell));
      blank_cell(&stage->laws, cell, 1, now);
      energy = 3000 * MILLI;
      continue;
    }
    if (turn.rebuilt) build_of(around, cell);
    take_inputs(stage, around, record, &turn, dice);
    end_turn(around, cell, &turn);
    note_outputs(around, record, &turn);
    energy = turn.fate == FATE_BREEDS ? breed(around, record, turn.energy, now) : turn.energy;
  }
}

RULES_END
#endif
