// Input organelles: each takes a reading when its cooldown is over, and holds it until the next.
#ifndef BIOTOPE_OCEAN_RULES_INPUT_H
#define BIOTOPE_OCEAN_RULES_INPUT_H
#include "ocean/rules/cell.h"
#include "ocean/rules/rock.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Reading) {
  bool valid;
  float value;
};

/// What a sense asks of the sea: the nearest other body within reach whose tag lies in a range.
/// Of two equally near, it takes the one with the lower id.
RULE_STRUCT(Search) {
  Place from;
  float reach;
  i32 least_tag;
  i32 most_tag;
  i32 except_tag;
};

RULE bool matches(Search search, i32 tag) {
  return tag >= search.least_tag && tag <= search.most_tag && tag != search.except_tag;
}

RULE float reach_of(GLOBAL const Laws* laws, GLOBAL const Organelle* sense) {
  return lesser(sense->reach, laws->longest_sense);
}

RULE Search search_for(GLOBAL const Laws* laws, GLOBAL const Organelle* sense, Place from,
                       i32 own_tag) {
  Search search = {from, reach_of(laws, sense), TAG_FIRST_SPECIES, TAG_LAST_SPECIES, TAG_GONE};
  if (sense->target == TARGET_STRANGER) search.except_tag = own_tag;
  if (sense->target == TARGET_STRANGER || sense->target == TARGET_ANY_CELL) return search;
  search.least_tag = own_tag;
  if (sense->target == TARGET_BUBBLE) search.least_tag = TAG_BUBBLE;
  if (sense->target == TARGET_CORPSE) search.least_tag = TAG_CORPSE;
  if (sense->target == TARGET_STONE) search.least_tag = TAG_STONE;
  search.most_tag = search.least_tag;
  return search;
}

RULE Reading direction_to(GLOBAL const Laws* laws, Place from, Place to) {
  const Vector way = offset(laws, from, to);
  const Reading reading = {true, bearing(way.x, way.y)};
  return reading;
}

RULE Reading sense_rock(GLOBAL const Laws* laws, GLOBAL const i16* field,
                        GLOBAL const Organelle* sense, Place from) {
  const Nearest rock = nearest_rock(laws, field, from);
  const Reading reading = {rock.distance <= reach_of(laws, sense),
                           bearing(-rock.away.x, -rock.away.y)};
  return reading;
}

/// Reads a hormone organelle or a neuron-in, which need nothing from outside the cell.
RULE Reading read_within(GLOBAL Cell* cell, GLOBAL Slot* slot) {
  Reading reading = {true, cell->hormones[slot->hormone]};
  if (slot->type == ORGANELLE_HORMONE) return reading;
  reading.valid = has(slot, SLOT_ARRIVED);
  reading.value = slot->held;
  slot->held = 0.0F;
  mark(slot, SLOT_ARRIVED, false);
  return reading;
}

/// Pays for a reading if one is due. The caller then takes it and passes it to `note_reading`.
RULE bool begin_reading(Surroundings around, GLOBAL Slot* slot, Turn* turn) {
  if (turn->age < slot->input_due) return false;
  GLOBAL const Organelle* organelle = &around.catalogue[slot->entry];
  if (!afford(turn, organelle->use_cost)) return false;
  slot->input_due = turn->age + organelle->cooldown;
  return true;
}

RULE void note_reading(GLOBAL Slot* slot, Reading reading) {
  mark(slot, SLOT_VALID, reading.valid);
  slot->reading = reading.valid ? reading.value : 0.0F;
}

RULE i64 fixed_signal(float signal) { return (i64)(i32)(signal * SIGNAL_SCALE); }

/// Hands a cell the sum of all that its kin sent it in one step.
RULE void receive(GLOBAL Cell* cell, i64 signals) {
  const i64 most = fixed_signal(2.0F * LARGEST_SIGNAL);
  const float sum = (float)(i32)(signals < -most ? -most : (signals > most ? most : signals)) *
                    (1.0F / SIGNAL_SCALE);
  for (int s = 0; s < SLOTS; ++s) {
    GLOBAL Slot* slot = &cell->slots[s];
    if (!is_grown(slot, ORGANELLE_NEURON_IN)) continue;
    slot->held = as_signal(slot->held + sum);
    mark(slot, SLOT_ARRIVED, true);
  }
}

RULES_END
#endif
