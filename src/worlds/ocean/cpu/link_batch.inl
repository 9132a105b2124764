// The rules of links applied to a batch, in lane types.

RULE LinkEnd end_in(const LinkBatch::End& end, u32 index) {
  return {{load(&end.velocity_x[index]), load(&end.velocity_y[index])},
          load(&end.mass[index]),
          to_real(load(&end.links[index]))};
}

RULE Axis axis_in(const Laws& laws, Whole x, Whole y) {
  return axis_along({to_real(x) * laws.x_unit, to_real(y) * laws.y_unit});
}

RULE void put_forces(LinkBatch::Forces& forces, u32 index, Shove force) {
  store(&forces.x[index], force.x);
  store(&forces.y[index], force.y);
}

RULE void pull_in(const Laws& laws, LinkBatch& batch, u32 index, Way water, Real give) {
  const Axis axis = axis_in(laws, load(&batch.way_x[index]), load(&batch.way_y[index]));
  const LinkShape shape = {load(&batch.length[index]), load(&batch.target[index]),
                           load(&batch.strength[index]), load(&batch.rod[index]) == 0,
                           load(&batch.driven[index]) == 0};
  const auto [pulled, on_onward] = link_action(
      &laws, shape, end_in(batch.owner, index), end_in(batch.other, index), axis,
      axis_in(laws, load(&batch.onward_x[index]), load(&batch.onward_y[index])), water, give);
  put_forces(batch.on_owner, index, pulled.on_owner);
  put_forces(batch.on_other, index, pulled.on_other);
  put_forces(batch.on_onward, index, on_onward);
  put_forces(batch.on_water, index, pulled.on_water);
  store(&batch.load[index], pulled.load);
  store(&batch.length[index], pulled.length);
  store(&batch.broken[index], choose_whole(pulled.broken, 1, 0));
}
