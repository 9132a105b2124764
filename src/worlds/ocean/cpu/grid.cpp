#include "ocean/cpu/grid.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace biotope::ocean {
namespace {

/// How many parts to share some rows out in.
u32 parts_for(u32 rows, const Workers& workers) {
  const u32 for_balance = workers.count() > 1 ? 2U * workers.count() : 1U;
  return std::clamp(rows / 1024, 1U, std::max(for_balance, rows / 32768));
}

u32 part_start(u32 rows, std::size_t part, u32 parts) {
  return static_cast<u32>(u64{rows} * part / parts);
}

}  // namespace

void Grid::choose_bins(const Sea& sea, float skin, const Workers& workers) {
  const Laws& laws = sea.laws;
  const u32 rows = sea.bodies.rows();
  std::vector<float> largest(parts_for(rows, workers));
  const auto parts = static_cast<u32>(largest.size());
  workers.parallel_for(parts, [&](std::size_t part) {
    // Four at a time, because a chain of maxima runs at the speed of its latency. The rows past
    // the end are padding or another part's, and harm nothing.
    const float* radius = sea.bodies.radius.data();
    std::array<float, 4> most = {};
    for (u32 row = part_start(rows, part, parts); row < part_start(rows, part + 1, parts);
         row += 4) {
      for (u32 lane = 0; lane < 4; ++lane) most[lane] = greater(most[lane], radius[row + lane]);
    }
    largest[part] = *std::max_element(most.begin(), most.end());
  });
  largest_radius_ = greater(*std::max_element(largest.begin(), largest.end()), SMALLEST_RADIUS);

  // A bin must never meet the same neighbour both ways round the wrap.
  const float widest = lesser(laws.width, laws.height) / 3 - 2 * slack;
  skin_ = lesser(skin, widest - 2 * largest_radius_);
  const float reach = 2 * largest_radius_ + skin_ + slack;
  // In a sparse sea, small bins would cost more to clear than they save.
  const float side =
      greater(reach, std::sqrt(laws.width * laws.height / static_cast<float>(2 * rows + 32)));
  bins_.columns =
      std::max(static_cast<u32>(laws.width * column_reach / side), 2 * column_reach + 1);
  bins_.bands = std::max(static_cast<u32>(laws.height / side), 3U);
  unsorted_bins_ = {std::max(bins_.columns / 12, 1U), std::max(bins_.bands / 6, 1U)};
}

std::vector<u32> Grid::sort_into_bands(const Sea& sea, const Workers& workers) {
  const Laws laws = sea.laws;
  const BinLayout bins = bins_;
  const u32 rows = sea.bodies.rows();
  const u32 parts = parts_for(rows, workers);
  const u32 pitch = whole_vectors(bins.bands + 1);  // Those that are gone go on one more band.
  std::vector<u32> cursors(std::size_t{parts} * pitch);
  u32* band_of = order_.data();
  workers.parallel_for(parts, [&](std::size_t part) {
    const i32* tag = sea.bodies.tag.data();
    const u32* y = sea.bodies.y.data();
    u32* counts = &cursors[part * pitch];
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row) {
      const u32 band = tag[row] == TAG_GONE ? bins.bands : bins.band_of(laws, y[row]);
      band_of[row] = band;
      ++counts[band];
    }
  });

  std::vector<u32> band_starts(bins.bands + 1);
  u32 placed = 0;
  for (u32 band = 0; band <= bins.bands; ++band) {
    band_starts[band] = placed;
    for (u32 part = 0; part < parts; ++part)
      placed += std::exchange(cursors[part * pitch + band], placed);
  }

  workers.parallel_for(parts, [&](std::size_t part) {
    u32* next = &cursors[part * pitch];
    u32* by_band = by_band_.data();
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row)
      by_band[next[band_of[row]]++] = row;
  });
  return band_starts;
}

void Grid::sort_band(const Bodies& bodies, u32 band, u32 first, u32 end) {
  const BinLayout bins = bins_;
  const u32* x = bodies.x.data();
  const u32* by_band = by_band_.data();
  u32* order = order_.data();
  u32* starts = &starts_[std::size_t{band} * bins.columns];
  std::fill_n(starts, bins.columns, 0);
  for (u32 index = first; index < end; ++index) ++starts[bins.column_of(x[by_band[index]])];
  // Each bin fills from its end, which leaves its start behind.
  std::inclusive_scan(starts, starts + bins.columns, starts, std::plus<>(), first);
  for (u32 index = end; index-- > first;)
    order[--starts[bins.column_of(x[by_band[index]])]] = by_band[index];
}

void Grid::reorder(Sea& sea, u32 rows, const Workers& workers) {
  const u32 parts = parts_for(rows / 8, workers);
  const auto for_each_part = [&](auto work) {
    workers.parallel_for(parts, [&](std::size_t part) {
      work(part_start(rows, part, parts), part_start(rows, part + 1, parts));
    });
  };
  // One column at a time, each into the memory that the one before has just left.
  const auto reorder_column = [&](auto& column) {
    auto& spare = std::get<std::remove_reference_t<decltype(column)>>(spare_);
    spare.reserve(column.size());
    spare.resize(column.size());
    for_each_part([from = column.data(), to = spare.data(), order = order_.data()](
                      std::size_t first, std::size_t end) {
#pragma GCC unroll 4
      for (std::size_t row = first; row < end; ++row) to[row] = from[order[row]];
    });
    column.swap(spare);
  };
#define REORDER_COLUMN(type, name, ...) reorder_column(sea.bodies.name);
  PHYSICAL_COLUMNS(REORDER_COLUMN)
  const bool only_ever_stones = sea.totals.energy_in == 0;
  if (!only_ever_stones) {
    LIFE_COLUMNS(REORDER_COLUMN)
  }
  if (!sea.links.empty()) {
    LINK_COLUMNS(REORDER_COLUMN)
  }
#undef REORDER_COLUMN
  sea.bodies.keep_first(rows);
  if (sea.cell_count() == 0) return;
  for_each_part([&](u32 first, u32 end) {
    for (u32 row = first; row < end; ++row) {
      if (sea.bodies.handle[row] != NO_HANDLE) sea.row_of[sea.bodies.handle[row]] = row;
    }
  });
}

void Grid::sort(Sea& sea, float skin, const Workers& workers) {
  choose_bins(sea, skin, workers);
  if (order_.size() < sea.bodies.rows()) {
    order_.resize(sea.bodies.tag.size());
    by_band_.resize(order_.size());
  }
  const std::vector<u32> band_starts = sort_into_bands(sea, workers);
  const u32 rows = band_starts.back();
  starts_.resize(std::size_t{bins_.columns} * bins_.bands + 1);
  starts_.back() = rows;

  const u32 parts = parts_for(rows, workers);
  const auto first_band = [&](std::size_t part) {
    if (part == parts) return bins_.bands;
    const auto found =
        std::lower_bound(band_starts.begin(), band_starts.end(), part_start(rows, part, parts));
    return static_cast<u32>(found - band_starts.begin());
  };
  workers.parallel_for(parts, [&](std::size_t part) {
    for (u32 band = first_band(part), end = first_band(part + 1); band < end; ++band) {
      sort_band(sea.bodies, band, band_starts[band], band_starts[band + 1]);
    }
  });
  reorder(sea, rows, workers);
  sea.bodies.add_inert(whole_vectors(rows) - rows);

  travel_ = 0;
  first_unsorted_.assign(std::size_t{unsorted_bins_.columns} * unsorted_bins_.bands, NO_HANDLE);
  next_unsorted_.clear();
}

void Grid::add_unsorted(const Sea& sea, u32 row) {
  const Bodies& bodies = sea.bodies;
  u32& first =
      first_unsorted_[unsorted_bins_.band_of(sea.laws, bodies.y[row]) * unsorted_bins_.columns +
                      unsorted_bins_.column_of(bodies.x[row])];
  next_unsorted_.resize(row - sorted_rows() + 1, NO_HANDLE);
  next_unsorted_.back() = std::exchange(first, row);
  largest_radius_ = greater(largest_radius_, bodies.radius[row]);
}

}  // namespace biotope::ocean
