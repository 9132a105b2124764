// Brings the Sea's pools into line with its rows.
#include <utility>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {
namespace {

/// Moves each entry to its new handle, in place, and drops those that have none.
template <class T>
void rearrange(Array<T>& pool, std::vector<u32> new_handle, u32 kept) {
  for (u32 start = 0; start < pool.size(); ++start) {
    u32 place = std::exchange(new_handle[start], NO_HANDLE);
    if (place == NO_HANDLE || place == start) continue;
    T carried = pool[start];
    while (place != NO_HANDLE) {
      const u32 next = std::exchange(new_handle[place], NO_HANDLE);
      if (next != NO_HANDLE) __builtin_prefetch(&pool[next]);
      std::swap(carried, pool[place]);
      place = next;
    }
  }
  pool.resize(kept);
}

void translate(u32& handle, const std::vector<u32>& new_handle) {
  if (handle != NO_HANDLE) handle = new_handle[handle];
}

}  // namespace

void Sea::renumber() {
  std::vector<u32> new_cell(cells.size(), NO_HANDLE);
  std::vector<u32> new_link(links.size(), NO_HANDLE);
  u32 links_kept = 0;
  row_of.clear();
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.handle[row] == NO_HANDLE) continue;
    bodies.handle[row] = new_cell[bodies.handle[row]] = static_cast<u32>(row_of.size());
    row_of.push_back(row);
    for (u32 link = bodies.first_link[row]; link != NO_HANDLE; link = links[link].next_owned)
      new_link[link] = links_kept++;
  }
  rearrange(cells, new_cell, static_cast<u32>(row_of.size()));
  rearrange(links, new_link, links_kept);
  free_cells_.clear();
  free_links_.clear();
  untied_links_.clear();

  for (u32 handle = 0; handle < links_kept; ++handle) {
    Link& link = links[handle];
    translate(link.owner, new_cell);
    translate(link.other, new_cell);
    translate(link.next_owned, new_link);
    translate(link.next_incoming, new_link);
    cells[link.owner].slots[link.slot].link = handle;
  }
  for (const u32 row : row_of) {
    if (bodies.links[row] == 0) continue;
    translate(bodies.first_link[row], new_link);
    translate(cell_at(row).first_incoming, new_link);
  }
}

void Sea::reindex() {
  row_of.assign(cells.size(), NO_HANDLE);
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.tag[row] == TAG_GONE) bodies.put(row, {.at = bodies.place(row)});
    if (!is_cell(bodies.tag[row])) continue;
    row_of[bodies.handle[row]] = row;
    cell_at(row).first_incoming = NO_HANDLE;
  }
  free_cells_.clear();
  for (u32 handle = 0; handle < cells.size(); ++handle) {
    if (row_of[handle] == NO_HANDLE) free_cells_.push_back(handle);
  }
  free_links_.clear();
  untied_links_.clear();
  for (u32 handle = 0; handle < links.size(); ++handle) {
    Link& link = links[handle];
    if (link.owner == NO_HANDLE) {
      free_links_.push_back(handle);
      continue;
    }
    link.owner_row = row_of[link.owner];
    link.other_row = link.next_incoming = NO_HANDLE;
    if (link.other == NO_HANDLE) continue;
    link.other_row = row_of[link.other];
    link.next_incoming = std::exchange(cells[link.other].first_incoming, handle);
  }
  link_count_ = static_cast<u32>(links.size() - free_links_.size());
}

}  // namespace biotope::ocean
