#include "ocean/sea/body_counts.hpp"

#include <algorithm>

#include "core/platform/parallel_chunks.hpp"
#include "ocean/rules/counting.h"

namespace biotope::ocean {
namespace {

constexpr std::size_t rows_in_a_task = 8192;

/// Cells lie in no order, so each is asked for well before it is counted.
void prefetch_cell(const SeaView& sea, u32 row) {
  if (sea.bodies.handle[row] == NO_HANDLE) return;
  const Cell* cell = cell_at(&sea, row);
  __builtin_prefetch(cell);
  __builtin_prefetch(&cell->food_aim);
  for (const Slot& slot : cell->slots) __builtin_prefetch(&slot.paid);
}

}  // namespace

BodyCounts count_bodies(Sea& sea, const Workers& workers) {
  const SeaView view = sea.view();
  const u32 rows = sea.bodies.rows();
  std::vector<u32> room(5 * std::size_t{rows} + 1);
  const auto column = [&](std::size_t number) { return &room[number * rows]; };
  const CountingMemory memory = {
      {column(0), column(1)}, {column(2), column(3)}, column(4), rows + 1};
  const auto for_each_row = [&](auto work) {
    in_chunks(workers, rows, rows_in_a_task, [&](std::size_t task, u32 first, u32 end) {
      for (u32 row = first; row < end; ++row) work(task, row);
    });
  };
  for_each_row([&](std::size_t /*task*/, u32 row) { start_counting(memory, row); });
  for_each_row([&](std::size_t /*task*/, u32 row) { join_counted(&view, memory, row); });
  for_each_row([&](std::size_t /*task*/, u32 row) { follow_leaders(&view, memory, row); });
  struct alignas(128) TaskCounts : BodyCounts {};
  std::vector<TaskCounts> parts(rows / rows_in_a_task + 1);
  for_each_row([&](std::size_t task, u32 row) {
    prefetch_cell(view, row + widest_vector / 2);
    count_body(&view, memory, row, &parts[task]);
  });

  BodyCounts counts = {};
  for (const BodyCounts& part : parts) {
#define ADD_SUM(name) counts.name += part.name;
    BODY_SUMS(ADD_SUM)
#undef ADD_SUM
    counts.largest_organism = std::max(counts.largest_organism, part.largest_organism);
  }
  return counts;
}

}  // namespace biotope::ocean
