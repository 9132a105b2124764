#include "ocean/sea/organisms.hpp"

#include <algorithm>

namespace biotope::ocean {

std::vector<u32> organism_sizes(const Sea& sea) {
  if (sea.link_count() == 0) return {};
  struct Member {
    u32 leader;
    u32 size;
  };
  std::vector<Member> members;
  members.reserve(sea.cells.size());
  for (u32 cell = 0; cell < sea.cells.size(); ++cell) members.push_back({cell, 1});
  const auto find = [&](u32 cell) {
    while (members[cell].leader != cell)
      cell = members[cell].leader = members[members[cell].leader].leader;
    return cell;
  };
  for (const Link& link : sea.links) {
    if (link.owner == NO_HANDLE || link.other == NO_HANDLE) continue;
    if (sea.cells[link.owner].organism != sea.cells[link.other].organism) continue;
    const u32 one = find(link.owner);
    const u32 other = find(link.other);
    if (one == other) continue;
    members[other].leader = one;
    members[one].size += members[other].size;
  }
  std::vector<u32> sizes;
  for (u32 cell = 0; cell < members.size(); ++cell) {
    if (members[cell].leader == cell && members[cell].size > 1) sizes.push_back(members[cell].size);
  }
  return sizes;
}

bool is_in_large_organism(const Sea& sea, u32 row) {
  if (sea.bodies.links[row] == 0) return false;
  const u64 organism = sea.cell_at(row).organism;
  std::vector<u32> found = {sea.bodies.handle[row]};
  const auto reach = [&](u32 cell) {
    if (cell != NO_HANDLE && sea.cells[cell].organism == organism &&
        std::ranges::count(found, cell) == 0)
      found.push_back(cell);
  };
  for (std::size_t next = 0; next < found.size() && found.size() < large_organism; ++next) {
    const Cell& cell = sea.cells[found[next]];
    for (const Slot& slot : cell.slots) {
      if (slot.link != NO_HANDLE) reach(sea.links[slot.link].other);
    }
    for (u32 link = cell.first_incoming; link != NO_HANDLE; link = sea.links[link].next_incoming)
      reach(sea.links[link].owner);
  }
  return found.size() >= large_organism;
}

}  // namespace biotope::ocean
