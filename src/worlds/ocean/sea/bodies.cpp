#include "ocean/sea/bodies.hpp"

#include <algorithm>
#include <utility>

namespace biotope::ocean {

std::vector<u32> Bodies::rows_by_id() const {
  std::vector<std::pair<u64, u32>> keyed;
  keyed.reserve(rows_);
  for (u32 row = 0; row < rows_; ++row) {
    if (tag[row] != TAG_GONE) keyed.emplace_back(id(row), row);
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<u32> order(keyed.size());
  std::transform(keyed.begin(), keyed.end(), order.begin(), [](auto pair) { return pair.second; });
  return order;
}

u32 Bodies::add(const NewBody& body) {
  add_inert(1);
  const BodyColumns all = columns();
  put_body(&all, rows_ - 1, body);
  return rows_ - 1;
}

void Bodies::add_inert(u32 count) {
  reserve(rows_ + count);
  clear(rows_ + padding, rows_ + padding + count);
  rows_ += count;
}

void Bodies::keep_first(u32 rows) {
  reserve(rows);
  rows_ = rows;
  clear(rows, rows + padding);
}

void Bodies::clear(u32 first, u32 end) {
#define CLEAR_COLUMN(type, name, role, least, most, initial) \
  std::fill(name.begin() + first, name.begin() + end, initial);
  BODY_COLUMNS(CLEAR_COLUMN)
#undef CLEAR_COLUMN
}

void Bodies::reserve(u32 rows) {
  const std::size_t needed = std::size_t{rows} + padding;
  if (needed <= tag.size()) return;
  const std::size_t size = needed + needed / 16;
#define GROW_COLUMN(type, name, ...) \
  name.reserve(size);                \
  name.resize(size);
  BODY_COLUMNS(GROW_COLUMN)
#undef GROW_COLUMN
}

}  // namespace biotope::ocean
