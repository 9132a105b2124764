// Times the floor's kernel beside its reference, and the whole search on one thread and on two.
#include <cstdio>

#include "core/scenario_file.hpp"
#include "core/stopwatch.hpp"
#include "floor/floor.hpp"
#include "floor/studio.hpp"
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
  const Studio& studio = studio_of(*world);
  std::vector<Sowing> sowings;
  while (sowings.size() < 1024) {
    for (const auto& individual : studio.individuals)
      sowings.push_back({&individual.second, studio.fresh_start(sowings.size())});
  }
  const auto microseconds = [&](const std::string& target, std::vector<Harvest>& harvests) {
    harvests.resize(sowings.size());
    const Kernel kernel = kernel_for(target);
    return 1e6 / static_cast<double>(sowings.size()) * seconds_for([&] {
             kernel(studio.outline, studio.map(), studio.laws.ticks, sowings, harvests);
           });
  };
  for (const std::string& target : vector_targets()) {
    std::vector<double> times;
    std::vector<double> gains;
    for (int round = 0; round < paired_rounds; ++round) {
      std::vector<Harvest> plain;
      std::vector<Harvest> wide;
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
    const std::uint64_t before = studio_of(*worlds[0]).campaign.trials;
    const double alone = seconds_for([&] { worlds[0]->run_to(round * generations); });
    const double together = seconds_for([&] { worlds[1]->run_to(round * generations); });
    rates.push_back(static_cast<double>(studio_of(*worlds[0]).campaign.trials - before) / together);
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
