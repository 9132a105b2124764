// Times the garden's whole step beside Bullet alone on the same bodies, and a large forest.
#include <cstdio>

#include "bare_bullet.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/scenario/scenario_file.hpp"
#include "garden/garden.hpp"
#include "spread.hpp"

namespace biotope::bench {
namespace {

using garden::BodyForm;
using garden::GardenBody;
using garden::state_of;

constexpr int rounds = 5;
constexpr std::uint64_t warm_steps = 120;
constexpr std::uint64_t timed_steps = 600;

/// The limit keeps the seeds on their plants, so that both sides have the same bodies throughout.
constexpr std::string_view meadow = R"(world = "garden"
ground = {size = 24, hills = 0.2}
water.level = -1
plants.limit = 0
founders = [{genome = "centipede", count = 6, at = [0, 0], spread = 7, headstart = 30, height = 0.2},
            {genome = "shrub", count = 8, headstart = 25},
            {genome = "poppy", count = 40, headstart = 12},
            {genome = "clover", count = 125, headstart = 10}]
)";

std::vector<Targets> record_targets(World& world) {
  std::vector<Targets> steps(timed_steps);
  for (Targets& targets : steps) {
    world.step();
    for (const GardenBody& body : state_of(world).bodies) {
      if (body.form != BodyForm::animal) continue;
      for (const garden::Part& part : body.parts) targets.push_back(part.target);
    }
  }
  return steps;
}

double seconds_to_run(World& world) {
  const Stopwatch watch;
  world.run_to(warm_steps + timed_steps);
  return watch.seconds();
}

void describe(const garden::GardenState& start, const garden::GardenState& end,
              double bare_metres) {
  std::size_t parts = 0;
  std::size_t animal_parts = 0;
  double metres = 0;
  for (const GardenBody& body : start.bodies) {
    parts += body.parts.size();
    if (body.form != BodyForm::animal) continue;
    animal_parts += body.parts.size();
    if (const auto later = end.find_part(body.parts[0].id))
      metres += end.bodies[later->body].position.distance(body.position);
  }
  fmt::print("{} parts, {} of them in walkers, which go {:.1f} m in all ({:.1f} m in Bullet).\n",
             parts, animal_parts, metres, bare_metres);
}

void time_walkers() {
  const std::vector<WorldKind> kinds = {garden::kind()};
  const Scenario scenario = parse_scenario(meadow, "meadow", kinds);
  const auto start = kinds[0].create(scenario, 1, {});
  start->run_to(warm_steps);
  MemoryState state;
  start->save(state);
  const auto copy = [&](int threads) {
    return kinds[0].restore(scenario, state, {"auto", threads});
  };
  const auto rehearsal = copy(0);
  const std::vector<Targets> targets = record_targets(*rehearsal);

  const double simulated = timed_steps * garden::step_seconds;
  std::vector<double> bare;
  std::vector<double> one;
  std::vector<double> two;
  std::vector<double> cost;
  for (int round = 0; round < rounds; ++round) {
    const BareRun peer = run_bare_bullet(state_of(*start), targets);
    if (round == 0) describe(state_of(*start), state_of(*rehearsal), peer.metres);
    bare.push_back(simulated / peer.seconds);
    one.push_back(simulated / seconds_to_run(*copy(1)));
    two.push_back(simulated / seconds_to_run(*copy(2)));
    cost.push_back(bare.back() / one.back());
  }
  fmt::print("Times real time: the median (least-most) of {} rounds of {} steps\n", rounds,
             timed_steps);
  fmt::print("  Bullet alone, one thread     {}\n", spread(bare, 2));
  fmt::print("  whole step, one thread       {}\n", spread(one, 2));
  fmt::print("  whole step, two threads      {}\n", spread(two, 2));
  fmt::print("Cost on one thread, over Bullet's: {}\n", spread(cost, 2));
  for (const PhaseTime& phase : rehearsal->profile())
    fmt::print("  {:<10} {:.3f} ms a step\n", phase.name, 1000 * phase.seconds / timed_steps);
}

/// The forest grows, seeds and dies as usual while it is timed.
void time_forest() {
  constexpr std::size_t least_parts = 20'000;
  constexpr std::uint64_t steps = 20 * garden::steps_per_second;
  const std::vector<WorldKind> kinds = {garden::kind()};
  const Scenario scenario = load_scenario(
      "garden/forest", kinds, {"ground.size=26", "plants.limit=10000", "founders.1.count=1500"});
  const auto parts_in = [](const World& world) {
    std::size_t parts = 0;
    for (const GardenBody& body : state_of(world).bodies) parts += body.parts.size();
    return parts;
  };
  const auto start = kinds[0].create(scenario, 1, {});
  while (parts_in(*start) < least_parts && !start->ending())
    start->run_to(start->step_count() + garden::steps_per_second);
  MemoryState state;
  start->save(state);
  fmt::print("A forest of {} parts, in times real time over {} steps\n", parts_in(*start), steps);
  for (const int threads : {1, 2}) {
    std::vector<double> speeds;
    for (int round = 0; round < rounds; ++round) {
      const auto forest = kinds[0].restore(scenario, state, {"auto", threads});
      const Stopwatch watch;
      forest->run_to(forest->step_count() + steps);
      speeds.push_back(steps * garden::step_seconds / watch.seconds());
    }
    fmt::print("  threads: {}                   {}\n", threads, spread(speeds, 1));
  }
}

}  // namespace
}  // namespace biotope::bench

int main() try {
  biotope::bench::time_walkers();
  biotope::bench::time_forest();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
