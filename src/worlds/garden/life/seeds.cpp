#include "garden/life/seeds.hpp"

#include "garden/life/room.hpp"

namespace biotope::garden {
namespace {

constexpr double landing_gap = 0.02;
constexpr double resting_speed = 0.3;

}  // namespace

Body first_cube(Plot& plot, const Strain* strain, double edge) {
  Body body;
  body.form = strain->genome.kingdom == Kingdom::plant ? Form::seed : Form::animal;
  body.name = strain->genome.species;
  body.density = plot.laws.density;
  Part& cube = body.parts.emplace_back();
  cube.id = plot.next_part++;
  cube.strain = strain;
  cube.size = {edge, edge, edge};
  reshape(body, plot.laws);
  return body;
}

void plant_at(const Plot& plot, Body& body, const Vec& at, double heading) {
  body.form = Form::plant;
  body.position = {at.x(), plot.terrain.height_under(at), at.z()};
  body.turn = Turn(up, heading) * Turn({1, 0, 0}, -pi / 2);
  body.velocity = body.spin = zero;
  body.is_awake = false;
  body.push_steps = 0;
  reshape(body, plot.laws);
}

void release_seed(Plot& plot, Body& mother, std::int32_t part, double speed) {
  const Laws& laws = plot.laws;
  const Strain* strain = mother.parts[part].strain;
  const Kingdom kingdom = strain->genome.kingdom;
  if (part == 0 || mother.parts[part].children > 0 ||
      plot.living(kingdom) >= laws.of(kingdom).limit)
    return;

  const Body ripe = body_of(cut(mother, part, laws), Form::seed, laws.density);
  Chance chance = plot.chance(Purpose::mutation, ripe.parts.front().id);
  strain = plot.pool.add(mutated(strain->genome, laws.mutation, chance), strain, plot.step);
  Body child = first_cube(plot, strain, std::cbrt(ripe.volume()));
  Part& cube = child.parts.front();
  cube.stock = ripe.parts.front().stock;
  spill(cube, plot.ledger);
  child.birthplace = child.position = ripe.position;
  child.turn = ripe.turn;
  child.generation = mother.generation + 1;
  child.mother = mother.parts.front().id;

  // The throw is work like any other.
  const double joules = child.mass() * speed * speed / 2;
  const double price = joules * laws.motion_cost;
  child.velocity = ripe.velocity;
  if (price <= cube.stock[glucose]) {
    child.velocity += (toward(2 * pi * chance.unit()) + up).normalized() * speed;
    cube.stock[glucose] -= price;
    plot.ledger[Account::motion][glucose] -= price;
    plot.ledger.joules += joules;
  }
  ++(kingdom == Kingdom::plant ? plot.totals.plant_births : plot.totals.animal_births);
  plot.admit(std::move(child));
}

void try_to_root(const Plot& plot, Body& seed) {
  const bool has_landed =
      seed.bounds.low.y() < plot.terrain.height_under(seed.position) + landing_gap;
  if (!has_landed || !plot.is_dry(seed.position)) return;
  const Body loose = seed;
  plant_at(plot, seed, loose.position, 2 * pi * plot.chance(Purpose::placing, seed.id).unit());
  if (!has_room(plot, seed, {true})) seed = loose;
}

bool settle_egg(const Plot& plot, Body& egg) {
  const Vec size = egg.parts.front().size;
  if (egg.generation == 0 || egg.parts.size() > 1 || size != Vec(1, 1, 1) * size.x()) return true;
  if (egg.velocity.length() > resting_speed) return false;
  const btMatrix3x3 old(egg.turn);
  const int axis = old[1].closestAxis();
  const Vec top = old.getColumn(axis) * (old[1][axis] > 0 ? 1 : -1);
  const auto quarters = static_cast<double>(plot.chance(Purpose::placing, egg.id).below(4));
  const Vec front = old.getColumn((axis + 1) % 3).rotate(top, quarters * pi / 2);
  btMatrix3x3(top.cross(front), top, front).transpose().getRotation(egg.turn);
  egg.turn.normalize();
  place(egg);
  return true;
}

}  // namespace biotope::garden
