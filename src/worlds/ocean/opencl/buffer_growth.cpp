// How a device's buffers grow. Each keeps a little ahead of the most that the last batch needed.
// When that is not enough the device halts, with nothing lost, and this is asked again.
#include <algorithm>
#include <bit>
#include <cmath>

#include "ocean/opencl/device_sea.hpp"

namespace biotope::ocean::opencl {
namespace {

/// `count`, and one part in `parts` more.
u32 with_margin(u32 count, u32 parts) { return count + count / parts + 512 / parts; }

std::size_t rounded_up(std::size_t count, std::size_t grain) {
  return (count + grain - 1) / grain * grain;
}

}  // namespace

void DeviceSea::reserve(BufferName name, std::size_t bytes, std::size_t kept, u8 filler) {
  compute::Buffer& buffer = buffers_[name];
  if (bytes < buffer.bytes()) return;
  kept = std::min(kept, buffer.bytes());
  // What has grown once is likely to grow again, but the pools choose their own sizes.
  const bool is_pool = name == cells_buffer || name == links_buffer;
  const std::size_t spare = is_pool ? 0 : std::min(bytes, buffer.bytes()) / 4;
  if (kept == 0) buffer = {};
  compute::Buffer larger = queue_.allocate(bytes + spare, filler);
  queue_.copy(buffer, 0, larger, 0, kept);
  buffer = std::move(larger);
}

void DeviceSea::lengthen_columns(u32 rows) {
  constexpr std::size_t columns = 2 * SORTED_COLUMN_COUNT + UNSORTED_COLUMN_COUNT;
  const std::size_t before = constants_.column_length * sizeof(u32);
  // Columns start on cache lines, and not all in the same place in their pages.
  constants_.column_length = static_cast<u32>(rounded_up(rows, 64) + 32);
  const std::size_t after = constants_.column_length * sizeof(u32);
  compute::Buffer longer = queue_.allocate(columns * after);
  for (std::size_t column = 0; column < columns; ++column)
    queue_.copy(buffers_[table_buffer], column * before, longer, column * after, before);
  buffers_[table_buffer] = std::move(longer);
  reserve(inboxes_buffer, constants_.column_length * sizeof(Inbox));
  reserve(binned_buffer, constants_.column_length * sizeof(BinnedBody));
  reserve(planned_buffer, constants_.column_length * sizeof(PlannedBirth),
          state_.counts.planned * sizeof(PlannedBirth));
}

void DeviceSea::add_handles(BufferName name, HandleRing& ring, u32& mask, u32& capacity,
                            u32 wanted) {
  std::vector<u32> before(free_in(ring) > 0 ? std::size_t{mask} + 1 : 0);
  queue_.read("copy free handles", buffers_[name], 0, std::span(before));
  // The new ones go first, since the last few were freed since the sort and may not be used yet.
  std::vector<u32> handles;
  for (; capacity < wanted; ++capacity) handles.push_back(capacity);
  for (u32 count = ring.taken; count != ring.given; ++count)
    handles.push_back(before[count & mask]);
  const auto given = static_cast<u32>(handles.size());
  ring = {0, given, given - (ring.given - ring.given_before)};
  mask = std::bit_ceil(wanted) - 1;
  reserve(name, (std::size_t{mask} + 1) * sizeof(u32));
  queue_.write("copy free handles", buffers_[name], 0, std::span(handles));
}

void DeviceSea::make_room_for_cells(u32 needed) {
  u32& capacity = constants_.capacity.cells;
  const u32 most = std::max(needed, std::min(sea_.laws.cell_limit, cells_in_a_buffer_));
  if (buffers_[cells_buffer].bytes() > 0 && capacity >= std::min(with_margin(needed, 32), most))
    return;
  const u32 wanted = std::min(with_margin(needed, 4), most);
  reserve(cells_buffer, wanted * sizeof(Cell), capacity * sizeof(Cell));
  reserve(row_of_buffer, wanted * sizeof(u32), capacity * sizeof(u32));
  add_handles(free_cells_buffer, state_.free_cells, constants_.cell_ring_mask, capacity, wanted);
}

void DeviceSea::make_room_for_links(u32 needed) {
  u32& capacity = constants_.capacity.links;
  if (buffers_[links_buffer].bytes() > 0 && capacity >= with_margin(needed, 32)) return;
  const u32 wanted = with_margin(needed, 4);
  // The filler leaves a free link with no owner.
  reserve(links_buffer, wanted * sizeof(Link), capacity * sizeof(Link), 0xFF);
  add_handles(free_links_buffer, state_.free_links, constants_.link_ring_mask, capacity, wanted);
}

void DeviceSea::make_room() {
  const Capacity& needed = state_.most_needed;
  Capacity& capacity = constants_.capacity;
  // The room for rows and for planned is also the size of launches, so it shrinks too.
  capacity.rows = with_margin(std::max(needed.rows, state_.rows), 16);
  capacity.planned = std::max({std::bit_ceil(2 * needed.planned), capacity.planned / 2, group_});
  if (capacity.rows >= constants_.column_length) lengthen_columns(with_margin(capacity.rows, 8));
  make_room_for_cells(needed.cells);
  make_room_for_links(needed.links);
  reserve(ranked_buffer, 2 * sizeof(KeyedBirth) * capacity.planned);
  reserve(newcomers_buffer, sizeof(u32) * (constants_.bubble_count + 2 * capacity.planned + 1));
}

void DeviceSea::choose_bins() {
  const Laws& laws = sea_.laws;
  // In a sparse sea, small bins would cost more to scan than they save.
  const float most_bins = greater(0.75F * constants_.capacity.rows, free_bins_);
  constexpr float width_of_a_cell = 2;
  const float side = greater(width_of_a_cell, std::sqrt(laws.width * laws.height / most_bins));
  constants_.bin_columns = std::max(static_cast<u32>(laws.width / side), 1U);
  constants_.bin_bands = std::max(static_cast<u32>(laws.height / side), 1U);

  const std::size_t bytes = sizeof(u32) * (constants_.bin_columns + 1) * constants_.bin_bands;
  reserve(bin_starts_buffer, bytes);
  reserve(bin_counts_buffer, bytes);
  queue_.fill(buffers_[bin_counts_buffer], 0);
}

}  // namespace biotope::ocean::opencl
