// A link, and the energy that it carries. Its forces are in link_lanes.h.
#ifndef BIOTOPE_OCEAN_RULES_LINK_H
#define BIOTOPE_OCEAN_RULES_LINK_H
#include "ocean/rules/physics.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Link) {
  u32 owner;  ///< The handle of the cell whose organelle this is; NO_HANDLE once it is gone.
  u32 other;  ///< NO_HANDLE for rock.
  u32 slot;
  Place anchor;
  float length;
  float target;
  u32 driven;  ///< A muscle has set the target.

  // Copied from the catalogue.
  u32 rod;
  float strength;

  // Bookkeeping that is never saved or hashed.
  u32 owner_row;
  u32 other_row;
  u32 next_owned;
  u32 next_incoming;
  u64 unused;  ///< Fills the cache line.
};

/// A muscle with no output stays at the length that it has reached.
RULE void hold(GLOBAL Link* link) {
  if (link->driven != 0U) link->target = link->length;
}

RULE float distance_between(GLOBAL const Laws* laws, Place from, Place to) {
  return root(squared_length(way_between(laws, from.x, from.y, to.x, to.y)));
}

RULE Place halfway(Place from, Place to) {
  const Place middle = {from.x + (u32)((i32)(to.x - from.x) / 2),
                        from.y + (u32)((i32)(to.y - from.y) / 2)};
  return middle;
}

/// The energy that a link between kin brings its owner. Dividing by the number of links at each
/// end lets all of them act at once without overdrawing the giver or overfilling the taker.
RULE i32 carried_energy(GLOBAL const Laws* laws, i32 giver_energy, i32 giver_links, i32 taker_room,
                        i32 taker_links) {
  const i32 surplus = giver_energy - laws->link_reserve;
  // Most links are far from either limit, and dividing is slow.
  const i64 ample = (i64)laws->link_flow * greater_int(giver_links, taker_links);
  if (lesser_int(surplus, taker_room) >= ample) return laws->link_flow;
  return within_int(lesser_int(surplus / giver_links, taker_room / taker_links), 0,
                    laws->link_flow);
}

RULES_END
#endif
