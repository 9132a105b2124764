// The Sea's table of links.
#include <utility>

#include "ocean/rules/encounter.h"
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
  const bool to_rock = other_row == NO_HANDLE;
  Link& link = links[handle];
  link = new_link(&laws, &catalogue.entries()[connection.entry], bodies.handle[owner_row], slot,
                  to_rock ? NO_HANDLE : bodies.handle[other_row], bodies.place(owner_row),
                  to_rock ? anchor : bodies.place(other_row));
  link.owner_row = owner_row;
  link.other_row = other_row;
  if (!to_rock) {
    link.next_incoming = std::exchange(cells[link.other].first_incoming, handle);
    ++bodies.links[other_row];
  }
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
