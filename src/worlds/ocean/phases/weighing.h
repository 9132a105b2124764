// Gives each cell its `bulk` and `body_gape`, which decide what can bite it.
#pragma once
#include "ocean/rules/groups.h"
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

RULE void join_groups(const SeaView* sea, u32 row) {
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    if (sea->links[handle].other != NO_HANDLE)
      join_rows(sea->scratch.leaders, row, sea->links[handle].other_row);
  }
}

/// The sum holds 21 million plain cells, and wraps beyond that.
RULE void weigh_group(const SeaView* sea, u32 row) {
  const u32 leader = leader_of(sea->scratch.leaders, row);
  if (leader == row) return;
  add_to(&sea->bodies.bulk[leader], sea->bodies.bulk[row]);
  shared_max((GLOBAL u32*)&sea->bodies.body_gape[leader], (u32)sea->bodies.body_gape[row]);
}

RULE void take_group_weight(const SeaView* sea, u32 row) {
  const u32 leader = leader_of(sea->scratch.leaders, row);
  if (leader == row) return;
  sea->bodies.bulk[row] = sea->bodies.bulk[leader];
  sea->bodies.body_gape[row] = sea->bodies.body_gape[leader];
}

RULES_END
