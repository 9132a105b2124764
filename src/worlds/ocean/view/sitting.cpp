#include "ocean/view/sitting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "ocean/report/tracking.hpp"
#include "ocean/view/census.hpp"
#include "ocean/view/figures.hpp"
#include "ocean/view/key.hpp"
#include "ocean/view/scenery.hpp"

namespace biotope::ocean {
namespace {

/// A stable radix sort, over only those bits in which the ids differ.
template <class Item, class Id>
void sort_by_id(std::vector<Item>& items, const Id& id_of) {
  if (items.empty()) return;
  constexpr int digit_bits = 10;
  u64 varying = 0;
  for (const Item& item : items) varying |= id_of(item) ^ id_of(items.front());
  std::vector<Item> sorted(items.size());
  for (int shift = 0; shift < 64 && varying >> shift != 0; shift += digit_bits) {
    std::array<u32, 1U << digit_bits> starts{};
    const auto digit = [&](const Item& item) { return (id_of(item) >> shift) % starts.size(); };
    for (const Item& item : items) ++starts[digit(item)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Item& item : items) sorted[starts[digit(item)]++] = item;
    items.swap(sorted);
  }
}

Spot spot_of(const Sea& sea, Place place) {
  const Point point = sea.point_of(place);
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Portrait::Flow flow_of(const Sea& sea) {
  const Water& water = sea.water;
  if (!water.moves()) return {};
  const auto velocity = [&sea](Point at) {
    const Vector flow = sea.water.velocity(sea.laws, sea.place_of(at));
    return Point{flow.x, flow.y};
  };
  float most = -1;
  Point fastest;
  for (i32 row = 0; row < sea.laws.water_rows; ++row) {
    const float* across = &water.now[Water::flow_x][water.node(0, row)];
    const float* up = &water.now[Water::flow_y][water.node(0, row)];
    for (i32 column = 0; column < sea.laws.water_columns; ++column) {
      const float squared = across[column] * across[column] + up[column] * up[column];
      if (squared <= most) continue;
      most = squared;
      fastest = {(column + 0.5) * sea.rock.width / sea.laws.water_columns,
                 (row + 0.5) * sea.rock.height / sea.laws.water_rows};
    }
  }
  const Point flow = velocity(fastest);
  return {velocity, std::hypot(flow.x, flow.y)};
}

/// Copies into a portrait the vents, bodies and links that reach into the stage.
class Sitting {
 public:
  Sitting(const Sea& sea, const Stage& stage, Portrait& portrait)
      : sea_(sea),
        portrait_(portrait),
        pixel_(stage.pixel()),
        middle_(sea.place_of({std::midpoint(stage.shown().left, stage.shown().right),
                              std::midpoint(stage.shown().bottom, stage.shown().top)})),
        half_size_{static_cast<float>(stage.shown().width() / 2) + pixel_,
                   static_cast<float>(stage.shown().height() / 2) + pixel_} {}

  /// Follows each vent across its width, to the places where its bubbles would start.
  void add_vents() {
    constexpr float most_mouths = 200000;
    const float most_each = std::max(1.0F, most_mouths / static_cast<float>(sea_.vents.size() + 1));
    const float reach = vent_reach(pixel_);
    std::vector<Portrait::Mouth>& mouths = portrait_.vents;
    for (u32 number = 1; number <= sea_.vents.size(); ++number) {
      const Vent& vent = sea_.vents[number - 1];
      const float width = std::min(vent.width, sea_.laws.width);
      const Place level = {vent.x, vent.grounded != 0 ? middle_.y : vent.y};
      if (vent.is_removed || !is_near(level, width / 2 + reach)) continue;
      const auto count =
          static_cast<int>(std::clamp(width / std::max(pixel_, 1.0F), 1.0F, most_each));
      const float stretch = width / static_cast<float>(count);
      const std::size_t first = mouths.size();
      for (int mouth = 0; mouth < count; ++mouth) {
        const Place at = vent_mouth(sea_, vent, (mouth + 0.5) * stretch - width / 2);
        if (!is_near(at, reach) || sea_.rock_near(at).distance < 0) continue;
        Spot spot = spot_of(sea_, at);
        if (vent.grounded != 0) spot.y -= sea_.laws.bubble_radius;
        mouths.push_back(
            {spot, std::max(stretch, 1.0F), vent.working_strength() * sea_.vent_rate > 0, number});
      }
      if (mouths.size() > first) mouths[(first + mouths.size()) / 2].is_middle = true;
    }
  }

  void add_bodies(const Census& census, const Colouring& colouring) {
    const Bodies& bodies = sea_.bodies;
    const std::array<std::vector<Portrait::Body>*, TAG_FIRST_SPECIES> lifeless = {
        nullptr, &portrait_.stones, &portrait_.hot_bubbles, &portrait_.bubbles, &portrait_.corpses};
    portrait_.cells.reserve(sea_.cell_count());
    for (u32 row = 0; row < bodies.rows(); ++row) {
      const Place at = bodies.place(row);
      const i32 tag = bodies.tag[row];
      if (!is_near(at, 2 * LONGEST_LINK) || tag == TAG_GONE) continue;
      if (bodies.first_link[row] != NO_HANDLE) add_links(row, census.place_of(tag));
      if (!is_near(at, figure_reach * bodies.radius[row])) continue;
      const Portrait::Body body{bodies.id(row), spot_of(sea_, at), bodies.radius[row]};
      if (is_cell(tag)) {
        add_cell(row, body, census.place_of(tag), colouring.tint(row));
      } else {
        lifeless.at(tag)->push_back(body);
      }
    }
    for (std::vector<Portrait::Body>* list : lifeless) {
      if (list != nullptr) sort_by_id(*list, [](const Portrait::Body& body) { return body.id; });
    }
    sort_by_id(portrait_.cells, [](const Portrait::Creature& cell) { return cell.body.id; });
    sort_by_id(portrait_.links, [](const Portrait::Tie& link) { return link.owner; });
  }

 private:
  [[nodiscard]] bool is_near(Place at, float reach) const {
    const Vector way = offset(&sea_.laws, middle_, at);
    return std::abs(way.x) <= half_size_.x + reach && std::abs(way.y) <= half_size_.y + reach;
  }

  void add_cell(u32 row, const Portrait::Body& body, u32 species, Colour tint) {
    const auto capacity = static_cast<float>(std::max(sea_.bodies.capacity[row], 1));
    u32 anatomy = 0;
    if (body.radius / pixel_ >= limbs_from) {
      anatomy = static_cast<u32>(portrait_.anatomies.size());
      portrait_.anatomies.push_back(anatomy_of(sea_.cell_at(row)));
    }
    portrait_.cells.push_back(
        {body, species, static_cast<float>(sea_.bodies.energy[row]) / capacity, anatomy, tint});
  }

  void add_links(u32 row, u32 species) {
    const Place at = sea_.bodies.place(row);
    for (u32 next = sea_.bodies.first_link[row]; next != NO_HANDLE;) {
      const Link& link = sea_.links[next];
      next = link.next_owned;
      const Vector way = offset(&sea_.laws, at, sea_.far_end(link));
      if (!is_near(at, std::max(std::abs(way.x), std::abs(way.y)) + 1)) continue;
      const Slot& slot = sea_.cell_at(row).slots[link.slot];
      const Spot from = spot_of(sea_, at);
      portrait_.links.push_back({.owner = sea_.bodies.id(row),
                                 .from = from,
                                 .to = {from.x + way.x, from.y + way.y},
                                 .is_rod = link.rod != 0,
                                 .is_muscle = has(&slot, SLOT_MUSCLE),
                                 .is_nerve = has(&slot, SLOT_NEURON_OUT),
                                 .is_anchor = link.other == NO_HANDLE,
                                 .is_dim = portrait_.species[species].is_dim});
    }
  }

  const Sea& sea_;
  Portrait& portrait_;
  float pixel_;
  Place middle_;
  Vector half_size_;
};

}  // namespace

Portrait portrait_of(const Sea& sea, const SceneRequest& request, HormoneScales& scales) {
  const Colouring colouring(sea, request.colouring, scales);
  const Census census(sea);
  Portrait portrait;
  portrait.step = sea.step;
  portrait.width = sea.rock.width;
  portrait.height = sea.rock.height;
  portrait.wraps_vertically = sea.laws.wraps_y != 0;
  portrait.rock = &sea.rock;
  portrait.flow = flow_of(sea);
  portrait.swatches = colouring.key();
  portrait.species = census.species();
  for (Portrait::Species& species : portrait.species)
    species.is_dim = request.spotlight != 0 && species.id != request.spotlight;
  portrait.holds = {.bubbles = census.holds(TAG_BUBBLE),
                    .hot_bubbles = census.holds(TAG_HOT_BUBBLE),
                    .corpses = census.holds(TAG_CORPSE),
                    .stones = census.holds(TAG_STONE),
                    .vents = !std::ranges::all_of(sea.vents, &Vent::is_removed)};

  const Stage stage(portrait, request.view(Stage::whole(portrait), key_rows));
  if (stage.is_empty()) return portrait;
  Sitting sitting(sea, stage, portrait);
  sitting.add_vents();
  sitting.add_bodies(census, colouring);
  return portrait;
}

}  // namespace biotope::ocean
