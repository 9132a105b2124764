#include "ocean/edits/relocation.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "ocean/placing/occupancy.hpp"

namespace biotope::ocean {
namespace {

/// An anchor lies on the outline, give or take the coarseness of the rock's field.
constexpr float anchor_slack = 1;

/// The rows in groups that links join, all in their given order.
std::vector<std::vector<u32>> linked_groups(const Sea& sea, std::span<const u32> rows) {
  std::map<u32, std::size_t> places;
  std::vector<std::size_t> leaders;
  for (const u32 row : rows) places[row] = leaders.emplace_back(leaders.size());
  const auto leader_of = [&](std::size_t place) {
    while (leaders[place] != place) place = leaders[place] = leaders[leaders[place]];
    return place;
  };
  for (const auto& [row, place] : places) {
    FOR_EACH_OWNED_LINK(&sea, row, handle) {
      const Link& link = sea.links[handle];
      if (link.other == NO_HANDLE || !places.contains(link.other_row)) continue;
      const auto [first, second] =
          std::minmax({leader_of(place), leader_of(places[link.other_row])});
      leaders[second] = first;
    }
  }
  std::vector<std::vector<u32>> groups(rows.size());
  for (std::size_t place = 0; place < rows.size(); ++place)
    groups[leader_of(place)].push_back(rows[place]);
  std::erase_if(groups, [](const std::vector<u32>& group) { return group.empty(); });
  return groups;
}

/// Gives linked cells room by moving all of them alike, or says that it found no way to.
bool shift_together(Sea& sea, Occupancy& occupancy, const std::vector<u32>& group) {
  const Bodies& bodies = sea.bodies;
  const auto stuck =
      std::ranges::find_if(group, [&](u32 row) { return !occupancy.has_room(bodies.place(row)); });
  if (stuck == group.end()) return true;
  const std::optional<Place> shore = shore_near(sea, bodies.place(*stuck), bodies.radius[*stuck]);
  if (!shore) return false;
  const Vector out = offset(&sea.laws, bodies.place(*stuck), *shore);
  constexpr u32 most_rings = 40;
  for (Rings rings; rings.ring() <= most_rings; rings.advance()) {
    const Point by = rings.offset(1);
    std::vector<Place> places;
    for (const u32 row : group) {
      const Point from = sea.point_of(bodies.place(row));
      const std::optional<Place> to =
          place_within(sea, {from.x + out.x + by.x, from.y + out.y + by.y}, bodies.radius[row]);
      if (!to || !occupancy.has_room(*to, bodies.radius[row])) break;
      places.push_back(*to);
    }
    if (places.size() < group.size()) continue;
    for (std::size_t member = 0; member < group.size(); ++member)
      sea.bodies.set_place(group[member], places[member]);
    return true;
  }
  return false;
}

}  // namespace

Place displaced(const Sea& sea, Place from, Point by, float margin) {
  const Point start = sea.point_of(from);
  Point end = {start.x + by.x, start.y + by.y};
  if (sea.laws.wraps_y == 0) end.y = std::clamp<double>(end.y, margin, sea.rock.height - margin);
  return sea.place_of(end);
}

void find_room(Sea& sea, std::span<const u32> rows) {
  if (rows.empty()) return;
  Occupancy occupancy(sea, rows);
  for (const std::vector<u32>& group : linked_groups(sea, rows)) {
    const bool has_room = group.size() > 1 && shift_together(sea, occupancy, group);
    for (const u32 row : group) {
      const Place at = sea.bodies.place(row);
      if (!has_room && !occupancy.has_room(at))
        sea.bodies.set_place(row, occupancy.nearest_room(at, sea.bodies.radius[row]).value_or(at));
      occupancy.put_down(row);
    }
  }
}

void settle_on_new_rock(Sea& sea, std::span<const u32> moved) {
  sea.follow_rock();
  const Bodies& bodies = sea.bodies;
  std::vector<u32> rows(moved.begin(), moved.end());
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.tag[row] != TAG_GONE && sea.rock_near(bodies.place(row)).distance < 0)
      rows.push_back(row);
  }
  std::ranges::sort(rows, {}, [&](u32 row) { return bodies.id(row); });
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  find_room(sea, rows);
}

void finish_relocation(Sea& sea) {
  for (u32 handle = 0; handle < sea.links.size(); ++handle) {
    const Link& link = sea.links[handle];
    if (link.owner == NO_HANDLE) continue;
    const bool has_lost_anchor =
        link.other == NO_HANDLE && sea.rock_near(anchor_of(&link)).distance > anchor_slack;
    const float span =
        distance_between(&sea.laws, sea.bodies.place(link.owner_row), sea.far_end(link));
    if (has_lost_anchor || span > LONGEST_LINK) sea.untie(handle);
  }
  sea.wake_all();
}

}  // namespace biotope::ocean
