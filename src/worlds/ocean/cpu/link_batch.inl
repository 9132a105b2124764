// The rules of links applied to a batch, in lane types.

RULE LinkEnd end_in(const LinkBatch::End& end, u32 index) {
  return {{load(&end.velocity_x[index]), load(&end.velocity_y[index])},
          load(&end.mass[index]),
          to_float(load(&end.links[index]))};
}

RULE Axis axis_in(const Laws& laws, IntLanes x, IntLanes y) {
  return axis_along({to_float(x) * laws.x_unit, to_float(y) * laws.y_unit});
}

RULE void put_forces(LinkBatch::Forces& forces, u32 index, FixedVector force) {
  store(&forces.x[index], force.x);
  store(&forces.y[index], force.y);
}

RULE void pull_in(const Laws& laws, LinkBatch& batch, u32 index) {
  const VectorLanes water = {load(&batch.current_x[index]), load(&batch.current_y[index])};
  const FloatLanes drag_share = load(&batch.drag_share[index]);
  const Axis axis = axis_in(laws, load(&batch.delta_x[index]), load(&batch.delta_y[index]));
  const LinkShape shape = {load(&batch.length[index]), load(&batch.target[index]),
                           load(&batch.strength[index]), load(&batch.rod[index]) == 0,
                           load(&batch.driven[index]) == 0};
  const auto [pulled, on_onward] = link_action(
      &laws, shape, end_in(batch.owner, index), end_in(batch.other, index), axis,
      axis_in(laws, load(&batch.onward_x[index]), load(&batch.onward_y[index])), water, drag_share);
  put_forces(batch.on_owner, index, pulled.on_owner);
  put_forces(batch.on_other, index, pulled.on_other);
  put_forces(batch.on_onward, index, on_onward);
  put_forces(batch.on_water, index, pulled.on_water);
  store(&batch.load[index], pulled.load);
  store(&batch.length[index], pulled.length);
  store(&batch.broken[index], choose_int(pulled.broken, 1, 0));
}

[[gnu::flatten]] void pull_batch(const Laws& shared_laws, LinkBatch& batch) {
  const Laws laws = shared_laws;
  for (u32 index = 0; index < batch.count; index += lanes) pull_in(laws, batch, index);
}
