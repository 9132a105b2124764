// Tidies the handles of cells and links, on which no result depends.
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

void Sea::recycle_links() {
  for (const u32 handle : untied_links) {
    links.free.push_back(handle);
    const u32 other = links[handle].other;
    if (other == NO_HANDLE || row_of[other] == NO_HANDLE) continue;
    for (u32* entry = &bodies.first_incoming[row_of[other]]; *entry != NO_HANDLE;) {
      Link& link = links[*entry];
      if (link.owner == NO_HANDLE) {
        *entry = link.next_incoming;
      } else {
        entry = &link.next_incoming;
      }
    }
  }
  untied_links.clear();
  tied_links.clear();
}

void Sea::renumber() {
  recycle_links();
  std::vector<u32> new_cell(cells.size(), NO_HANDLE);
  std::vector<u32> new_link(links.size(), NO_HANDLE);
  u32 links_kept = 0;
  row_of.clear();
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.handle[row] == NO_HANDLE) continue;
    bodies.handle[row] = new_cell[bodies.handle[row]] = static_cast<u32>(row_of.size());
    row_of.push_back(row);
    FOR_EACH_OWNED_LINK(this, row, link) { new_link[link] = links_kept++; }
  }
  rearrange(cells, new_cell, static_cast<u32>(row_of.size()));
  rearrange(links, new_link, links_kept);
  cells.free.clear();
  links.free.clear();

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
    translate(bodies.first_incoming[row], new_link);
  }
}

}  // namespace biotope::ocean
