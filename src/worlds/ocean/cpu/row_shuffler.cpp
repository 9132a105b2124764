#include "ocean/cpu/row_shuffler.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace biotope::ocean {
namespace {

void gather(const std::byte* from, std::byte* to, const u32* order, u32 first, u32 end) {
#pragma GCC unroll 8
  for (std::size_t row = first; row < end; ++row)
    std::memcpy(to + sizeof(u32) * row, from + sizeof(u32) * order[row], sizeof(u32));
}

void fill(std::byte* to, u32 value, u32 first, u32 end) {
  for (std::size_t row = first; row < end; ++row)
    std::memcpy(to + sizeof value * row, &value, sizeof value);
}

}  // namespace

u32 parts_for(u32 rows, const Workers& workers) {
  const auto threads = static_cast<u32>(workers.in_use());
  return std::clamp(rows / 512, 1U, std::max(threads, rows / 32768));
}

template <class T>
void RowShuffler::add(Array<T>& column, bool has_bubbles, T initial) {
  auto& [arrays, used] = std::get<Spares<T>>(spares_);
  if (used == arrays.size()) arrays.emplace_back();
  Array<T>& former = arrays[used++];
  former.reserve(column.size());
  former.resize(column.size());
  column.swap(former);
  moves_.push_back({std::as_bytes(std::span(former)).data(),
                    std::as_writable_bytes(std::span(column)).data(), has_bubbles,
                    std::bit_cast<u32>(initial)});
}

void RowShuffler::run(std::span<const u32> order, u32 first_bubble, const Workers& workers) {
  const auto rows = static_cast<u32>(order.size());
  const u32 parts = parts_for(rows, workers);
  workers.parallel_for(parts, [&](std::size_t part) {
    const u32 first = first_bubble + part_start(rows - first_bubble, part, parts);
    const u32 end = first_bubble + part_start(rows - first_bubble, part + 1, parts);
    for (const Move& move : moves_) {
      gather(move.from, move.to, order.data(), part_start(first_bubble, part, parts),
             part_start(first_bubble, part + 1, parts));
      if (move.has_bubbles) {
        gather(move.from, move.to, order.data(), first, end);
      } else {
        fill(move.to, move.initial, first, end);
      }
    }
  });
  moves_.clear();
  std::apply([](auto&... spares) { ((spares.used = 0), ...); }, spares_);
}

void RowShuffler::shuffle(Sea& sea, std::span<const u32> order, u32 first_bubble,
                          const Workers& workers) {
  // Each column moves into the memory that an earlier one has left, which is still in the cache.
  // In a small sea, that is too little work to hand to the threads one column at a time.
  const std::size_t at_once = workers.in_use() > 1 && order.size() < 32768 ? 8 : 1;
  bool has_bubbles = true;
#define MOVE_COLUMN(type, name, role, least, most, initial) \
  add<type>(sea.bodies.name, has_bubbles, initial);         \
  if (moves_.size() == at_once) run(order, first_bubble, workers);
  // The columns that are left out hold the same in every row.
  const bool has_had_energy = sea.totals.energy_in != 0;
  PHYSICAL_COLUMNS(MOVE_COLUMN)
  if (has_had_energy) {
    FOOD_COLUMNS(MOVE_COLUMN)
  }
  has_bubbles = false;
  if (has_had_energy) {
    FLESH_COLUMNS(MOVE_COLUMN)
  }
  if (sea.water.moves()) {
    WATER_COLUMNS(MOVE_COLUMN)
  }
  if (!sea.links.empty()) {
    LINK_COLUMNS(MOVE_COLUMN)
  }
#undef MOVE_COLUMN
  if (!moves_.empty()) run(order, first_bubble, workers);
  sea.bodies.keep_first(static_cast<u32>(order.size()));
  if (sea.cell_count() == 0) return;
  const u32 parts = parts_for(first_bubble, workers);
  workers.parallel_for(parts, [&](std::size_t part) {
    const u32 end = part_start(first_bubble, part + 1, parts);
    for (u32 row = part_start(first_bubble, part, parts); row < end; ++row) {
      if (sea.bodies.handle[row] != NO_HANDLE) sea.row_of[sea.bodies.handle[row]] = row;
    }
  });
}

}  // namespace biotope::ocean
