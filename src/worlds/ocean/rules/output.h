// Output organelles: each acts on the first valid entry in its range of the prio table.
#ifndef BIOTOPE_OCEAN_RULES_OUTPUT_H
#define BIOTOPE_OCEAN_RULES_OUTPUT_H
#include "ocean/rules/input.h"
RULES_BEGIN(biotope::ocean)

/// The entry that an output would use, counted from 1, or 0 if none is valid.
RULE u32 chosen_prio(GLOBAL const Cell* cell, GLOBAL const Slot* output) {
  for (u32 n = output->first_prio; n != 0U && n <= output->last_prio; ++n) {
    const u32 source = cell->prios[n - 1U].source;
    if (source != 0U && has(&cell->slots[source - 1U], SLOT_VALID)) return n;
  }
  return 0;
}

RULE float prio_value(GLOBAL const Cell* cell, GLOBAL const PrioEntry* entry) {
  const float input = cell->slots[entry->source - 1].reading;
  const float value =
      settled(entry->multiplies != 0 ? input * entry->number : input + entry->number);
  if (entry->hormone == 0) return as_signal(value);
  const float hormone = cell->hormones[entry->hormone - 1];
  return as_signal(entry->multiplies != 0 ? value * hormone : value + hormone);
}

RULE bool can_act(GLOBAL const Slot* slot) {
  return slot->type != ORGANELLE_CONNECTION ||
         (slot->link != NO_HANDLE && has(slot, SLOT_MUSCLE | SLOT_NEURON_OUT));
}

RULE void flex(GLOBAL Link* link, float natural_length, float output, float reference) {
  const float ratio = reference == 0.0F ? (output > 0.0F ? 2.0F : 0.0F) : output / reference;
  link->target = settled(natural_length * within(ratio, 0.0F, 2.0F));
  link->driven = 1;
}

RULE void rest(Surroundings around, GLOBAL Slot* slot, Turn* turn) {
  if (has(slot, SLOT_BEATING)) turn->steered = true;
  mark(slot, SLOT_BEATING, false);
  if (slot->link != NO_HANDLE) hold(&around.links[slot->link]);
}

RULE void run_output(Surroundings around, GLOBAL Cell* cell, Turn* turn, u32 s) {
  GLOBAL Slot* slot = &cell->slots[s];
  if (turn->age < slot->output_due) return;
  GLOBAL const Organelle* organelle = &around.catalogue[slot->entry];
  const u32 chosen = can_act(slot) ? chosen_prio(cell, slot) : 0U;
  if (chosen == 0U || !afford(turn, organelle->use_cost)) {
    rest(around, slot, turn);
    return;
  }
  slot->output_due = turn->age + organelle->cooldown;
  slot->held = prio_value(cell, &cell->prios[chosen - 1U]);
  if (slot->type == ORGANELLE_FLAGELLUM) {
    mark(slot, SLOT_BEATING, true);
    turn->steered = true;
  } else if (slot->type == ORGANELLE_HORMONE) {
    cell->hormones[slot->hormone] = slot->held;
  } else {
    if (has(slot, SLOT_MUSCLE))
      flex(&around.links[slot->link], organelle->length, slot->held, slot->reference);
    if (has(slot, SLOT_NEURON_OUT)) turn->signalled |= 1U << s;
  }
}

/// The force of all the flagella that are beating.
RULE Vector thrust_of(Surroundings around, GLOBAL const Cell* cell) {
  Vector thrust = {0.0F, 0.0F};
  for (u32 s = 0; (cell->outputs >> s) != 0; ++s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (!has(slot, SLOT_BEATING)) continue;
    const Vector unit = heading(slot->held);
    thrust.x += unit.x * around.catalogue[slot->entry].force;
    thrust.y += unit.y * around.catalogue[slot->entry].force;
  }
  thrust.x = settled(within(thrust.x, -LARGEST_FORCE, LARGEST_FORCE));
  thrust.y = settled(within(thrust.y, -LARGEST_FORCE, LARGEST_FORCE));
  return thrust;
}

RULES_END
#endif
