// Growing and shedding organelles, and what the grown ones make of a cell.
#pragma once
#include "ocean/rules/organelle_hooks.h"
RULES_BEGIN(biotope::ocean)

/// All in steps.
enum { HEALING_INTERVAL = 10, GROWTH_INSTALMENT = 10, LONGEST_WAIT = 20 };
/// A cell swells gently, so that it pushes its neighbours aside rather than bursting among them.
RULE_CONSTANT float SWELLING_RATE = 0.02F;

RULE void shed(SlotView self) {
  self.turn->spent += self.slot->paid / 2;
  if (self.slot->link != NO_HANDLE) cut_link(self.sea, self.slot->link);
  self.turn->needs_rebuilding = true;
  empty_slot(self.slot);
}

/// Starts to grow `self.organelle`, which is this entry of the catalogue, in the empty slot `s`.
RULE void start_growing(SlotView self, u32 s, u32 entry, i32 size) {
  self.slot->type = (u8)self.organelle->type;
  self.slot->entry = (u8)entry;
  self.slot->size = size;
  if (self.slot->type == ORGANELLE_CONNECTION) start_modifiers(self);
  if (self.slot->type == ORGANELLE_SENSE) wire_sense(self, s);
}

/// For each step of its development.
RULE i32 growth_cost(const SeaView* sea, GLOBAL const Slot* slot) {
  GLOBAL const Organelle* organelle = &sea->catalogue[slot->entry];
  return part_of_amount(organelle->growth_cost, size_of(slot, organelle));
}

RULE bool has_rhythm(GLOBAL const Slot* slot) {
  return slot->type == ORGANELLE_SENSE || slot->type == ORGANELLE_FLAGELLUM;
}

/// A new sense or flagellum waits for another that has the same cooldown, if that is soon due. The
/// cell then acts on fresh readings, and needs fewer turns.
RULE void fall_into_step(const SeaView* sea, GLOBAL const Cell* cell, GLOBAL Slot* slot, u32 age) {
  for (u32 s = 0; s < SLOTS && has_rhythm(slot); ++s) {
    GLOBAL const Slot* other = &cell->slots[s];
    const u32 due = other->type == ORGANELLE_SENSE ? other->input_due : other->output_due;
    if (has(other, SLOT_GROWN) && has_rhythm(other) && due - age <= LONGEST_WAIT &&
        sea->catalogue[other->entry].cooldown == sea->catalogue[slot->entry].cooldown) {
      *(slot->type == ORGANELLE_SENSE ? &slot->input_due : &slot->output_due) = due;
      return;
    }
  }
}

/// The organelle under way is paid for in instalments, of which the last ends its growth. Half of
/// what it is paid stays in the flesh.
RULE void develop(const SeaView* sea, GLOBAL Cell* cell, Turn* turn) {
  if (cell->growing == 0) return;
  const i32 steps_left = greater_int((i32)(cell->dna_due - turn->age), 0);
  if (steps_left % GROWTH_INSTALMENT != 0) return;
  GLOBAL Slot* slot = &cell->slots[cell->growing - 1];
  const i32 steps =
      within_int((i32)sea->catalogue[slot->entry].growth_steps - steps_left, 0, GROWTH_INSTALMENT);
  const i32 stored = slot->paid / 2;
  slot->paid += spend(turn, growth_cost(sea, slot) * steps);
  turn->spent -= slot->paid / 2 - stored;
  if (steps_left > 0) return;
  fall_into_step(sea, cell, slot, turn->age);
  mark(slot, SLOT_GROWN, true);
  cell->growing = 0;
  turn->needs_rebuilding = true;
}

RULE void heal(GLOBAL const Laws* laws, GLOBAL Cell* cell, Turn* turn) {
  if (cell->hp >= cell->max_hp || turn->age % HEALING_INTERVAL != 0U) return;
  const i32 healed = lesser_int(laws->healing * HEALING_INTERVAL, cell->max_hp - cell->hp);
  if (afford(turn, (i32)((i64)healed * laws->healing_cost / MILLI))) cell->hp += healed;
}

/// Works out again all that a cell's grown organelles make of it.
RULE void rebuild(const SeaView* sea, u32 row) {
  GLOBAL const Laws* laws = sea->laws;
  GLOBAL Cell* cell = cell_at(sea, row);
  CellBuild build = {1.0F, 1.0F, laws->max_energy, laws->living_cost, laws->max_hp, 0, 0, 0, 0,
                     0.0F, MILLI};
  cell->inputs = 0;
  cell->outputs = 0;
  for (u32 s = 0; s < SLOTS; ++s) {
    if (!has(&cell->slots[s], SLOT_GROWN)) continue;
    const SlotView self = slot_view(sea, row, cell, s, 0);
    if (is_input(self.slot->type)) cell->inputs |= (u8)(1U << s);
    if (is_output(self.slot->type) && (self.slot->first_prio != 0 || tumbles(self)))
      cell->outputs |= (u8)(1U << s);
    build.traits |= trait_of(self.slot->type);
    build.drain += sized(self, self.organelle->upkeep);
    organelle_build(self, &build);
  }
  cell->max_hp = build.max_hp;
  cell->hp = lesser_int(cell->hp, build.max_hp);
  cell->attack = build.attack;
  cell->defence = build.defence;
  cell->bite = build.bite;
  cell->gape = build.gape;
  cell->grazing = (i16)build.grazing;
  const bool has_senses = (build.traits & trait_of(ORGANELLE_SENSE)) != 0U;
  if (!has_senses) cell->food_seen = 0;
  if (!has_senses || !is_armed(cell)) cell->prey_seen = 0;
  cell->full_radius = lesser(build.radius, LARGEST_RADIUS);
  sea->bodies.mass[row] = build.mass;
  sea->bodies.drain[row] = build.drain;
  sea->bodies.capacity[row] = build.capacity;
  sea->bodies.traits[row] = build.traits;
  update_thrust(sea, row, cell);
}

RULES_END
