// What a cell does to the things that it touches: eat, stab, join.
#ifndef BIOTOPE_OCEAN_RULES_ENCOUNTER_H
#define BIOTOPE_OCEAN_RULES_ENCOUNTER_H
#include "ocean/rules/growth.h"
#include "ocean/rules/rock.h"
RULES_BEGIN(biotope::ocean)

RULE bool eats(u32 traits, i32 food_tag) {
  return food_tag == ((traits & TRAIT_EATS_DEAD) != 0U ? TAG_CORPSE : TAG_BUBBLE);
}

/// What one step of eating takes. Of several mouths, the largest bites.
RULE i32 mouthful(Surroundings around, GLOBAL const Cell* cell, i32 room, i32 food_tag,
                  i32 food_energy) {
  const i32 most = within_int(room, 0, food_energy);
  if (food_tag != TAG_CORPSE) return most;
  i32 bite = 0;
  for (int s = 0; s < SLOTS; ++s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (is_grown(slot, ORGANELLE_EAT_DEAD))
      bite = greater_int(bite, around.catalogue[slot->entry].bite);
  }
  return lesser_int(bite, most);
}

RULE bool stabs(u32 traits, i32 tag, i32 other_tag) {
  return (traits & TRAIT_SPIKED) != 0U && tag != other_tag;
}
RULE i32 stab_damage(GLOBAL const Cell* attacker, GLOBAL const Cell* victim) {
  return greater_int(attacker->attack - victim->defence, 0);
}

RULE u32 seeking(bool are_kin) { return are_kin ? TRAIT_SEEKS_KIN : TRAIT_SEEKS_STRANGERS; }

RULE bool has_link_to(Surroundings around, GLOBAL const Cell* cell, u32 other) {
  for (int s = 0; s < SLOTS; ++s) {
    if (cell->slots[s].link != NO_HANDLE && around.links[cell->slots[s].link].other == other)
      return true;
  }
  return false;
}

/// The first free connection that would take hold of what is `sought` (a Trait), or SLOTS if none.
/// `other` is read only if it is kin.
RULE u32 willing_slot(Surroundings around, GLOBAL const Cell* cell, u32 sought,
                      GLOBAL const Cell* other) {
  for (u32 s = 0; s < SLOTS; ++s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (!is_grown(slot, ORGANELLE_CONNECTION) || slot->link != NO_HANDLE) continue;
    if ((sought_by(around.catalogue[slot->entry].target) & sought) == 0U) continue;
    const bool checks = sought == TRAIT_SEEKS_KIN && has(slot, SLOT_CHECK);
    if (!checks ||
        compare(other->hormones[slot->check_hormone], slot->check_comparison, slot->check_value))
      return s;
  }
  return SLOTS;
}

RULE bool is_touching_rock(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at,
                           float radius) {
  return nearest_rock(laws, field, at).distance <= radius + ROCK_TOUCH;
}

/// Where a cell takes hold of rock.
RULE Place anchor_near(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const Nearest rock = nearest_rock(laws, field, at);
  const float gap = greater(rock.distance, 0.0F);
  return shifted(laws, at, -rock.away.x * gap, -rock.away.y * gap);
}

/// A link in no chain yet, to the cell `other` at `to`, or with NO_HANDLE to rock there. It starts
/// with no strain and eases to its length, so that a long link does not snap at once.
RULE Link new_link(GLOBAL const Laws* laws, GLOBAL const Organelle* connection, u32 owner, u32 slot,
                   u32 other, Place from, Place to) {
  const Link link = {owner,
                     other,
                     slot,
                     {other == NO_HANDLE ? to.x : 0U, other == NO_HANDLE ? to.y : 0U},
                     lesser(distance_between(laws, from, to), LONGEST_LINK),
                     connection->length,
                     0,
                     connection->rod,
                     connection->strength,
                     NO_HANDLE,
                     NO_HANDLE,
                     NO_HANDLE,
                     NO_HANDLE,
                     0};
  return link;
}

RULES_END
#endif
