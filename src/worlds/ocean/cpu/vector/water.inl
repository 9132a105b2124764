// The water, and what bodies feel of it, a vector at a time. See lanes.inl.

constexpr u32 batch_size = 128;

/// The water at each of a batch of places. Copying neighbouring nodes in pairs and turning them
/// into lanes afterwards is several times faster than gathering them.
struct Currents {
  std::array<i32, batch_size> node, corner;
  std::array<float, batch_size> right, up, drag_share;
  std::array<float, std::size_t{4} * batch_size> corners_x, corners_y;
  std::array<float, batch_size> x, y;

  HWY_INLINE void sample(const Sea& sea, const Laws& laws, const u32* at_x, const u32* at_y,
                         u32 count) {
    count = (count + lanes - 1) / lanes * lanes;
    for (u32 index = 0; index < count; index += lanes) {
      const VectorLanes at = on_grid(&laws, load(at_x + index), load(at_y + index));
      const Stencil stencil = stencil_at(&laws, at);
      store(&node[index], node_at(&laws, at));
      store(&corner[index], stencil.corner);
      store(&right[index], stencil.right);
      store(&up[index], stencil.up);
    }
    const auto water = sea.water.view<WaterView>();
    constexpr std::size_t pair = 2 * sizeof(float);
    for (std::size_t index = 0; index < count; ++index) {
      const i32 lower = corner[index];
      const i32 upper = lower + laws.water_stride;
      std::memcpy(&corners_x[4 * index], water.flow_x + lower, pair);
      std::memcpy(&corners_x[4 * index + 2], water.flow_x + upper, pair);
      std::memcpy(&corners_y[4 * index], water.flow_y + lower, pair);
      std::memcpy(&corners_y[4 * index + 2], water.flow_y + upper, pair);
      drag_share[index] = water.drag_share[node[index]];
    }
    for (u32 index = 0; index < count; index += lanes) {
      store(&x[index], blended(laws, corners_x.data(), index));
      store(&y[index], blended(laws, corners_y.data(), index));
    }
  }

  HWY_INLINE FloatLanes blended(const Laws& laws, const float* corners, std::size_t index) const {
    std::array<FloatLanes, 4> at = {0.0F, 0.0F, 0.0F, 0.0F};
    hn::LoadInterleaved4(FloatTag(), corners + 4 * index, at[0].v, at[1].v, at[2].v, at[3].v);
    return blend(&laws, {0, load(&right[index]), load(&up[index])}, at[0], at[1], at[2], at[3]);
  }

  [[nodiscard]] HWY_INLINE Current at(u32 index) const {
    return {{load(&x[index]), load(&y[index])}, load(&drag_share[index])};
  }
};

HWY_FLATTEN void absorb(Sea& sea, i32 row) {
  const Laws laws = sea.laws;
  Water& water = sea.water;
  float* x = water.now[Water::flow_x].data();
  float* y = water.now[Water::flow_y].data();
  for (i32 node = water.node(0, row), end = water.node(laws.water_columns, row); node < end;
       node += lanes) {
    std::array<IntLanes, 4> sum = {0, 0, 0, 0};
    i32* sums = &water.impulses[node].x;
    hn::LoadInterleaved4(TagFor<i32>(), sums, sum[0].v, sum[1].v, sum[2].v, sum[3].v);
    for (std::size_t part = 0; part < 4; ++part) store(sums + part * lanes, 0);
    const IntLanes walls = load(&water.walls[node]);
    store(x + node, absorbed(&laws, load(x + node), sum[0], walls));
    store(y + node, absorbed(&laws, load(y + node), sum[1], walls));
    store(&water.drag_share[node], drag_share_under(&laws, sum[2]));
  }
}

#include "ocean/cpu/water_flow.inl"
