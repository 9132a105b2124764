// Times herd/crowd as it grows, once its flocks have formed, and a behaviour in Lua.
#include <cstdio>

#include "core/platform/stopwatch.hpp"
#include "core/scenario/scenario_file.hpp"
#include "herd/herd.hpp"
#include "spread.hpp"

namespace biotope::bench {
namespace {

void measure_herd(const char* name, int beasts, int threads) {
  constexpr int rounds = 5;
  constexpr int warming = 300;
  const int steps = std::max(10, 4'000'000 / beasts / (name == std::string("herd/crowd") ? 1 : 20));
  const std::vector<WorldKind> kinds = {herd::kind()};
  const Scenario scenario = load_scenario(name, kinds, {fmt::format("bench.bodies={}", beasts)});
  const auto world = kinds[0].create(scenario, 1, {"auto", threads});
  world->run_to(warming);
  std::vector<double> rates;
  std::vector<double> costs;
  for (int round = 0; round < rounds; ++round) {
    const Stopwatch watch;
    world->run_to(world->step_count() + steps);
    const double taken = watch.seconds();
    rates.push_back(steps / taken);
    costs.push_back(1e9 * taken / steps / beasts);
  }
  fmt::print("{:<12} {:>9} {:>7}  {:<24} {}\n", name, beasts, threads, spread(rates, 1),
             spread(costs, 0));
  std::fflush(stdout);
}

}  // namespace
}  // namespace biotope::bench

int main() try {
  using biotope::bench::measure_herd;
  fmt::print("The median (least-most) of 5 rounds, after 300 steps\n");
  fmt::print("scenario        beasts threads  steps a second           ns a beast and step\n");
  for (const int beasts : {10'000, 100'000, 300'000}) measure_herd("herd/crowd", beasts, 2);
  measure_herd("herd/crowd", 100'000, 1);
  measure_herd("herd/script", 1000, 2);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
