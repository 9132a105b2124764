#include "ocean/view/scene_builder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/text/strings.hpp"
#include "ocean/report/object_lookup.hpp"
#include "ocean/view/painting.hpp"
#include "ocean/view/species_counts.hpp"

namespace biotope::ocean {
namespace {

/// For each of the rows, how many of them have a lower id. Where ids lie close together, as those
/// of the living do, counting in a bitmap is far quicker than sorting.
std::vector<u32> ranks_by_id(const Bodies& bodies, const std::vector<u32>& rows) {
  std::vector<u32> ranks(rows.size());
  if (rows.empty()) return ranks;
  const auto id_of = [&](u32 row) { return bodies.id(row); };
  u64 lowest = ~u64{0};
  u64 highest = 0;
  for (const u32 row : rows) {
    lowest = std::min(lowest, id_of(row));
    highest = std::max(highest, id_of(row));
  }
  const u64 words = (highest - lowest) / 64 + 1;
  if (words > 8 * rows.size()) {
    std::vector<u32> order(rows.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](u32 index) { return id_of(rows[index]); });
    for (u32 rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
    return ranks;
  }
  std::vector<u64> present(words);
  const auto word = [&](u32 row) { return (id_of(row) - lowest) / 64; };
  const auto bit = [&](u32 row) { return u64{1} << (id_of(row) - lowest) % 64; };
  for (const u32 row : rows) present[word(row)] |= bit(row);
  std::vector<u32> before(words);
  for (u64 index = 1; index < words; ++index)
    before[index] = before[index - 1] + std::popcount(present[index - 1]);
  std::ranges::transform(rows, ranks.begin(), [&](u32 row) {
    return before[word(row)] + std::popcount(present[word(row)] & (bit(row) - 1));
  });
  return ranks;
}

/// How many items ahead a loop asks for the cell or link that it will need.
constexpr std::size_t look_ahead = 12;

Point2f spot_of(const Sea& sea, Place place) {
  return {static_cast<float>(place.x) * sea.laws.x_unit, altitude(&sea.laws, place.y)};
}

SceneContent::Flow flow_of(const Sea& sea) {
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

/// Copies into a scene's content the vents, bodies and links that reach into the visible area.
class ContentCollector {
 public:
  ContentCollector(const Sea& sea, const PartFetcher& fetch, const VisibleArea& area,
                   SceneContent& content)
      : sea_(sea),
        fetch_(fetch),
        content_(content),
        pixel_(area.pixel()),
        middle_(sea.place_of({std::midpoint(area.shown().left, area.shown().right),
                              std::midpoint(area.shown().bottom, area.shown().top)})),
        half_size_{static_cast<float>(area.shown().width() / 2) + pixel_,
                   static_cast<float>(area.shown().height() / 2) + pixel_} {}

  /// Follows each vent across its width, to the places where its bubbles would start.
  void add_vents() {
    constexpr float most_mouths = 200000;
    const float most_each = std::max(1.0F, most_mouths / static_cast<float>(sea_.vents.size() + 1));
    const float reach = vent_reach(pixel_);
    std::vector<SceneContent::VentMouth>& mouths = content_.vents;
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
        Point2f spot = spot_of(sea_, at);
        if (vent.grounded != 0) spot.y -= sea_.laws.bubble_radius;
        mouths.push_back(
            {spot, std::max(stretch, 1.0F), vent.working_strength() * sea_.vent_rate > 0, number});
      }
      if (mouths.size() > first) mouths[(first + mouths.size()) / 2].is_middle = true;
    }
  }

  void add_bodies(const SpeciesCounts& counts, const Colouring& colouring) {
    const Bodies& bodies = sea_.bodies;
    std::array<std::vector<u32>, TAG_FIRST_SPECIES + 1> seen;
    std::vector<u32> linked;
    seen.back().reserve(bodies.rows());
    for (u32 row = 0; row < bodies.rows(); ++row) {
      const float beyond = distance_outside(bodies.place(row));
      if (beyond > 2 * LONGEST_LINK) continue;
      if (bodies.first_link[row] != NO_HANDLE) linked.push_back(row);
      if (beyond <= drawn_reach * bodies.radius[row])
        seen[lesser_int(bodies.tag[row], TAG_FIRST_SPECIES)].push_back(row);
    }
    for (const Tag tag : {TAG_HOT_BUBBLE, TAG_BUBBLE})
      fetch_.columns(seen[tag], bodies.velocity_x, bodies.velocity_y);
    content_.stones = lifeless(seen[TAG_STONE]);
    content_.hot_bubbles = lifeless(seen[TAG_HOT_BUBBLE]);
    content_.bubbles = lifeless(seen[TAG_BUBBLE]);
    content_.corpses = lifeless(seen[TAG_CORPSE]);
    add_cells(seen.back(), counts, colouring);
    add_links(linked, counts, colouring);
  }

 private:
  /// Along the axis on which it is greater; negative within the visible area.
  [[nodiscard]] float distance_outside(Place at) const {
    const Vector delta = offset(&sea_.laws, middle_, at);
    return std::max(std::abs(delta.x) - half_size_.x, std::abs(delta.y) - half_size_.y);
  }
  [[nodiscard]] bool is_near(Place at, float reach) const { return distance_outside(at) <= reach; }

  [[nodiscard]] SceneContent::VisibleBody body_at(u32 row) const {
    const Bodies& bodies = sea_.bodies;
    // A bubble moves for several steps at once. It is drawn as if it took them one by one.
    const auto ahead = static_cast<i32>((0 - sea_.step) % COUPLING_INTERVAL);
    const Place at = is_bubble(bodies.tag[row])
                         ? place_after(&sea_.laws, bodies.place(row), bodies.velocity(row), -ahead)
                         : bodies.place(row);
    return {bodies.id(row), spot_of(sea_, at), bodies.radius[row]};
  }

  [[nodiscard]] std::vector<SceneContent::VisibleBody> lifeless(
      const std::vector<u32>& rows) const {
    const std::vector<u32> ranks = ranks_by_id(sea_.bodies, rows);
    std::vector<SceneContent::VisibleBody> list(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
      list[ranks[index]] = body_at(rows[index]);
    return list;
  }

  void add_cells(const std::vector<u32>& rows, const SpeciesCounts& counts,
                 const Colouring& colouring) {
    const Bodies& bodies = sea_.bodies;
    const std::vector<u32> ranks = ranks_by_id(bodies, rows);
    const auto shows_organelles = [&](u32 row) {
      return bodies.radius[row] / pixel_ >= outer_organelles_from;
    };
    std::vector<u32> detailed;
    std::ranges::copy_if(rows, std::back_inserter(detailed), shows_organelles);
    fetch_anatomies(sea_, fetch_, detailed);
    fetch_.columns(rows, bodies.energy, bodies.capacity);
    colouring.fetch_tints(fetch_, rows);
    content_.cells.resize(rows.size());
    content_.anatomies.reserve(1 + detailed.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::size_t coming = std::min(index + look_ahead, rows.size() - 1);
      __builtin_prefetch(&content_.cells[ranks[coming]]);
      if (const void* needed = colouring.source(rows[coming])) __builtin_prefetch(needed);
      if (shows_organelles(rows[coming])) {
        for (const Slot& slot : sea_.cell_at(rows[coming]).slots) __builtin_prefetch(&slot);
      }
      const u32 row = rows[index];
      SceneContent::VisibleCell& cell = content_.cells[ranks[index]];
      cell.body = body_at(row);
      cell.species = counts.place_of(bodies.tag[row]);
      cell.energy = static_cast<float>(bodies.energy[row]) /
                    static_cast<float>(std::max(bodies.capacity[row], 1));
      cell.tint = colouring.tint(row);
      cell.anatomy = shows_organelles(row) ? static_cast<u32>(content_.anatomies.size()) : 0;
      if (cell.anatomy != 0) content_.anatomies.push_back(anatomy_of(sea_, row));
    }
  }

  /// Gathers them in the order of rows, which is nearly that of memory, and then rearranges them.
  void add_links(const std::vector<u32>& rows, const SpeciesCounts& counts,
                 const Colouring& colouring) {
    if (fetch_.is_needed()) {
      fetch_(fetch_owned_links(sea_, fetch_, rows), [&](u32 handle) {
        return &sea_.cells[sea_.links[handle].owner].slots[sea_.links[handle].slot];
      });
    }
    colouring.fetch_tints(fetch_, rows);
    const std::vector<u32> ranks = ranks_by_id(sea_.bodies, rows);
    const auto owner = [&](std::size_t index) { return rows[std::min(index, rows.size() - 1)]; };
    const auto first_link = [&](u32 row) { return &sea_.links[sea_.bodies.first_link[row]]; };
    std::vector<SceneContent::VisibleLink> links;
    links.reserve(rows.size());
    std::vector<std::pair<u32, u32>> runs(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      __builtin_prefetch(first_link(owner(index + 2 * look_ahead)));
      const u32 coming = owner(index + look_ahead);
      __builtin_prefetch(&sea_.cell_at(coming).slots[first_link(coming)->slot]);
      const auto first = static_cast<u32>(links.size());
      add_owned_links(links, rows[index], counts.place_of(sea_.bodies.tag[rows[index]]),
                      colouring.tint(rows[index]));
      runs[ranks[index]] = {first, static_cast<u32>(links.size())};
    }
    content_.links.reserve(links.size());
    for (const auto& [first, end] : runs)
      content_.links.insert(content_.links.end(), links.begin() + first, links.begin() + end);
  }

  void add_owned_links(std::vector<SceneContent::VisibleLink>& links, u32 row, u32 species,
                       Colour tint) const {
    const Place at = sea_.bodies.place(row);
    FOR_EACH_OWNED_LINK(&sea_, row, handle) {
      const Link& link = sea_.links[handle];
      const Vector delta = offset(&sea_.laws, at, sea_.far_end(link));
      if (!is_near(at, std::max(std::abs(delta.x), std::abs(delta.y)) + 1)) continue;
      const Slot& slot = sea_.cell_at(row).slots[link.slot];
      const Point2f from = spot_of(sea_, at);
      links.push_back({.from = from,
                       .to = {from.x + delta.x, from.y + delta.y},
                       .is_rod = link.rod != 0,
                       .is_muscle = has(&slot, SLOT_MUSCLE),
                       .is_nerve = has(&slot, SLOT_NEURON_OUT),
                       .is_anchor = link.other == NO_HANDLE,
                       .is_dim = content_.species[species].is_dim,
                       .skin_radius = link.from_birth != 0
                                          ? std::min(sea_.bodies.radius[row],
                                                     sea_.bodies.radius[link.other_row])
                                          : 0,
                       .species = species,
                       .tint = tint});
    }
  }

  const Sea& sea_;
  const PartFetcher& fetch_;
  SceneContent& content_;
  float pixel_;
  Place middle_;
  Vector half_size_;
};

}  // namespace

Scene SceneBuilder::scene(const Sea& sea, const PartFetcher& fetch, const SceneRequest& request,
                          Colour colour_of_all) {
  const Colouring colouring(sea, fetch, request.colouring, hormone_scales_);
  const SpeciesCounts counts(sea, fetch);
  SceneContent content;
  content.step = sea.step;
  content.width = sea.rock.width;
  content.height = sea.rock.height;
  content.wraps_vertically = sea.laws.wraps_y != 0;
  content.rock = &sea.rock;
  content.flow = flow_of(sea);
  content.swatches = colouring.swatches();
  content.species = counts.species();
  for (SceneContent::SpeciesLook& species : content.species) {
    species.is_dim = request.spotlight != 0 && species.id != request.spotlight;
    species.colour = colour_of_all;
  }
  for (std::size_t index = 0; index < sea.regions.names.size(); ++index) {
    const RegionLaws& laws = sea.regions.laws[index];
    content.regions.push_back(
        {clipped(sea.regions.names[index], 24) + ": " + effects_of(laws, sea.laws),
         sea.regions.cover_of(index), static_cast<int>(density_columns(&sea.laws)),
         season_of(&laws, sea.step)});
  }
  content.holds = counts.holds();
  content.has_vents = !std::ranges::all_of(sea.vents, &Vent::is_removed);

  const VisibleArea area(content, request.view(VisibleArea::whole(content), legend_rows));
  if (area.is_empty()) return paint_scene(content, request);
  content.cells = std::move(spare_cells_);
  ContentCollector collector(sea, fetch, area, content);
  collector.add_vents();
  collector.add_bodies(counts, colouring);
  Scene scene = paint_scene(content, request);
  spare_cells_ = std::move(content.cells);
  return scene;
}

}  // namespace biotope::ocean
