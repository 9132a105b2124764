// An input that reads the direction of the nearest target within its reach.
#pragma once
#include "ocean/physics/neighbours.h"
#include "ocean/physics/rock.h"
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Sense) {
  u32 target;
  float reach;
};

RULE BodySearch search_for(u32 target, Place from, float reach, i32 own_tag) {
  BodySearch search = {from, reach, TAG_FIRST_SPECIES, TAG_LAST_SPECIES, TAG_GONE};
  if (target == TARGET_STRANGER) search.except_tag = own_tag;
  if (target == TARGET_STRANGER || target == TARGET_ANY_CELL) return search;
  search.least_tag = own_tag;
  if (target == TARGET_BUBBLE) search.least_tag = TAG_BUBBLE;
  if (target == TARGET_CORPSE) search.least_tag = TAG_CORPSE;
  if (target == TARGET_STONE) search.least_tag = TAG_STONE;
  search.most_tag = search.least_tag;
  return search;
}

RULE Reading sense_read(SlotView self) {
  const SeaView* sea = self.sea;
  GLOBAL const Sense* sense = KEYS(Sense, self.organelle);
  const Place from = place_of(sea, self.row);
  const float reach = lesser(sense->reach, sea->laws->longest_sense);
  ++self.turn->sense_readings;
  if (sense->target == TARGET_ROCK) {
    const NearestWall rock = nearest_rock(sea->laws, sea->rock, from);
    const Reading reading = {rock.distance <= reach, bearing(-rock.away.x, -rock.away.y)};
    return reading;
  }
  const u32 found = nearest_body(sea, self.row,
                                 search_for(sense->target, from, reach, sea->bodies.tag[self.row]));
  return found == NO_HANDLE ? no_reading() : direction_to(sea, self.row, place_of(sea, found));
}

#ifdef DESCRIBE_ORGANELLES
inline OrganelleType sense_type() {
  return {.keys = {key(&Sense::target, target_parameter(TARGET_BUBBLE)),
                   power(&Sense::reach,
                         Parameter::number("reach", 16, 0, 160, "radii", "How far a sense sees."))},
          .costs = {.growth_cost = 0.5},
          .dot = palette::white,
          .vary = [](Organelle& sense,
                     Dice& dice) { set_key(sense, "target", roll_below(&dice, TARGETS)); },
          .entry_name =
              [](const Organelle& sense) {
                return "sense-" + target_names()[KEYS(Sense, &sense)->target];
              }};
}
#endif

RULES_END
