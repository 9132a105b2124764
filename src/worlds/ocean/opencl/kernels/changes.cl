// The changes that keep several parts of the sea in step, as `Sea` makes them on the host. A
// work-item changes only its own body, cell and links, and the count of links at their far ends.
#include "ocean/opencl/kernels/sums.cl"
#include "ocean/rules/encounter.h"
#include "ocean/rules/turn.h"

RULE u32 take_handle(GLOBAL Ring* ring, GLOBAL const u32* handles, u32 mask) {
  return handles[atomic_inc(&ring->taken) & mask];
}

RULE void give_handle(GLOBAL Ring* ring, GLOBAL u32* handles, u32 mask, u32 handle) {
  handles[atomic_inc(&ring->given) & mask] = handle;
}

RULE void put_thrust(const Sea* sea, u32 row, Vector thrust) {
  sea->bodies.thrust_x[row] = thrust.x;
  sea->bodies.thrust_y[row] = thrust.y;
}

RULE void refresh(const Sea* sea, u32 row) {
  GLOBAL Cell* cell = cell_at(sea, row);
  const Build build = build_of(surroundings(sea), cell);
  sea->bodies.mass[row] = build.mass;
  sea->bodies.drain[row] = build.drain;
  sea->bodies.capacity[row] = build.capacity;
  sea->bodies.traits[row] = build.traits;
  put_thrust(sea, row, thrust_of(surroundings(sea), cell));
}

/// Call after `tie` and `untie`.
RULE void chain_owned_links(const Sea* sea, u32 row) {
  GLOBAL const Cell* cell = cell_at(sea, row);
  u32 next = NO_HANDLE;
  for (int s = SLOTS - 1; s >= 0; --s) {
    if (cell->slots[s].link == NO_HANDLE) continue;
    sea->links[cell->slots[s].link].next_owned = next;
    next = cell->slots[s].link;
  }
  sea->bodies.first_link[row] = next;
  refresh(sea, row);
}

/// To the cell at `other_row`, or with NO_HANDLE to rock at `anchor`.
RULE void tie(const Sea* sea, u32 row, u32 s, u32 other_row, Place anchor) {
  const u32 handle =
      take_handle(&sea->progress->free_links, sea->free_links, sea->plan->link_ring_mask);
  const bool to_rock = other_row == NO_HANDLE;
  GLOBAL Slot* slot = &cell_at(sea, row)->slots[s];
  sea->links[handle] =
      new_link(sea->laws, &sea->plan->catalogue[slot->entry], sea->bodies.handle[row], s,
               to_rock ? NO_HANDLE : sea->bodies.handle[other_row], place_of(sea, row),
               to_rock ? anchor : place_of(sea, other_row));
  slot->link = handle;
  atomic_inc(&sea->bodies.links[row]);
  if (!to_rock) atomic_inc(&sea->bodies.links[other_row]);
}

/// It leaves `next_owned` as it was, so a walk along the chain may untie as it goes.
RULE void untie(const Sea* sea, u32 row, u32 handle) {
  GLOBAL Link* link = &sea->links[handle];
  GLOBAL Slot* slot = &cell_at(sea, row)->slots[link->slot];
  // The organelle may have been shed, or replaced by another.
  if (slot->link == handle) {
    const Reading unlinked = {false, 0.0F};
    slot->link = NO_HANDLE;
    note_reading(slot, unlinked);
  }
  atomic_dec(&sea->bodies.links[row]);
  if (link->other != NO_HANDLE) atomic_dec(&sea->bodies.links[far_row(sea, link)]);
  link->owner = NO_HANDLE;
  give_handle(&sea->progress->free_links, sea->free_links, sea->plan->link_ring_mask, handle);
}

#define FOR_EACH_OWNED_LINK(row, handle)                              \
  for (u32 handle = sea->bodies.first_link[row]; handle != NO_HANDLE; \
       handle = sea->links[handle].next_owned)

/// Fills a new row with a body that is no cell yet, and has no drain.
RULE void put_body(const Sea* sea, u32 row, u64 id, i32 tag, Place at, Vector velocity,
                   float radius) {
#define CLEAR_COLUMN(type, name) sea->bodies.name[row] = 0;
  BODY_COLUMNS(CLEAR_COLUMN)
  sea->bodies.tag[row] = tag;
  sea->bodies.id_low[row] = (u32)id;
  sea->bodies.id_high[row] = (u32)(id >> 32);
  sea->bodies.x[row] = at.x;
  sea->bodies.y[row] = at.y;
  sea->bodies.velocity_x[row] = velocity.x;
  sea->bodies.velocity_y[row] = velocity.y;
  sea->bodies.radius[row] = radius;
  sea->bodies.handle[row] = NO_HANDLE;
  sea->bodies.first_link[row] = NO_HANDLE;
  sea->bodies.wake[row] = now(sea) + 1U;
  sea->notes.force_x[row] = 0;
  sea->notes.force_y[row] = 0;
}
