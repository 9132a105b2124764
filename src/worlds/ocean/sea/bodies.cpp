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
  resize(rows_ + 1);
  put(rows_ - 1, body);
  return rows_ - 1;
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
  vitals[row] = {};
  thrust_x[row] = thrust_y[row] = 0;
  drain[row] = force_x[row] = force_y[row] = gain[row] = 0;
  wake[row] = 0;
}

void Bodies::resize(u32 rows) {
  reserve(rows);
  for (u32 row = rows; row < rows_; ++row) put(row);
  rows_ = rows;
}

void Bodies::reserve(u32 rows) {
  // Kernels read a little way past the last row.
  const std::size_t needed = whole_vectors(rows) + 3 * widest_vector;
  const std::size_t old_size = tag.size();
  if (needed <= old_size) return;
  const std::size_t size = needed + needed / 16;
  const auto grow = [&](auto column) {
    (this->*column).reserve(size);
    (this->*column).resize(size);
  };
  for_each_column(grow);
  grow(&Bodies::outline);
  for (const auto sum : {&Bodies::force_x, &Bodies::force_y, &Bodies::gain}) grow(sum);
  std::fill(mass.begin() + static_cast<std::ptrdiff_t>(old_size), mass.end(), NewBody().mass);
}

}  // namespace biotope::ocean
