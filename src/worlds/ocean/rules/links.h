// Tying and untying links. Only a link's owner does either, so any number of cells may be at it at
// once. It calls `chain_owned_links` afterwards.
#pragma once
#include "ocean/rules/growth.h"
RULES_BEGIN(biotope::ocean)

RULE void chain_owned_links(const SeaView* sea, u32 row) {
  GLOBAL const Cell* cell = cell_at(sea, row);
  u32 next = NO_HANDLE;
  for (int s = SLOTS - 1; s >= 0; --s) {
    if (cell->slots[s].link == NO_HANDLE) continue;
    sea->links[cell->slots[s].link].next_owned = next;
    next = cell->slots[s].link;
  }
  sea->bodies.first_link[row] = next;
  rebuild(sea, row);
}

RULE void chain_incoming_link(const SeaView* sea, u32 handle) {
  GLOBAL Link* link = &sea->links[handle];
  if (link->other != NO_HANDLE)
    link->next_incoming = shared_exchange(&sea->bodies.first_incoming[link->other_row], handle);
}

/// Links a cell's free connection to the cell at `other_row`, or with NO_HANDLE to rock at
/// `anchor`. The link starts with no strain and eases to its length, so that a long one does not
/// snap at once.
RULE u32 tie(const SeaView* sea, u32 row, u32 s, u32 other_row, Place anchor) {
  const u32 handle = take_link_handle(sea);
  GLOBAL Slot* slot = &cell_at(sea, row)->slots[s];
  GLOBAL Link* record = &sea->links[handle];
  LINK_FIELDS(RESET_FIELD)
  record->owner = sea->bodies.handle[row];
  record->owner_row = row;
  record->slot = s;
  if (other_row == NO_HANDLE) {
    record->anchor_x = anchor.x;
    record->anchor_y = anchor.y;
  } else {
    record->other = sea->bodies.handle[other_row];
    record->other_row = other_row;
    add_to(&sea->bodies.links[other_row], 1);
  }
  record->length =
      lesser(distance_between(sea->laws, place_of(sea, row), far_end(sea, record)), LONGEST_LINK);
  fit_link(record, slot, &sea->catalogue[slot->entry]);
  chain_incoming_link(sea, handle);
  add_to(&sea->bodies.links[row], 1);
  slot->link = handle;
  return handle;
}

/// It leaves the chains as they are, so a walk along one may untie as it goes.
RULE void untie(const SeaView* sea, u32 handle) {
  GLOBAL Link* link = &sea->links[handle];
  GLOBAL Slot* slot = &sea->cells[link->owner].slots[link->slot];
  // The organelle may have been shed, or replaced by another.
  if (slot->link == handle) {
    slot->link = NO_HANDLE;
    note_reading(slot, no_reading());
  }
  add_to(&sea->bodies.links[link->owner_row], -1);
  if (link->other != NO_HANDLE) add_to(&sea->bodies.links[link->other_row], -1);
  link->owner = NO_HANDLE;
  free_link_handle(sea, handle);
}

RULE void untie_cut_links(const SeaView* sea, u32 row) {
  bool has_untied = false;
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    if (sea->links[handle].is_cut == 0U) continue;
    untie(sea, handle);
    has_untied = true;
  }
  if (has_untied) chain_owned_links(sea, row);
}

RULES_END
