// The Sea's table of links.
#include <utility>

#include "ocean/rules/input.h"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

u32 Sea::tie(u32 owner_row, u32 slot, u32 other_row, Place anchor) {
  if (free_links_.empty()) {
    free_links_.push_back(static_cast<u32>(links.size()));
    links.emplace_back();
  }
  const u32 handle = free_links_.back();
  free_links_.pop_back();
  ++link_count_;

  Slot& connection = cell_at(owner_row).slots[slot];
  const Organelle& organelle = catalogue.entries()[connection.entry];
  Link& link = links[handle];
  link = {.owner = bodies.handle[owner_row],
          .other = NO_HANDLE,
          .slot = slot,
          .anchor = anchor,
          .length = 0,
          .target = organelle.length,
          .driven = 0,
          .rod = organelle.rod,
          .strength = organelle.strength,
          .owner_row = owner_row,
          .other_row = other_row,
          .next_owned = NO_HANDLE,
          .next_incoming = NO_HANDLE,
          .unused = 0};
  if (other_row != NO_HANDLE) {
    link.other = bodies.handle[other_row];
    link.anchor = {};
    link.next_incoming = std::exchange(cells[link.other].first_incoming, handle);
    ++bodies.links[other_row];
  }
  // It starts with no strain and eases to its length, so that a long link does not snap at once.
  link.length =
      lesser(distance_between(&laws, bodies.place(owner_row), far_end(link)), LONGEST_LINK);
  connection.link = handle;
  ++bodies.links[owner_row];
  chain_owned_links(owner_row);
  return handle;
}

void Sea::untie(u32 link) {
  Link& gone = links[link];
  if (gone.other != NO_HANDLE) {
    u32* entry = &cells[gone.other].first_incoming;
    while (*entry != link) entry = &links[*entry].next_incoming;
    *entry = gone.next_incoming;
    --bodies.links[gone.other_row];
  }
  // The organelle may have been shed, or replaced by another.
  Slot& connection = cells[gone.owner].slots[gone.slot];
  if (connection.link == link) {
    connection.link = NO_HANDLE;
    note_reading(&connection, {false, 0});
  }
  --bodies.links[gone.owner_row];
  chain_owned_links(gone.owner_row);
  gone.owner = NO_HANDLE;
  untied_links_.push_back(link);
  --link_count_;
}

void Sea::chain_owned_links(u32 row) {
  u32* entry = &bodies.first_link[row];
  for (const Slot& slot : cell_at(row).slots) {
    if (slot.link == NO_HANDLE) continue;
    *entry = slot.link;
    entry = &links[slot.link].next_owned;
  }
  *entry = NO_HANDLE;
  refresh(row);
}

void Sea::recycle_links() {
  free_links_.insert(free_links_.end(), untied_links_.begin(), untied_links_.end());
  untied_links_.clear();
}

}  // namespace biotope::ocean
