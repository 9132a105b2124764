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

void Grid::choose_mesh(const Sea& sea, float skin, const Workers& workers) {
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
  // In a thinly peopled sea, small bins would cost more to clear than they save.
  const float side =
      greater(reach, std::sqrt(laws.width * laws.height / static_cast<float>(2 * rows + 32)));
  mesh_.columns =
      std::max(static_cast<u32>(laws.width * column_reach / side), 2 * column_reach + 1);
  mesh_.shelves = std::max(static_cast<u32>(laws.height / side), 3U);
  late_mesh_ = {std::max(mesh_.columns / 12, 1U), std::max(mesh_.shelves / 6, 1U)};
}

std::vector<u32> Grid::sort_into_shelves(const Sea& sea, const Workers& workers) {
  const Laws laws = sea.laws;
  const Mesh mesh = mesh_;
  const u32 rows = sea.bodies.rows();
  const u32 parts = parts_for(rows, workers);
  const u32 pitch = whole_vectors(mesh.shelves + 1);  // Those that are gone go on one more shelf.
  std::vector<u32> cursors(std::size_t{parts} * pitch);
  u32* shelf_of = order_.data();
  workers.parallel_for(parts, [&](std::size_t part) {
    const i32* tag = sea.bodies.tag.data();
    const u32* y = sea.bodies.y.data();
    u32* counts = &cursors[part * pitch];
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row) {
      const u32 shelf = tag[row] == TAG_GONE ? mesh.shelves : mesh.shelf_of(laws, y[row]);
      shelf_of[row] = shelf;
      ++counts[shelf];
    }
  });

  std::vector<u32> shelf_starts(mesh.shelves + 1);
  u32 placed = 0;
  for (u32 shelf = 0; shelf <= mesh.shelves; ++shelf) {
    shelf_starts[shelf] = placed;
    for (u32 part = 0; part < parts; ++part)
      placed += std::exchange(cursors[part * pitch + shelf], placed);
  }

  workers.parallel_for(parts, [&](std::size_t part) {
    u32* next = &cursors[part * pitch];
    u32* by_shelf = by_shelf_.data();
    const u32 end = part_start(rows, part + 1, parts);
    for (u32 row = part_start(rows, part, parts); row < end; ++row)
      by_shelf[next[shelf_of[row]]++] = row;
  });
  return shelf_starts;
}

void Grid::sort_shelf(const Bodies& bodies, u32 shelf, u32 first, u32 end) {
  const Mesh mesh = mesh_;
  const u32* x = bodies.x.data();
  const u32* by_shelf = by_shelf_.data();
  u32* order = order_.data();
  u32* starts = &starts_[std::size_t{shelf} * mesh.columns];
  std::fill_n(starts, mesh.columns, 0);
  for (u32 index = first; index < end; ++index) ++starts[mesh.column_of(x[by_shelf[index]])];
  // Each bin fills from its end, which leaves its start behind.
  std::inclusive_scan(starts, starts + mesh.columns, starts, std::plus<>(), first);
  for (u32 index = end; index-- > first;)
    order[--starts[mesh.column_of(x[by_shelf[index]])]] = by_shelf[index];
}

void Grid::reorder(Sea& sea, u32 rows, const Workers& workers) {
  const u32 parts = parts_for(rows / 8, workers);
  const auto for_each_part = [&](auto work) {
    workers.parallel_for(parts, [&](std::size_t part) {
      work(part_start(rows, part, parts), part_start(rows, part + 1, parts));
    });
  };
  // One column at a time, each into the memory that the one before has just left.
  const auto reorder_column = [&](auto member) {
    auto& column = sea.bodies.*member;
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
  Bodies::for_each_physical_column(reorder_column);
  const bool only_ever_stones = sea.totals.energy_in == 0;
  if (!only_ever_stones) Bodies::for_each_living_column(reorder_column);
  sea.bodies.keep_first(rows);
  if (sea.cell_count() == 0) return;
  for_each_part([&](u32 first, u32 end) {
    for (u32 row = first; row < end; ++row) {
      if (sea.bodies.handle[row] != NO_HANDLE) sea.row_of[sea.bodies.handle[row]] = row;
    }
  });
}

void Grid::sort(Sea& sea, float skin, const Workers& workers) {
  choose_mesh(sea, skin, workers);
  if (order_.size() < sea.bodies.rows()) {
    order_.resize(sea.bodies.tag.size());
    by_shelf_.resize(order_.size());
  }
  const std::vector<u32> shelf_starts = sort_into_shelves(sea, workers);
  const u32 rows = shelf_starts.back();
  starts_.resize(std::size_t{mesh_.columns} * mesh_.shelves + 1);
  starts_.back() = rows;

  const u32 parts = parts_for(rows, workers);
  const auto first_shelf = [&](std::size_t part) {
    if (part == parts) return mesh_.shelves;
    const auto found =
        std::lower_bound(shelf_starts.begin(), shelf_starts.end(), part_start(rows, part, parts));
    return static_cast<u32>(found - shelf_starts.begin());
  };
  workers.parallel_for(parts, [&](std::size_t part) {
    for (u32 shelf = first_shelf(part), end = first_shelf(part + 1); shelf < end; ++shelf) {
      sort_shelf(sea.bodies, shelf, shelf_starts[shelf], shelf_starts[shelf + 1]);
    }
  });
  reorder(sea, rows, workers);
  while (sea.bodies.rows() % widest_vector != 0) sea.bodies.add({});

  travel_ = 0;
  late_first_.assign(std::size_t{late_mesh_.columns} * late_mesh_.shelves, NO_HANDLE);
  late_next_.clear();
}

void Grid::admit(const Sea& sea, u32 row) {
  const Bodies& bodies = sea.bodies;
  u32& first = late_first_[late_mesh_.shelf_of(sea.laws, bodies.y[row]) * late_mesh_.columns +
                           late_mesh_.column_of(bodies.x[row])];
  late_next_.resize(row - sorted_rows() + 1, NO_HANDLE);
  late_next_.back() = std::exchange(first, row);
  largest_radius_ = greater(largest_radius_, bodies.radius[row]);
}

}  // namespace biotope::ocean
