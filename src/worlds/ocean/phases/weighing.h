// Gives each cell its `bulk` and `body_gape`, which decide what can bite it. Linked cells are
// gathered into groups by union-find. Which row leads a group depends on the order of the work, but
// its weight does not.
#pragma once
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

RULE i32 own_bulk(const SeaView* sea, u32 row) {
  return nearest_whole(sea->bodies.mass[row] * (float)BULK_SCALE);
}

RULE i32 own_gape(const SeaView* sea, u32 row) {
  GLOBAL const Cell* cell = cell_at(sea, row);
  const float inherited = now(sea) - cell->born < INFANCY ? cell->parent_gape : 0.0F;
  return nearest_whole(greater(cell->gape, inherited) * (float)BULK_SCALE);
}

RULE void start_group(const SeaView* sea, u32 row) {
  sea->scratch.leaders[row] = row;
  sea->bodies.bulk[row] = own_bulk(sea, row);
  sea->bodies.body_gape[row] = own_gape(sea, row);
}

/// Shortens the way for later calls as it goes.
RULE u32 leader_of(const SeaView* sea, u32 row) {
  GLOBAL u32* leaders = sea->scratch.leaders;
  for (u32 next = shared_load(&leaders[row]); next != row;) {
    const u32 after = shared_load(&leaders[next]);
    shared_min(&leaders[row], after);
    row = next;
    next = after;
  }
  return row;
}

RULE void join_groups(const SeaView* sea, u32 row) {
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    if (sea->links[handle].other == NO_HANDLE) continue;
    for (bool is_joined = false; !is_joined;) {
      const u32 one = leader_of(sea, row);
      const u32 other = leader_of(sea, sea->links[handle].other_row);
      const u32 later = one > other ? one : other;
      is_joined = one == other || shared_compare_exchange(&sea->scratch.leaders[later], later,
                                                          one + other - later) == later;
    }
  }
}

/// The sum holds 21 million plain cells, and wraps beyond that.
RULE void weigh_group(const SeaView* sea, u32 row) {
  const u32 leader = leader_of(sea, row);
  if (leader == row) return;
  add_to(&sea->bodies.bulk[leader], sea->bodies.bulk[row]);
  shared_max((GLOBAL u32*)&sea->bodies.body_gape[leader], (u32)sea->bodies.body_gape[row]);
}

RULE void take_group_weight(const SeaView* sea, u32 row) {
  const u32 leader = leader_of(sea, row);
  if (leader == row) return;
  sea->bodies.bulk[row] = sea->bodies.bulk[leader];
  sea->bodies.body_gape[row] = sea->bodies.body_gape[leader];
}

RULES_END
