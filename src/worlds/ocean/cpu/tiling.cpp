#include "ocean/cpu/tiling.hpp"

#include <algorithm>
#include <utility>

namespace biotope::ocean {
namespace {

constexpr float thickest_skin = 10;
constexpr u64 renumbering_interval = 700;

}  // namespace

float Tiling::best_skin() const {
  if (!kernels_.uses_caches) return 0;
  if (forgotten_) return 1;
  // A thick skin means few sorts but many pairs to try. Sorting a body costs about as much as
  // trying this many pairs.
  constexpr float sort_cost = 48;
  float pairs = 0;
  for (const Tile& tile : tiles) pairs += static_cast<float>(tile.near.size);
  pairs /= static_cast<float>(std::max(grid.solids.end(), 1U));
  const float closing = 2 * grid.solids.travel / static_cast<float>(steps_since_sort_);
  const float diameter = 1.5F * (grid.largest_radius() - grid.solids.travel);
  const auto cost = [&](float skin) {
    const float widening = (diameter + skin) / (diameter + grid.skin());
    return pairs * widening * widening + sort_cost * closing / (skin + closing / 2);
  };
  float best = thickest_skin;
  for (int quarters = 1; quarters < 4 * thickest_skin; quarters += 1 + quarters / 8) {
    const float skin = 0.25F * static_cast<float>(quarters);
    if (cost(skin) < cost(best)) best = skin;
  }
  return best;
}

void Tiling::cut() {
  // A bubble is about a quarter of the work of a solid body.
  const auto work_below = [&](u32 height) {
    return grid.solids.row_at(height) + (grid.bubbles.row_at(height) - grid.bubbles.first()) / 4;
  };
  const u32 work = work_below(0xFFFFFFFFU);
  const auto threads = static_cast<u32>(workers_.in_use());
  const u32 each = threads > 1 ? std::clamp(work / threads / 2048, 1U, 4U) : 1U;
  const u32 count = std::clamp(work / 256, 1U, std::max(threads * each, work / 65536));
  tiles.resize(count + 1);
  Tile& last = tiles.back();
  last.solids = last.bubbles = {grid.first_unsorted(), grid.first_unsorted()};
  last.first_node = last.end_node = 0;
  u32 solid_end = grid.bubbles.first();
  u32 bubble_end = grid.first_unsorted();
  i32 end_node = sea_.water.node(0, sea_.laws.water_rows);
  for (u32 index = count; index-- > 0;) {
    u32 height = 0;
    for (u32 bit = 1U << 31; index > 0 && bit >= 1U << 16; bit >>= 1) {
      if (work_below(height | bit) <= part_start(work, index, count)) height |= bit;
    }
    Tile& tile = tiles[index];
    const u32 first_solid = whole_vectors(grid.solids.row_at(height));
    const u32 first_bubble = whole_vectors(grid.bubbles.row_at(height));
    tile.solids = {first_solid, std::exchange(solid_end, first_solid)};
    tile.bubbles = {first_bubble, std::exchange(bubble_end, first_bubble)};
    tile.first_node = sea_.water.node(0, static_cast<i32>(part_of(height, sea_.laws.water_rows)));
    tile.end_node = std::exchange(end_node, tile.first_node);
  }
}

void Tiling::share_packed_discs() {
  packed_discs_.reserve(sea_.bodies.tag.size());
  packed_discs_.resize(sea_.bodies.tag.size());
  for (Tile& tile : tiles) tile.packed_discs = packed_discs_;
}

void Tiling::list(Tile& tile) {
  tile.near.size = tile.far.size = 0;
  tile.links.clear();
  kernels_.list_pairs(sea_, grid, tile);
  const u32 end = std::min(tile.solids.end, grid.solids.end());
  for (u32 row = tile.solids.first; sea_.link_count() > 0 && row < end; ++row) {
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
  const bool many_unsorted = known_rows_ - grid.first_unsorted() > grid.first_unsorted() / 8 + 64;
  const bool has_other_threads = std::exchange(threads_, workers_.in_use()) != workers_.in_use();
  if (forgotten_ || grid.is_stale() || many_unsorted || has_other_threads) {
    if (forgotten_) clearance.measure(sea_.rock, workers_);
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
  const Array<i32>& tags = sea_.bodies.tag;
  const auto list_with = [&](u32 row, const GridLayer& layer) {
    const bool wants_bubbles = &layer == &grid.bubbles;
    list_pairs_of(sea_, grid, layer, tile, row,
                  [&](u32 other) { return is_bubble(tags[other]) == wants_bubbles; });
  };
  for (Tile& any : tiles) {
    for (const u32 row : any.cooled) list_with(row, grid.solids);
    any.cooled.clear();
  }
  for (; known_rows_ < sea_.bodies.rows(); ++known_rows_) {
    const u32 row = known_rows_;
    if (tags[row] != TAG_HOT_BUBBLE) list_with(row, grid.solids);
    if (!is_bubble(tags[row])) list_with(row, grid.bubbles);
    grid.add_unsorted(sea_, row);
  }
  tile.solids.end = whole_vectors(known_rows_);
}

}  // namespace biotope::ocean
