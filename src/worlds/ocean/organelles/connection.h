// A connection takes hold of a cell or rock that it touches, or keeps its cell's next child, and so
// makes a link. As an input it reads the link's direction. As an output it drives the link's
// muscle, and signals along it.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/physics/rock.h"
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Connection) {
  u32 target;
  u32 rod;
  float length;
  float strength;
  // The modifiers that it starts with. Instructions change them later, in the slot.
  u32 neuron_out;
  u32 muscle;
  float reference;
  u32 check;
  u32 check_hormone;
  u32 check_comparison;
  float check_value;
  u32 keeps_child;
  float sharing;
};

RULE void start_modifiers(SlotView self) {
  GLOBAL const Connection* keys = KEYS(Connection, self.organelle);
  mark(self.slot, SLOT_CHECK, keys->check != 0U);
  mark(self.slot, SLOT_NEURON_OUT, keys->neuron_out != 0U);
  mark(self.slot, SLOT_MUSCLE, keys->muscle != 0U);
  self.slot->check_hormone = (u8)(keys->check_hormone % SLOTS);
  self.slot->check_comparison = (u8)(keys->check_comparison % COMPARISONS);
  self.slot->check_value = settled(keys->check_value);
  self.slot->reference = settled(keys->reference);
}

/// Brings a link into line with its organelle's keys.
RULE void fit_link(GLOBAL Link* link, GLOBAL const Slot* slot, GLOBAL const Organelle* organelle) {
  link->rod = (u8)KEYS(Connection, organelle)->rod;
  link->sharing = KEYS(Connection, organelle)->sharing;
  link->strength = KEYS(Connection, organelle)->strength * size_factor(size_of(slot, organelle));
  if (link->driven == 0U) link->target = KEYS(Connection, organelle)->length;
}

/// The instructions `check`, `neuron-out` and `muscle`.
RULE void run_modifier(SlotView self, u32 opcode, Instruction modifier) {
  GLOBAL Slot* slot = self.slot;
  if (slot->type != ORGANELLE_CONNECTION) return;
  const bool on = !has_flag(modifier, FLAG_OFF);
  if (opcode == OP_NEURON_OUT) mark(slot, SLOT_NEURON_OUT, on);
  if (opcode == OP_CHECK) {
    mark(slot, SLOT_CHECK, on);
    slot->check_hormone = modifier.hormone % SLOTS;
    slot->check_comparison = modifier.mode % COMPARISONS;
    slot->check_value = as_constant(modifier.value);
  }
  if (opcode == OP_MUSCLE) {
    mark(slot, SLOT_MUSCLE, on);
    slot->reference = as_constant(modifier.value);
    if (on || slot->link == NO_HANDLE) return;
    self.sea->links[slot->link].driven = 0;
    fit_link(&self.sea->links[slot->link], slot, self.organelle);
  }
}

/// The traits of a cell whose connection is free.
RULE u32 sought_by(GLOBAL const Organelle* organelle) {
  const u32 target = KEYS(Connection, organelle)->target;
  if (KEYS(Connection, organelle)->keeps_child != 0U) return 0;
  if (target == TARGET_ROCK) return TRAIT_SEEKS_ROCK;
  return target == TARGET_KIN ? TRAIT_SEEKS_KIN : TRAIT_SEEKS_KIN | TRAIT_SEEKS_STRANGERS;
}

RULE void connection_build(SlotView self, CellBuild* build) {
  if (self.slot->link == NO_HANDLE) build->traits |= sought_by(self.organelle);
}

/// The trait of a cell that could link to `other`, which is a cell's row or ROCK_ROW.
RULE u32 trait_to_hold(const SeaView* sea, u32 row, u32 other) {
  if (other == ROCK_ROW) return TRAIT_SEEKS_ROCK;
  return are_kin(sea, row, other) ? TRAIT_SEEKS_KIN : TRAIT_SEEKS_STRANGERS;
}

/// The first free connection that would take hold of `other`, or SLOTS if there is none.
RULE u32 willing_slot(const SeaView* sea, u32 row, u32 other) {
  const u32 sought = trait_to_hold(sea, row, other);
  for (u32 s = 0; s < SLOTS; ++s) {
    GLOBAL const Slot* slot = &cell_at(sea, row)->slots[s];
    if (!is_grown(slot, ORGANELLE_CONNECTION) || slot->link != NO_HANDLE) continue;
    if ((sought_by(&sea->catalogue[slot->entry]) & sought) == 0U) continue;
    if (sought != TRAIT_SEEKS_KIN || !has(slot, SLOT_CHECK) ||
        compare(cell_at(sea, other)->hormones[slot->check_hormone], slot->check_comparison,
                slot->check_value))
      return s;
  }
  return SLOTS;
}

/// The first free connection that would keep a cell's next child, or SLOTS if there is none.
RULE u32 keeping_slot(const SeaView* sea, GLOBAL const Cell* cell) {
  for (u32 s = 0; s < SLOTS; ++s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (is_grown(slot, ORGANELLE_CONNECTION) && slot->link == NO_HANDLE &&
        KEYS(Connection, &sea->catalogue[slot->entry])->keeps_child != 0U)
      return s;
  }
  return SLOTS;
}

RULE bool owns_link_to(const SeaView* sea, u32 row, u32 other) {
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    if (sea->links[handle].other == sea->bodies.handle[other]) return true;
  }
  return false;
}

RULE void connection_touch(const SeaView* sea, u32 row, u32 other) {
  if ((sea->bodies.traits[row] & trait_to_hold(sea, row, other)) != 0U &&
      is_cell(sea->bodies.tag[other]) && !owns_link_to(sea, row, other) &&
      !owns_link_to(sea, other, row) && willing_slot(sea, row, other) < SLOTS)
    claim_partner(sea, row, other);
}

/// Runs in each step for every body that seeks rock, and perhaps for others.
RULE void reach_for_rock(const SeaView* sea, u32 row) {
  if ((sea->bodies.traits[row] & TRAIT_SEEKS_ROCK) != 0U &&
      rock_distance(sea->laws, sea->rock, place_of(sea, row)) <=
          sea->bodies.radius[row] + ROCK_TOUCH)
    claim_partner(sea, row, ROCK_ROW);
}

RULE Reading connection_read(SlotView self) {
  if (self.slot->link == NO_HANDLE) return no_reading();
  return direction_to(self.sea, self.row, far_end(self.sea, &self.sea->links[self.slot->link]));
}

RULE void connection_act(SlotView self) {
  GLOBAL Link* link = &self.sea->links[self.slot->link];
  const float output = self.slot->held;
  if (has(self.slot, SLOT_MUSCLE)) {
    const float reference = self.slot->reference;
    const float ratio = reference == 0.0F ? (output > 0.0F ? 2.0F : 0.0F) : output / reference;
    link->target = settled(KEYS(Connection, self.organelle)->length * within(ratio, 0.0F, 2.0F));
    link->driven = 1;
  }
  if (has(self.slot, SLOT_NEURON_OUT) && link->other != NO_HANDLE &&
      are_kin(self.sea, self.row, link->other_row))
    send_signal(self.sea, link->other_row, output);
}

/// A muscle with no output stays at the length that it has reached.
RULE void hold_muscle(SlotView self) {
  if (self.slot->link == NO_HANDLE) return;
  GLOBAL Link* link = &self.sea->links[self.slot->link];
  if (link->driven != 0U) link->target = link->length;
}

#ifdef DESCRIBE_ORGANELLES
inline std::vector<OwnKey> connection_keys() {
  using C = Connection;
  using P = Parameter;
  const double most = LARGEST_CONSTANT;
  return {
      key(&C::target, target_parameter(TARGET_KIN))
          .only({TARGET_KIN, TARGET_ANY_CELL, TARGET_ROCK}),
      key(&C::rod,
          P::flag("rod", true,
                  "A rod pushes and pulls; otherwise the link is a rope, and only pulls.")),
      key(&C::length, P::number("length", 3, 0.5, 16, "radii", "A link's length at rest.")),
      power(&C::strength,
            P::number("strength", 0.5, 0.001, 2, "force", "The force that breaks a link.")),
      key(&C::neuron_out,
          P::flag("neuron_out", false, "The connection starts with the neuron-out modifier on.")),
      key(&C::muscle,
          P::flag("muscle", false, "The connection starts with the muscle modifier on.")),
      key(&C::reference, P::number("reference", 1, -most, most, "",
                                   "The output that gives a muscle its own length.")),
      key(&C::check, P::flag("check", false, "The connection starts with the hormone check on.")),
      key(&C::check_hormone,
          P::whole("check_hormone", 1, 1, SLOTS, "", "The other cell's hormone that is checked."))
          .counted_from_one(),
      key(&C::check_comparison, P::choice("check_comparison", {"less", "greater", "equal"},
                                          "How that hormone must compare with check_value.")),
      key(&C::check_value,
          P::number("check_value", 0, -most, most, "", "What that hormone is compared with.")),
      key(&C::keeps_child, P::flag("keeps_child", false,
                                   "The connection keeps its cell's next child, and takes hold of "
                                   "nothing that it touches."))
          .with_default(),
      key(&C::sharing,
          P::number("sharing", 0, 0, 0.1, "",
                    "Above 0, energy flows from the richer cell to the poorer, by this share of "
                    "the difference in each step. At 0 it flows to the owner."))
          .with_default()};
}

inline std::string connection_state(const InspectedSlot& seen) {
  const Slot& slot = seen.slot;
  std::string text = "free";
  if (seen.link != nullptr) {
    text = seen.held_cell == 0 ? "holds rock" : fmt::format("holds cell {}", seen.held_cell);
    text += ", length " + rounded(seen.link->length);
  }
  if (has(&slot, SLOT_MUSCLE)) text += ", muscle " + rounded(slot.reference);
  if (has(&slot, SLOT_NEURON_OUT)) text += ", neuron-out";
  if (!has(&slot, SLOT_CHECK)) return text;
  return fmt::format("{}, check hormone {} {} {}", text, slot.check_hormone + 1,
                     "<>="[slot.check_comparison], rounded(slot.check_value));
}

inline void vary_connection(Organelle& connection, Dice& dice) {
  constexpr std::array targets = {TARGET_KIN, TARGET_KIN, TARGET_ANY_CELL, TARGET_ROCK};
  set_key(connection, "target", targets.at(roll_below(&dice, targets.size())));
  organelle_key("length").scale(connection, 0.75F + roll_unit(&dice));
  set_key(connection, "rod", roll_chance(&dice, 0.75F) ? 1 : 0);
  set_key(connection, "neuron_out", roll_chance(&dice, 0.25F) ? 1 : 0);
  set_key(connection, "muscle", roll_chance(&dice, 0.25F) ? 1 : 0);
}

inline OrganelleType connection_type() {
  return {.keys = connection_keys(),
          .costs = {.growth_cost = 0.5},
          .dot = Colour::hex(0x8FA3B8),
          .state = connection_state,
          .vary = vary_connection,
          .entry_name = [](const Organelle& connection) {
            const Connection* keys = KEYS(Connection, &connection);
            return (keys->rod != 0 ? "connect-" : "rope-") + target_names()[keys->target];
          }};
}
#endif

RULES_END
