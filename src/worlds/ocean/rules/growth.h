// Growing and shedding organelles, and what the grown ones make of a cell.
#ifndef BIOTOPE_OCEAN_RULES_GROWTH_H
#define BIOTOPE_OCEAN_RULES_GROWTH_H
#include "ocean/rules/cell.h"
RULES_BEGIN(biotope::ocean)

enum { HEALING_INTERVAL = 10 };
/// A cell swells gently, so that it pushes its neighbours aside rather than bursting among them.
RULE_CONSTANT float SWELLING_RATE = 0.02F;

RULE void shed(GLOBAL Slot* slot, Turn* turn) {
  turn->spent += slot->paid / 2;
  turn->dropped_link = slot->link;
  turn->rebuilt = true;
  turn->steered = true;
  empty_slot(slot);
}

RULE void plant(GLOBAL Slot* slot, GLOBAL const Organelle* organelle, u32 entry) {
  slot->type = (u8)organelle->type;
  slot->entry = (u8)entry;
  mark(slot, SLOT_CHECK, organelle->check != 0U);
  mark(slot, SLOT_NEURON_OUT, organelle->neuron_out != 0U);
  mark(slot, SLOT_MUSCLE, organelle->muscle != 0U);
  slot->check_hormone = (u8)(organelle->check_hormone % SLOTS);
  slot->check_comparison = (u8)(organelle->check_comparison % COMPARISONS);
  slot->check_value = settled(organelle->check_value);
  slot->reference = settled(organelle->reference);
}

/// One step of the organelle under way. Half of what it is paid stays in the flesh.
RULE void develop(Surroundings around, GLOBAL Cell* cell, Turn* turn) {
  if (cell->growing == 0) return;
  GLOBAL Slot* slot = &cell->slots[cell->growing - 1];
  const i32 stored = slot->paid / 2;
  slot->paid += spend(turn, around.catalogue[slot->entry].growth_cost);
  turn->spent -= slot->paid / 2 - stored;
  if (turn->age < cell->dna_due) return;
  mark(slot, SLOT_GROWN, true);
  cell->growing = 0;
  turn->rebuilt = true;
}

RULE void heal(GLOBAL const Laws* laws, GLOBAL Cell* cell, Turn* turn) {
  if (cell->hp >= cell->max_hp || turn->age % HEALING_INTERVAL != 0U) return;
  const i32 healed = lesser_int(laws->healing * HEALING_INTERVAL, cell->max_hp - cell->hp);
  if (afford(turn, (i32)((i64)healed * laws->healing_cost / MILLI))) cell->hp += healed;
}

RULE float swollen(GLOBAL const Cell* cell, float radius) {
  return within(cell->full_radius, radius - SWELLING_RATE, radius + SWELLING_RATE);
}

RULE u32 sought_by(u32 target) {
  if (target == TARGET_ROCK) return TRAIT_SEEKS_ROCK;
  return target == TARGET_KIN ? TRAIT_SEEKS_KIN : TRAIT_SEEKS_KIN | TRAIT_SEEKS_STRANGERS;
}

/// Sums up the grown organelles, and notes in the cell the sums that only it needs.
RULE Build build_of(Surroundings around, GLOBAL Cell* cell) {
  Build build = {1.0F, around.laws->max_energy, around.laws->living_cost, 0};
  float radius = 1.0F;
  cell->inputs = 0;
  cell->outputs = 0;
  cell->max_hp = around.laws->max_hp;
  cell->attack = 0;
  cell->defence = 0;
  for (int s = 0; s < SLOTS; ++s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (!has(slot, SLOT_GROWN)) continue;
    GLOBAL const Organelle* organelle = &around.catalogue[slot->entry];
    if (is_input(slot->type)) cell->inputs |= (u8)(1 << s);
    if (is_output(slot->type) && slot->first_prio != 0) cell->outputs |= (u8)(1 << s);
    if (slot->type == ORGANELLE_EAT_DEAD) build.traits |= TRAIT_EATS_DEAD;
    if (slot->type == ORGANELLE_CONNECTION && slot->link == NO_HANDLE)
      build.traits |= sought_by(organelle->target);
    build.drain += organelle->upkeep;
    build.mass += organelle->extra_mass;
    build.capacity += organelle->extra_energy;
    radius += organelle->extra_radius;
    cell->max_hp += organelle->extra_hp;
    cell->attack += organelle->attack;
    cell->defence += organelle->defence;
  }
  if (cell->attack > 0) build.traits |= TRAIT_SPIKED;
  cell->full_radius = lesser(radius, LARGEST_RADIUS);
  cell->hp = lesser_int(cell->hp, cell->max_hp);
  return build;
}

RULES_END
#endif
