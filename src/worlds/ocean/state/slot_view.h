// What an organelle's functions are given: a cell's build, its turn, and one of its slots.
#pragma once
#include "ocean/state/effects.h"
RULES_BEGIN(biotope::ocean)

/// A cell's traits are kept beside its body, to spare a look inside. The low bits tell which types
/// of organelle it has grown (see `trait_of`), and these come above them.
enum Trait {
  TRAIT_REFUSES_BUBBLES = 1 << 27,
  TRAIT_SEEKS_KIN = 1 << 28,
  TRAIT_SEEKS_STRANGERS = 1 << 29,
  TRAIT_SEEKS_ROCK = 1 << 30
};

RULE u32 trait_of(u32 type) { return 1U << type; }

/// What its grown organelles make of a cell. Energy and hit points are in thousandths.
RULE_STRUCT(CellBuild) {
  float mass;
  float radius;
  i32 capacity;
  i32 drain;
  i32 max_hp;
  i32 attack;
  i32 defence;
  i32 bite;  ///< The most that it takes from a corpse in a step.
  u32 traits;
  float gape;
  i32 grazing;  ///< The thousandths of a bubble that it gains.
};

/// One body's turn in one step.
RULE_STRUCT(Turn) {
  u32 age;
  i32 energy;
  i32 spent;  ///< Energy that has left the world.
  u32 fate;
  u32 sense_readings;
  bool needs_rebuilding;
  bool has_steered;  ///< Its thrust may have changed.
  bool has_swollen;
  bool is_short_of_energy;
};

/// Pays what it can of something that cannot be declined, and says how much that was.
RULE i32 spend(Turn* turn, i32 cost) {
  const i32 paid = lesser_int(cost, turn->energy);
  turn->energy -= paid;
  turn->spent += paid;
  return paid;
}

/// Pays in full and lives on, or does without.
RULE bool afford(Turn* turn, i32 cost) {
  if (turn->energy <= cost) {
    turn->is_short_of_energy = true;
    return false;
  }
  spend(turn, cost);
  return true;
}

/// One organelle at work in one cell.
RULE_STRUCT(SlotView) {
  const SeaView* sea;
  u32 row;
  GLOBAL Cell* cell;
  GLOBAL Slot* slot;
  GLOBAL const Organelle* organelle;  ///< Its entry in the catalogue.
  Turn* turn;                         ///< Null outside the cell's own turn.
};

/// A key that is a `power`, at the size that this organelle has grown to.
RULE i32 sized(SlotView self, i32 amount) {
  return part_of_amount(amount, size_of(self.slot, self.organelle));
}
RULE float sized_real(SlotView self, float amount) {
  return settled(amount * size_factor(size_of(self.slot, self.organelle)));
}
/// It goes with the square of the size, as a flagellum's work does, and the area that a sense
/// covers.
RULE i32 use_cost(SlotView self) { return sized(self, sized(self, self.organelle->use_cost)); }

RULE SlotView slot_view(const SeaView* sea, u32 row, GLOBAL Cell* cell, u32 s, Turn* turn) {
  const SlotView view = {sea, row, cell, &cell->slots[s], &sea->catalogue[cell->slots[s].entry],
                         turn};
  return view;
}

RULES_END
