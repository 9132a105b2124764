#include "ocean/cpu/grid.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace biotope::ocean {
namespace {

struct RowTally {
  i32 largest_radius = std::bit_cast<i32>(SMALLEST_RADIUS);  ///< Its bits order as it does.
  u32 bubbles = 0;
};

RowTally tally_rows(const Bodies& bodies, const Workers& workers) {
  const u32 parts = parts_for(bodies.rows() / 16, workers);
  std::vector<RowTally> of_parts(parts);
  workers.parallel_for(parts, [&](std::size_t part) {
    RowTally tally;
    const u32 end = part_start(bodies.rows(), part + 1, parts);
    for (std::size_t row = part_start(bodies.rows(), part, parts); row < end; ++row) {
      tally.largest_radius = std::max(tally.largest_radius, std::bit_cast<i32>(bodies.radius[row]));
      tally.bubbles += is_bubble(bodies.tag[row]) ? 1 : 0;
    }
    of_parts[part] = tally;
  });
  return std::accumulate(of_parts.begin(), of_parts.end(), RowTally(), [](RowTally a, RowTally b) {
    return RowTally{std::max(a.largest_radius, b.largest_radius), a.bubbles + b.bubbles};
  });
}

BinLayout bins_of(const Laws& laws, float width, float height) {
  return {std::max(static_cast<u32>(laws.width / width), 2 * Grid::column_reach + 1),
          std::max(static_cast<u32>(laws.height / height), 3U)};
}

}  // namespace

void Grid::choose_bins(const Sea& sea, float skin, const Workers& workers) {
  const Laws& laws = sea.laws;
  const RowTally tally = tally_rows(sea.bodies, workers);
  largest_radius_ = std::bit_cast<float>(tally.largest_radius);
  // A bin must never meet the same neighbour both ways round the wrap.
  const float widest = lesser(laws.width, laws.height) / 3 - 2 * slack;
  skin_ = lesser(skin, widest - 2 * largest_radius_);
  // In a sparse sea, small bins would cost more to clear than they save.
  const auto spacing_of = [&](u32 bodies) {
    return std::sqrt(laws.width * laws.height / static_cast<float>(bodies + 16));
  };
  const float side = greater(2 * largest_radius_ + skin_ + slack,
                             0.7F * spacing_of(sea.bodies.rows() - tally.bubbles));
  solids.bins = bins_of(laws, side / column_reach, side);
  // Bubbles are sought from afar, which takes fewer runs where the bands are tall.
  const float tall = greater(12, spacing_of(tally.bubbles));
  bubbles.bins = bins_of(laws, tall / 2, tall);
  unsorted_bins_ = {std::max(solids.bins.columns / 12, 1U), std::max(solids.bins.bands / 6, 1U)};
}

void Grid::sort_into_bands(const Sea& sea, const Workers& workers) {
  const Laws laws = sea.laws;
  const u32 solid_bands = solids.bins.bands;
  const u32 bubble_bands = bubbles.bins.bands;
  const u32 bands = solid_bands + bubble_bands;
  const u32 rows = sea.bodies.rows();
  const u32 parts = parts_for(rows / 4, workers);
  const u32 pitch = whole_vectors(bands + 1);  // Those that are gone go on one more band.
  std::vector<u32> cursors(std::size_t{parts} * pitch);
  u32* band_of = order_.data();
  workers.parallel_for(parts, [=, &sea, &cursors](std::size_t part) {
    const i32* tag = sea.bodies.tag.data();
    const u32* y = sea.bodies.y.data();
    u32* counts = &cursors[part * pitch];
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row) {
      const u32 height = height_fraction(&laws, y[row]);
      const u32 band = tag[row] == TAG_GONE  ? bands
                       : is_bubble(tag[row]) ? solid_bands + part_of(height, bubble_bands)
                                             : part_of(height, solid_bands);
      band_of[row] = band;
      ++counts[band];
    }
  });

  band_starts_.resize(bands + 1);
  u32 placed = 0;
  for (u32 band = 0; band <= bands; ++band) {
    if (band == solid_bands) {
      solids.starts.back() = placed;
      placed = whole_vectors(placed);
    }
    band_starts_[band] = placed;
    for (u32 part = 0; part < parts; ++part)
      placed += std::exchange(cursors[part * pitch + band], placed);
  }
  bubbles.starts.back() = band_starts_.back();

  workers.parallel_for(parts, [&](std::size_t part) {
    u32* next = &cursors[part * pitch];
    u32* by_band = by_band_.data();
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row)
      by_band[next[band_of[row]]++] = row;
  });
}

void Grid::sort_band(const Bodies& bodies, u32 band) {
  const bool is_solid = band < solids.bins.bands;
  GridLayer& layer = is_solid ? solids : bubbles;
  const BinLayout bins = layer.bins;
  const u32 first = band_starts_[band];
  const u32 end = std::min(band_starts_[band + 1], layer.end());
  const u32* x = bodies.x.data();
  const u32* by_band = by_band_.data();
  u32* order = order_.data();
  u32* starts =
      &layer.starts[std::size_t{is_solid ? band : band - solids.bins.bands} * bins.columns];
  std::fill_n(starts, bins.columns, 0);
  for (u32 index = first; index < end; ++index) ++starts[bins.column_of(x[by_band[index]])];
  // Each bin fills from its end, which leaves its start behind.
  std::inclusive_scan(starts, starts + bins.columns, starts, std::plus<>(), first);
  for (u32 index = end; index-- > first;)
    order[--starts[bins.column_of(x[by_band[index]])]] = by_band[index];
}

void Grid::sort(Sea& sea, float skin, const Workers& workers) {
  choose_bins(sea, skin, workers);
  order_.resize(sea.bodies.tag.size());
  by_band_.resize(order_.size());
  for (GridLayer* layer : {&solids, &bubbles}) {
    layer->starts.resize(std::size_t{layer->bins.columns} * layer->bins.bands + 1);
    layer->travel = 0;
  }
  sort_into_bands(sea, workers);

  const u32 parts = parts_for(bubbles.end(), workers);
  const auto sort_part = [&](std::size_t part, u32 first_band, u32 bands) {
    const u32 end = part_start(bands, part + 1, parts);
    for (u32 band = part_start(bands, part, parts); band < end; ++band)
      sort_band(sea.bodies, first_band + band);
  };
  workers.parallel_for(parts, [&](std::size_t part) {
    sort_part(part, 0, solids.bins.bands);
    sort_part(part, solids.bins.bands, bubbles.bins.bands);
  });
  // The row after the last is inert, and so pads the solid bodies.
  std::fill(&order_[solids.end()], &order_[bubbles.first()], sea.bodies.rows());
  shuffler_.shuffle(sea, std::span(order_).first(bubbles.end()), bubbles.first(), workers);
  sea.bodies.add_inert(first_unsorted() - bubbles.end());

  first_in_bin_.assign(std::size_t{unsorted_bins_.columns} * unsorted_bins_.bands, NO_HANDLE);
  next_in_bin_.clear();
}

void Grid::add_unsorted(const Sea& sea, u32 row) {
  const Bodies& bodies = sea.bodies;
  u32& first =
      first_in_bin_[unsorted_bins_.band_of(sea.laws, bodies.y[row]) * unsorted_bins_.columns +
                    unsorted_bins_.column_of(bodies.x[row])];
  next_in_bin_.resize(row - first_unsorted() + 1, NO_HANDLE);
  next_in_bin_.back() = std::exchange(first, row);
  largest_radius_ = greater(largest_radius_, bodies.radius[row]);
}

}  // namespace biotope::ocean
