// Every body moves, stirs the water, and is put back in it if it has met rock.
#include "ocean/opencl/kernels/water.cl"

KERNEL move(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, rows_with_newcomers(sea))) return;
  GLOBAL const Laws* laws = sea->laws;
  const Bodies bodies = sea->bodies;
  const u32 row = item();
  if (bodies.tag[row] == TAG_GONE) return;
  const Mover body = {bodies.tag[row],
                      bodies.radius[row],
                      bodies.mass[row],
                      {bodies.velocity_x[row], bodies.velocity_y[row]},
                      {sea->notes.force_x[row], sea->notes.force_y[row]},
                      {bodies.thrust_x[row], bodies.thrust_y[row]},
                      whim_of(tick.wander_key, bodies.id_low[row], bodies.id_high[row])};
  const Place from = place_of(sea, row);
  const Current current = current_at(sea, from);
  const Moved moved = accelerate(laws, body, current.velocity, current.give);
  stir(sea, current.node, moved.reaction, moved.load);
  if (water_moves(sea) && (body.thrust.x != 0.0F || body.thrust.y != 0.0F)) {
    const Shove recoil = {fixed_impulse(-body.thrust.x), fixed_impulse(-body.thrust.y)};
    stir(sea, wake_node(laws, from.x, from.y, body.radius, body.thrust), recoil, 0);
  }

  const Vector velocity = {moved.velocity.x, moved.velocity.y};
  const Place to = {from.x + stride(velocity.x, laws->x_per_unit),
                    from.y + stride(velocity.y, laws->y_per_unit)};
  const Landing landed = land(laws, sea->rock, to, velocity, body.radius, body.tag);
  bodies.x[row] = landed.at.x;
  bodies.y[row] = landed.at.y;
  bodies.velocity_x[row] = landed.velocity.x;
  bodies.velocity_y[row] = landed.velocity.y;
  const i32 damage = impact_damage(laws, landed.impact);
  if (damage > 0 && is_cell(body.tag)) {
    hurt(cell_at(sea, row), damage);
    bodies.wake[row] = now(sea) + 1U;
  }
}
