// One step of one row of the water, in lane types.

[[gnu::flatten]] void flow(Sea& sea, i32 row) {
  const Laws laws = sea.laws;
  Water& water = sea.water;
  const auto view = water.view<WaterView>();
  // The last vector runs on into padding, which is rock.
  for (i32 node = water.node(0, row), end = water.node(laws.water_columns, row); node < end;
       node += lanes) {
    const Moments own = moments_at(view, node);
    const IntLanes walls = load(&water.walls[node]);
    Arrivals arrivals = stream(view, node, laws.water_stride);
    if (!all(walls == 0)) arrivals = bounce(arrivals, own, walls);
    const Moments next = relax(&laws, arrivals, own, walls);
    store(&water.next[Water::density][node], next.density);
    store(&water.next[Water::flow_x][node], next.flow_x);
    store(&water.next[Water::flow_y][node], next.flow_y);
    store(&water.next[Water::trace][node], next.trace);
    store(&water.next[Water::stretch][node], next.stretch);
    store(&water.next[Water::shear][node], next.shear);
  }
}
