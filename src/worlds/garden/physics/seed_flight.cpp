// A forest throws many seeds. In open air one needs no solver, and on dry ground it does not roll.
#include <algorithm>

#include "garden/physics/physics.hpp"

namespace biotope::garden {

bool fly(const GardenState& state, const Wind& wind, std::span<const Bounds> roofs,
         GardenBody& seed) {
  const HeightField& terrain = state.terrain;
  Part& cube = seed.parts.front();
  const Bounds reach = cube.bounds.widened(0.01 + step_seconds * (seed.velocity.length() + 1));
  const bool is_near_water = reach.low.y() < state.laws.water_level && !state.is_dry(seed.position);
  if (seed.parts.size() > 1 || seed.push_steps > 0 || !seed.spin.fuzzyZero() || is_near_water ||
      std::ranges::any_of(roofs, [&](const Bounds& roof) { return roof.meets(reach); })) {
    return false;
  }
  const double mass = seed.mass();
  const Vec air = wind.force_on(cube, terrain.clearance(seed.position), mass, step_seconds);
  seed.velocity += (air / mass - up * state.laws.gravity) * step_seconds;
  Vec to = seed.position + seed.velocity * step_seconds;
  const double edge = terrain.size() / 2 - cube.solid.half.length();
  for (const int axis : {0, 2}) {
    if (std::abs(to[axis]) <= edge) continue;
    to[axis] = std::copysign(edge, to[axis]);
    seed.velocity[axis] = 0;
  }
  const double resting_height = terrain.height_under(to) + cube.solid.half.y();
  if (to.y() <= resting_height && seed.velocity.y() <= 0) {
    to.setY(resting_height);
    seed.velocity = zero;
    seed.is_awake = !state.is_dry(to);
  }
  seed.position = to;
  cube.solid.pose.setOrigin(to);
  cube.velocity = seed.velocity;
  seed.bounds = cube.bounds = cube.solid.bounds();
  return true;
}

}  // namespace biotope::garden
