// Eggs and fission.
#ifndef BIOTOPE_OCEAN_RULES_BIRTH_H
#define BIOTOPE_OCEAN_RULES_BIRTH_H
#include "ocean/rules/input.h"
#include "ocean/rules/machine.h"
RULES_BEGIN(biotope::ocean)

RULE bool is_fission(Instruction birth) { return birth.opcode % OPCODES == OP_FISSION; }

RULE i32 full_cost(Surroundings around, GLOBAL const Slot* slot) {
  if (slot->type == ORGANELLE_NONE) return 0;
  return around.catalogue[slot->entry].growth_cost *
         (i32)around.catalogue[slot->entry].growth_steps;
}

RULE i32 birth_cost(Surroundings around, GLOBAL const Cell* parent, Instruction birth) {
  i32 cost = around.laws->body_charge +
             around.laws->copy_cost * (i32)around.genomes[parent->genome].length;
  if (!is_fission(birth)) return cost + around.laws->egg_energy;
  for (int s = 0; s < SLOTS; ++s) cost += full_cost(around, &parent->slots[s]);
  return cost;
}

/// The mode that will really be used, given what the named slot holds.
RULE u32 placement_of(GLOBAL const Cell* parent, Instruction birth) {
  GLOBAL const Slot* slot = &parent->slots[birth.slot % SLOTS];
  const u32 mode = birth.mode % (is_fission(birth) ? PLACEMENTS : PLACE_CHAIN);
  if (!is_grown(slot, ORGANELLE_CONNECTION)) return PLACE_ABSOLUTE;
  if (slot->link != NO_HANDLE) return mode == PLACE_CONNECT ? (u32)PLACE_ABSOLUTE : mode;
  return mode == PLACE_ABSOLUTE || mode == PLACE_RELATIVE ? PLACE_ABSOLUTE : PLACE_CONNECT;
}

/// Where a child appears: beside its parent, or on top of it if rock or the surface is in the way.
RULE Place cradle(GLOBAL const Laws* laws, GLOBAL const i16* field, Place parent, float turns,
                  float distance) {
  const Vector unit = heading(turns);
  Place at = parent;
  for (int quarter = 1; quarter <= 4; ++quarter) {
    const float part = distance * 0.25F * (float)quarter;
    const Place further = shifted(laws, parent, unit.x * part, unit.y * part);
    const bool in_air =
        laws->wraps_y == 0U && altitude(laws, further.y) > laws->height - SMALLEST_RADIUS;
    if (in_air || nearest_rock(laws, field, further).distance < SMALLEST_RADIUS) break;
    at = further;
  }
  return at;
}

/// The link that a birth's direction is measured from, or NO_HANDLE.
RULE u32 guiding_link(GLOBAL const Cell* parent, Instruction birth) {
  if (placement_of(parent, birth) != PLACE_RELATIVE) return NO_HANDLE;
  return parent->slots[birth.slot % SLOTS].link;
}

RULE float child_radius(Instruction birth, float parent_radius) {
  return is_fission(birth) ? parent_radius : 1.0F;
}

/// `guide` is the direction of the `guiding_link`, or 0.
RULE Place place_for_child(GLOBAL const Laws* laws, GLOBAL const i16* field, Instruction birth,
                           Place parent, float radius, float guide) {
  return cradle(laws, field, parent, as_constant(birth.value) + guide,
                radius + child_radius(birth, radius));
}

/// Every cell of the census square at a place is this near to it. A square is a little wider than
/// CENSUS_SIDE where that does not divide the sea.
RULE float census_reach() { return 1.125F * CENSUS_SIDE; }

/// The first roll of a parent's dice for heredity.
RULE bool child_mutates(GLOBAL const Laws* laws, Instruction birth, Dice* dice) {
  return roll_chance(dice, is_fission(birth) ? laws->fission_mutation : laws->egg_mutation);
}

/// A cell with nothing in it, as a founder or an egg starts.
RULE void blank_cell(GLOBAL const Laws* laws, GLOBAL Cell* cell, u64 id, u32 now) {
  const PrioEntry no_prio = {0, 0, 0, 0, 0.0F};
  const IfEntry no_if = {0, 0, 0, 0, 0.0F, 0.0F};
  cell->parent = 0;
  cell->organism = id;
  cell->generation = 0;
  cell->born = now;
  cell->dna_due = 0;
  cell->hp = laws->max_hp;
  cell->body_charge = laws->body_charge;
  cell->first_incoming = NO_HANDLE;
  cell->pc = 0;
  cell->growing = 0;
  for (int s = 0; s < SLOTS; ++s) {
    cell->prios[s] = no_prio;
    empty_slot(&cell->slots[s]);
    cell->hormones[s] = 0.0F;
    cell->ifs[s] = no_if;
  }
}

RULE void divide(Surroundings around, GLOBAL Cell* parent, GLOBAL Cell* child, Instruction birth) {
  *child = *parent;
  child->hp = parent->hp / 2;
  parent->hp -= child->hp;
  child->body_charge = around.laws->body_charge;
  child->first_incoming = NO_HANDLE;
  for (int s = 0; s < SLOTS; ++s) {
    GLOBAL Slot* slot = &child->slots[s];
    const Reading unlinked = {false, 0.0F};
    slot->paid = full_cost(around, slot);
    slot->link = NO_HANDLE;
    if (slot->type == ORGANELLE_CONNECTION) note_reading(slot, unlinked);
  }
  GLOBAL float* level = &child->hormones[birth.hormone % SLOTS];
  if (flagged(birth, FLAG_HORMONE)) *level = as_signal(*level * as_constant(birth.second));
}

/// How a birth leaves the energy that the parent had.
RULE_STRUCT(Inheritance) {
  i32 parent;
  i32 child;
  i32 spent;
};

RULE Inheritance bear(Surroundings around, GLOBAL Cell* parent, GLOBAL Cell* child, i32 energy,
                      u64 parent_id, u64 child_id, u32 now) {
  const Instruction birth = last_instruction(around, parent);
  Inheritance shares = {energy - birth_cost(around, parent, birth), around.laws->egg_energy, 0};
  parent->dna_due = now - parent->born + around.laws->birth_steps;
  if (is_fission(birth)) {
    divide(around, parent, child, birth);
    shares.child = shares.parent / 2;
    shares.parent -= shares.child;
  } else {
    blank_cell(around.laws, child, child_id, now);
  }
  child->parent = parent_id;
  child->generation = parent->generation + 1U;
  child->genome = parent->genome;
  shares.spent = energy - shares.parent - shares.child - flesh_of(child);
  return shares;
}

RULES_END
#endif
