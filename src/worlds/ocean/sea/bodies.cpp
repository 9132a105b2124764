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
  reserve(rows_ + 1);
  put(rows_, body);
  put(rows_ + padding);
  return rows_++;
}

void Bodies::put(u32 row, const NewBody& body) {
  tag[row] = body.tag;
  id_low[row] = static_cast<u32>(body.id);
  id_high[row] = static_cast<u32>(body.id >> 32);
  x[row] = body.at.x;
  y[row] = body.at.y;
  velocity_x[row] = body.velocity.x;
  velocity_y[row] = body.velocity.y;
  radius[row] = body.radius;
  mass[row] = body.mass;
  energy[row] = body.energy;
  handle[row] = first_link[row] = NO_HANDLE;
  cooling_height[row] = thrust_x[row] = thrust_y[row] = 0;
  expiry[row] = traits[row] = wake[row] = 0;
  slayer[row] = 0;
  drain[row] = capacity[row] = links[row] = force_x[row] = force_y[row] = gain[row] = 0;
}

void Bodies::keep_first(u32 rows) {
  reserve(rows);
  rows_ = rows;
  for (u32 row = rows; row < rows + padding; ++row) put(row);
}

void Bodies::reserve(u32 rows) {
  const std::size_t needed = std::size_t{rows} + padding;
  if (needed <= tag.size()) return;
  const std::size_t size = needed + needed / 16;
  const auto grow = [&](auto column) {
    (this->*column).reserve(size);
    (this->*column).resize(size);
  };
  for_each_physical_column(grow);
  for_each_living_column(grow);
  grow(&Bodies::outline);
  for (const auto sum : {&Bodies::force_x, &Bodies::force_y, &Bodies::gain}) grow(sum);
}

}  // namespace biotope::ocean
