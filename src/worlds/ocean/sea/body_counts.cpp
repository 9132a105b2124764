#include "ocean/sea/body_counts.hpp"

#include <algorithm>
#include <unordered_set>

namespace biotope::ocean {
namespace {

/// The size of every group of more than one cell that is joined by the links of one kind.
std::vector<u32> group_sizes(std::span<const CountedLink> bonds, u32 CountedLink::*kind,
                             std::size_t handles) {
  if (bonds.empty()) return {};
  struct Member {
    u32 leader;
    u32 size;
  };
  std::vector<Member> members;
  members.reserve(handles);
  for (u32 cell = 0; cell < handles; ++cell) members.push_back({cell, 1});
  const auto find = [&](u32 cell) {
    while (members[cell].leader != cell)
      cell = members[cell].leader = members[members[cell].leader].leader;
    return cell;
  };
  for (const CountedLink& bond : bonds) {
    if (bond.*kind == 0) continue;
    const u32 one = find(bond.owner);
    const u32 other = find(bond.other);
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

}  // namespace

BodyCounts::BodyCounts(std::span<const i32> tags, std::span<const CountedLink> bonds,
                       std::size_t handles) {
  std::unordered_set<i32> seen;
  i32 last = TAG_GONE;  // Neighbours are mostly kin.
  for (const i32 tag : tags) {
    ++(is_cell(tag) ? cells : others[tag]);
    if (is_cell(tag) && tag != last) seen.insert(last = tag);
  }
  species = static_cast<i64>(seen.size());
  largest_organism = cells > 0 ? 1 : 0;
  for (const u32 size : group_sizes(bonds, &CountedLink::is_bond, handles)) {
    largest_organism = std::max<i64>(largest_organism, size);
    large_organisms += size >= LARGE_ORGANISM ? 1 : 0;
  }
  for (const u32 size : group_sizes(bonds, &CountedLink::from_birth, handles))
    cells_in_bodies += size >= SMALLEST_BODY ? size : 0;
}

BodyCounts count_bodies(const Sea& sea) {
  std::vector<CountedLink> bonds;
  for (const Link& link : sea.links) {
    if (link.owner != NO_HANDLE && link.other != NO_HANDLE)
      bonds.push_back(counted_link(sea.cells.data(), &link));
  }
  const Bodies& bodies = sea.bodies;
  BodyCounts count(std::span(bodies.tag).first(bodies.rows()), bonds, sea.cells.size());
  count.links = sea.link_count();
  for (u32 row = 0; row < bodies.rows(); ++row) {
    count_body(&count.sums, bodies.tag[row], bodies.energy[row]);
    if (is_cell(bodies.tag[row])) {
      count_cell(&count.sums, &sea.cell_at(row), bodies.links[row],
                 {bodies.thrust_x[row], bodies.thrust_y[row]});
    }
  }
  return count;
}

}  // namespace biotope::ocean
