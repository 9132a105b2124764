#include "ocean/sea/water.hpp"

#include <algorithm>
#include <functional>

namespace biotope::ocean {

Water::Water(const Laws& laws)
    : columns_(laws.water_columns),
      rows_(laws.water_rows),
      stride_(laws.water_stride),
      wraps_y_(laws.wraps_y != 0) {
  if (!moves()) return;
  const auto nodes = static_cast<std::size_t>(stride_) * (rows_ + 2) + widest_vector;
  for (Array<float>& moment : now) moment.resize(nodes);
  for (Array<float>& moment : next) moment.resize(nodes);
  drag_share.assign(nodes, 1.0F);
  walls.assign(nodes, ALL_WALLS);
  impulses.resize(nodes);
}

Vector Water::velocity(const Laws& laws, Place at) const {
  if (!moves()) return {0, 0};
  const Stencil stencil = stencil_at(&laws, on_grid(&laws, at.x, at.y));
  return {water_velocity(&laws, now[flow_x].data(), stencil),
          water_velocity(&laws, now[flow_y].data(), stencil)};
}

void Water::follow(const RockField& rock) {
  std::vector<bool> solid;
  for (i32 row = 0; row < rows_; ++row) {
    for (i32 column = 0; column < columns_; ++column) {
      solid.push_back(rock.distance({(column + 0.5) * rock.width / columns_,
                                     (row + 0.5) * rock.height / rows_}) < 0);
    }
  }
  const auto is_solid = [&](i32 column, i32 row) -> bool {
    if (!wraps_y_ && row < 0) return true;
    row = wraps_y_ ? (row + rows_) % rows_ : std::min(row, rows_ - 1);
    return solid[row * columns_ + (column + columns_) % columns_];
  };
  for (i32 row = 0; row < rows_; ++row) {
    for (i32 column = 0; column < columns_; ++column) {
      i32 bits = 0;
      for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx)
          bits |= is_solid(column + dx, row + dy) ? wall_bit(dx, dy) : 0;
      }
      const i32 here = node(column, row);
      walls[here] = (bits & wall_bit(0, 0)) != 0 ? ALL_WALLS : bits;
      if (walls[here] != ALL_WALLS) continue;
      for (Array<float>& moment : now) moment[here] = 0;
    }
    fill_ghosts(now, row);
  }
}

void Water::fill_ghosts(Lattice& lattice, i32 row) const {
  for (int moment = 0; moment < moment_count; ++moment) {
    float* values = lattice[moment].data();
    float* first = values + node(-1, row);
    float* end = first + columns_ + 2;
    first[0] = first[columns_];
    first[columns_ + 1] = first[1];
    if (wraps_y_ && row == 0) std::copy(first, end, values + node(-1, rows_));
    if (row != rows_ - 1) continue;
    // The surface is a mirror: water slips along it and does not cross it.
    float* ghosts = values + node(-1, wraps_y_ ? -1 : rows_);
    if (!wraps_y_ && (moment == flow_y || moment == shear)) {
      std::transform(first, end, ghosts, std::negate<>());
    } else {
      std::copy(first, end, ghosts);
    }
  }
}

void Water::set_flow(i32 column, i32 row, Vector flow) {
  const i32 here = node(column, row);
  if (walls[here] == ALL_WALLS) return;
  const float x = held_within(false, flow.x, TOP_FLOW);
  const float y = held_within(false, flow.y, TOP_FLOW);
  now[flow_x][here] = x;
  now[flow_y][here] = y;
  now[trace][here] = settled(x * x + y * y);
  now[stretch][here] = settled(x * x - y * y);
  now[shear][here] = settled(x * y);
}

}  // namespace biotope::ocean
