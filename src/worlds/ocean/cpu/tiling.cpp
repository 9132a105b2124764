#include "ocean/cpu/tiling.hpp"

#include <algorithm>

#include "ocean/physics/rock.h"

namespace biotope::ocean {
namespace {

constexpr float thickest_skin = 4;
constexpr u64 renumbering_interval = 700;
/// Between two sorts a body travels half a skin and one more step. That is under this many
/// squares of the rock's field.
constexpr i32 squares_travelled = 2;

}  // namespace

float Tiling::best_skin() const {
  if (!kernels_.uses_caches) return 0;
  if (forgotten_) return 1;
  // A thick skin means few sorts but many pairs to try. Sorting a body costs about as much as
  // trying this many pairs.
  constexpr float sort_cost = 24;
  float pairs = 0;
  for (const Tile& tile : tiles) pairs += static_cast<float>(tile.near.size);
  pairs /= static_cast<float>(std::max(grid.sorted_rows(), 1U));
  const float closing = 2 * grid.travel() / static_cast<float>(steps_since_sort_);
  const float diameter = 1.5F * (grid.largest_radius() - grid.travel());
  const auto cost = [&](float skin) {
    const float widening = (diameter + skin) / (diameter + grid.skin());
    return pairs * widening * widening + sort_cost * closing / (skin + closing / 2);
  };
  float best = thickest_skin;
  for (int quarters = 1; quarters < 4 * thickest_skin; ++quarters) {
    const float skin = 0.25F * static_cast<float>(quarters);
    if (cost(skin) < cost(best)) best = skin;
  }
  return best;
}

void Tiling::measure_clearances() {
  const RockField& rock = sea_.rock;
  if (measured_rock_ == rock.samples) return;
  clearance_ = measured_rock_ = rock.samples;
  if (clearance_.empty()) return;
  const auto columns = static_cast<i32>(rock.columns);
  const auto rows = static_cast<i32>(rock.rows);
  std::vector<i16> across = rock.samples;
  const auto spread = [&](const std::vector<i16>& from, std::vector<i16>& to, auto neighbour) {
    workers_.parallel_for(rock.rows, [&](std::size_t index) {
      const auto row = static_cast<i32>(index);
      for (i32 column = 0; column < columns; ++column) {
        i16& least = to[row * columns + column];
        for (i32 away = -squares_travelled; away <= squares_travelled + 1; ++away)
          least = std::min(least, from[neighbour(column, row, away)]);
      }
    });
  };
  spread(rock.samples, across, [&](i32 column, i32 row, i32 away) {
    return row * columns + (column + away + columns) % columns;
  });
  spread(across, clearance_, [&](i32 column, i32 row, i32 away) {
    return std::clamp(row + away, 0, rows - 1) * columns + column;
  });
}

bool Tiling::may_meet_rock(u32 row) const {
  const Laws& laws = sea_.laws;
  const Bodies& bodies = sea_.bodies;
  // It may also swell, by no more than it may travel.
  const float reach = bodies.radius[row] + grid.skin() / 2 + 2 * TOP_SPEED + ROCK_TOUCH;
  const float height = altitude(&laws, bodies.y[row]);
  const bool near_an_edge = height < reach || height > laws.height - reach;
  // Where y wraps, the clearances do not look across that edge.
  if (near_an_edge && (laws.wraps_y == 0 || !clearance_.empty())) return true;
  if (clearance_.empty()) return false;
  const u32 square =
      part_of(height_fraction(&laws, bodies.y[row]), laws.rock_rows - 1) * laws.rock_columns +
      part_of(bodies.x[row], laws.rock_columns);
  return static_cast<float>(clearance_[square]) * ROCK_UNIT < reach;
}

void Tiling::cut() {
  const Laws& laws = sea_.laws;
  const u32 rows = sea_.bodies.rows();
  const u32 for_balance = workers_.count() > 1 ? 4U * workers_.count() : 1U;
  const u32 count = std::clamp(rows / 768, 1U, std::max(for_balance, rows / 65536));
  tiles.resize(count + 1);
  for (u32 index = 0; index <= count; ++index) {
    Tile& tile = tiles[index];
    tile.first = tile.end = whole_vectors(static_cast<u32>(u64{rows} * index / count));
    // A tile has the water from its lowest band up to the next tile's.
    const u32 band = index == 0       ? 0
                     : index == count ? grid.bins().bands
                                      : grid.bins().band_of(laws, sea_.bodies.y[tile.first]);
    tile.first_node = tile.end_node =
        sea_.water.node(0, static_cast<i32>(u64{band} * laws.water_rows / grid.bins().bands));
    if (index == 0) continue;
    tiles[index - 1].end = tile.first;
    tiles[index - 1].end_node = tile.first_node;
  }
}

void Tiling::share_packed_discs() {
  packed_discs_.reserve(sea_.bodies.tag.size());
  packed_discs_.resize(sea_.bodies.tag.size());
  for (Tile& tile : tiles) tile.packed_discs = packed_discs_;
}

void Tiling::list(Tile& tile) {
  tile.near.size = tile.far.size = 0;
  tile.by_rock.clear();
  tile.links.clear();
  kernels_.list_pairs(sea_, grid, tile);
  const u32 end = std::min(tile.end, grid.sorted_rows());
  const bool has_walls = sea_.laws.wraps_y == 0 || !clearance_.empty();
  for (u32 row = tile.first; has_walls && row < end; ++row) {
    if (!kernels_.uses_caches || may_meet_rock(row)) tile.by_rock.push_back(row);
  }
  for (u32 row = tile.first; sea_.link_count() > 0 && row < end; ++row) {
    for (u32 handle = sea_.bodies.first_link[row]; handle != NO_HANDLE;) {
      Link& link = sea_.links[handle];
      link.owner_row = row;
      if (link.other != NO_HANDLE) link.other_row = sea_.row_of[link.other];
      tile.links.push_back(handle);
      handle = link.next_owned;
    }
  }
}

void Tiling::update() {
  // Unsorted rows are slow to search, and a large number of them is not yet spread over the
  // threads.
  const bool many_unsorted = known_rows_ - grid.sorted_rows() > grid.sorted_rows() / 8 + 64;
  if (forgotten_ || grid.is_stale() || many_unsorted) {
    if (forgotten_) measure_clearances();
    grid.sort(sea_, best_skin(), workers_);
    sea_.recycle_links();
    if (forgotten_ || sea_.step >= next_renumbering_) {
      sea_.renumber();
      next_renumbering_ = sea_.step + renumbering_interval;
    }
    cut();
    share_packed_discs();
    for_each([&](Tile& tile) { list(tile); });
    known_rows_ = sea_.bodies.rows();
    forgotten_ = false;
    steps_since_sort_ = 0;
  }
  ++steps_since_sort_;
}

void Tiling::add_new_rows() {
  Tile& tile = tiles.back();
  tile.links.insert(tile.links.end(), sea_.tied_links.begin(), sea_.tied_links.end());
  sea_.tied_links.clear();
  if (packed_discs_.size() != sea_.bodies.tag.size()) share_packed_discs();
  for (; known_rows_ < sea_.bodies.rows(); ++known_rows_) {
    const u32 row = known_rows_;
    list_pairs_of(sea_, grid, tile, row, [](u32 /*other*/) { return true; });
    grid.add_unsorted(sea_, row);
    if (!kernels_.uses_caches || may_meet_rock(row)) tile.by_rock.push_back(row);
  }
  tile.end = whole_vectors(known_rows_);
}

}  // namespace biotope::ocean
