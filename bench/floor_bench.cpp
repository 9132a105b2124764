// Times the floor's kernel beside its reference, and the whole search on one thread and on two.
#include <cstdio>

#include "core/platform/stopwatch.hpp"
#include "core/scenario/scenario_file.hpp"
#include "floor/floor.hpp"
#include "floor/state/floor_search.hpp"
#include "spread.hpp"

namespace biotope::bench {
namespace {

using namespace floors;

constexpr int paired_rounds = 7;

double seconds_for(const std::function<void()>& work) {
  const Stopwatch watch;
  work();
  return watch.seconds();
}

std::unique_ptr<World> search_of(const char* name, const Engine& engine) {
  return kind().create(load_scenario(name, std::vector{kind()}), 1, engine);
}

void time_kernels(const char* name) {
  const auto world = search_of(name, {});
  const FloorSearch& state = state_of(*world);
  std::vector<TrialInput> inputs;
  while (inputs.size() < 1024) {
    for (const auto& individual : state.individuals)
      inputs.push_back({&individual.second, state.fresh_start(inputs.size())});
  }
  const auto microseconds = [&](const std::string& target, std::vector<TrialResult>& results) {
    results.resize(inputs.size());
    const Kernel kernel = kernel_for(target);
    return 1e6 / static_cast<double>(inputs.size()) * seconds_for([&] {
             kernel(state.outline, state.map(), state.laws.ticks, inputs, results);
           });
  };
  for (const std::string& target : vector_targets()) {
    std::vector<double> times;
    std::vector<double> gains;
    for (int round = 0; round < paired_rounds; ++round) {
      std::vector<TrialResult> plain;
      std::vector<TrialResult> wide;
      gains.push_back(microseconds("", plain) / times.emplace_back(microseconds(target, wide)));
      if (plain != wide) throw std::runtime_error(target + " differs from the reference");
    }
    fmt::print("{:<13} {:<9} {:<22} {}\n", name, target, spread(times, 1), spread(gains, 1));
  }
}

void time_the_search() {
  constexpr std::uint64_t generations = 120;
  const std::array worlds = {search_of("floor/office", {"simd", 1}),
                             search_of("floor/office", {"simd", 2})};
  std::vector<double> rates;
  std::vector<double> gains;
  for (int round = 1; round <= paired_rounds; ++round) {
    const std::uint64_t before = state_of(*worlds[0]).optimiser.trials;
    const double alone = seconds_for([&] { worlds[0]->run_to(round * generations); });
    const double together = seconds_for([&] { worlds[1]->run_to(round * generations); });
    rates.push_back(static_cast<double>(state_of(*worlds[0]).optimiser.trials - before) / together);
    gains.push_back(alone / together);
  }
  if (worlds[0]->hash() != worlds[1]->hash()) throw std::runtime_error("the threads disagree");
  fmt::print("The whole search on two threads: {} trials a second, {} times one thread\n",
             spread(rates, 0), spread(gains, 2));
}

}  // namespace
}  // namespace biotope::bench

int main() try {
  fmt::print(
      "The median (least-most) of 7 rounds. Every result is checked against the reference.\n");
  fmt::print("scenario      target    microseconds a trial   times the reference\n");
  for (const char* name : {"floor/office", "floor/wide"}) biotope::bench::time_kernels(name);
  biotope::bench::time_the_search();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
