#include "ocean/edits/upheaval.hpp"

#include <algorithm>
#include <optional>

#include "ocean/placing.hpp"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

/// An anchor lies on the outline, give or take the coarseness of the rock's field.
constexpr float anchor_slack = 1;

bool is_buried(const Sea& sea, Place at) { return sea.rock_near(at).distance < 0; }

/// The nearest water, or failing that the water above, or any that the dice find.
std::optional<Place> way_out(const Sea& sea, u32 row) {
  const float radius = sea.bodies.radius[row];
  Place at = sea.bodies.place(row);
  for (int attempt = 0; attempt < 8; ++attempt) {
    const Nearest rock = sea.rock_near(at);
    const float depth = radius - rock.distance;
    at = displaced(sea, at, {rock.away.x * depth, rock.away.y * depth}, radius);
    if (sea.rock_near(at).distance > radius / 2) return at;
  }
  at = on_ground(sea, sea.bodies.place(row), radius);
  if (!is_buried(sea, at)) return at;
  Dice dice = dice_for(sea.key(FOR_PLACING), sea.bodies.id(row));
  at = open_water(sea, radius, dice);
  return is_buried(sea, at) ? std::nullopt : std::optional(at);
}

/// The place furthest from rock.
Place widest_water(const Sea& sea) {
  const RockField& rock = sea.rock;
  const auto sample =
      static_cast<u32>(std::ranges::max_element(rock.samples) - rock.samples.begin());
  const u32 row = sample / rock.columns;
  return sea.place_of(
      {sample % rock.columns * rock.width / rock.columns, row * rock.height / (rock.rows - 1)});
}

}  // namespace

void take_away(Sea& sea, u32 row) {
  if (is_cell(sea.bodies.tag[row])) ++sea.totals.deaths_injured;
  sea.remove(row);
}

Place displaced(const Sea& sea, Place from, Point by, float margin) {
  const Point start = sea.point_of(from);
  Point end = {start.x + by.x, start.y + by.y};
  if (sea.laws.wraps_y == 0) end.y = std::clamp<double>(end.y, margin, sea.rock.height - margin);
  return sea.place_of(end);
}

void dig_out(Sea& sea, std::span<const u32> rows) {
  if (sea.rock.samples.empty()) return;
  std::optional<Place> refuge;
  for (const u32 row : rows) {
    if (!is_buried(sea, sea.bodies.place(row))) continue;
    std::optional<Place> at = way_out(sea, row);
    if (!at) {
      if (!refuge) refuge = widest_water(sea);
      at = displaced(sea, *refuge, {}, sea.bodies.radius[row]);
      if (is_buried(sea, *at)) continue;  // The sea is solid rock.
    }
    sea.bodies.x[row] = at->x;
    sea.bodies.y[row] = at->y;
  }
}

void settle_on_new_rock(Sea& sea) {
  sea.follow_rock();
  dig_out(sea, sea.bodies.rows_by_id());
}

void cut_broken_links(Sea& sea) {
  for (u32 handle = 0; handle < sea.links.size(); ++handle) {
    const Link& link = sea.links[handle];
    if (link.owner == NO_HANDLE) continue;
    const bool is_adrift =
        link.other == NO_HANDLE && sea.rock_near(link.anchor).distance > anchor_slack;
    const float span =
        distance_between(&sea.laws, sea.bodies.place(link.owner_row), sea.far_end(link));
    if (is_adrift || span > LONGEST_LINK) sea.untie(handle);
  }
}

void rouse_all(Sea& sea) {
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    const i32 tag = sea.bodies.tag[row];
    if (is_cell(tag) || is_bubble(tag)) sea.bodies.wake[row] = sea.now() + 1;
  }
}

}  // namespace biotope::ocean
