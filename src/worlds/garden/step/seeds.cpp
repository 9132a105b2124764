#include <tuple>

#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr double landing_gap = 0.02;
constexpr double resting_speed = 0.3;

}  // namespace

GardenBody first_cube(GardenState& state, const GardenStrain* strain, double edge) {
  GardenBody body;
  body.form = strain->genome.kingdom == Kingdom::plant ? BodyForm::seed : BodyForm::animal;
  body.name = strain->genome.species;
  body.density = state.laws.density;
  Part& cube = body.parts.emplace_back();
  cube.id = state.next_part++;
  cube.strain = strain;
  cube.size = {edge, edge, edge};
  reshape(body, state.laws);
  return body;
}

void plant_at(const GardenState& state, GardenBody& body, const Vec& at, double heading) {
  body.form = BodyForm::plant;
  body.position = {at.x(), state.terrain.height_under(at), at.z()};
  body.turn = Rotation(up, heading) * Rotation({1, 0, 0}, -pi / 2);
  body.velocity = body.spin = zero;
  body.is_awake = false;
  body.push_steps = 0;
  reshape(body, state.laws);
}

void release_seed(GardenState& state, GardenBody& mother, std::int32_t part, double speed) {
  const GardenLaws& laws = state.laws;
  const GardenStrain* strain = mother.parts[part].strain;
  const Kingdom kingdom = strain->genome.kingdom;
  if (part == 0 || mother.parts[part].children > 0 ||
      state.living(kingdom) >= laws.of(kingdom).limit)
    return;

  const GardenBody released = body_of(cut(mother, part, laws), BodyForm::seed, laws.density);
  RandomStream random = state.random_stream(GardenPurpose::mutation, released.parts.front().id);
  strain = state.pool.add(mutated(strain->genome, laws.mutation, random), strain, state.step);
  GardenBody child = first_cube(state, strain, std::cbrt(released.volume()));
  Part& cube = child.parts.front();
  cube.stock = released.parts.front().stock;
  spill(cube, state.ledger);
  child.birthplace = child.position = released.position;
  child.turn = released.turn;
  child.generation = mother.generation + 1;
  child.mother = mother.parts.front().id;

  // The throw is work like any other.
  const double joules = child.mass() * speed * speed / 2;
  const double price = joules * laws.motion_cost;
  child.velocity = released.velocity;
  if (price <= cube.stock[glucose]) {
    child.velocity += (toward(2 * pi * random.unit()) + up).normalized() * speed;
    cube.stock[glucose] -= price;
    state.ledger[Account::motion][glucose] -= price;
    state.ledger.joules += joules;
  }
  ++(kingdom == Kingdom::plant ? state.totals.plant_births : state.totals.animal_births);
  state.admit(std::move(child));
}

void try_to_root(const GardenState& state, const BodyGrid& grid, GardenBody& seed) {
  const bool has_landed =
      seed.bounds.low.y() < state.terrain.height_under(seed.position) + landing_gap;
  if (!has_landed || !state.is_dry(seed.position)) return;
  if (!RandomStream(state.seed, 0, GardenPurpose::germination, seed.id)
           .happens(state.laws.germination))
    return;
  const auto motion = [&] {
    return std::tie(seed.form, seed.position, seed.turn, seed.velocity, seed.spin, seed.is_awake,
                    seed.push_steps);
  };
  const std::tuple<BodyForm, Vec, Rotation, Vec, Vec, bool, std::uint32_t> loose = motion();
  plant_at(state, seed, seed.position,
           2 * pi * state.random_stream(GardenPurpose::placing, seed.id).unit());
  if (has_room(state, grid, seed, MovedParts(seed.parts.size()))) return;
  motion() = loose;
  reshape(seed, state.laws);
}

bool settle_egg(const GardenState& state, GardenBody& egg) {
  const Vec size = egg.parts.front().size;
  if (egg.generation == 0 || egg.parts.size() > 1 || size != Vec(1, 1, 1) * size.x()) return true;
  if (egg.velocity.length() > resting_speed) return false;
  const btMatrix3x3 old(egg.turn);
  const int axis = old[1].closestAxis();
  const Vec top = old.getColumn(axis) * (old[1][axis] > 0 ? 1 : -1);
  const auto quarters =
      static_cast<double>(state.random_stream(GardenPurpose::placing, egg.id).below(4));
  const Vec front = old.getColumn((axis + 1) % 3).rotate(top, quarters * pi / 2);
  btMatrix3x3(top.cross(front), top, front).transpose().getRotation(egg.turn);
  egg.turn.normalize();
  place(egg);
  return true;
}

}  // namespace biotope::garden
