// Times auto-evo, and the whole step as the planet grows.
#include <cstdio>

#include "core/scenario/scenario_file.hpp"
#include "patches/patches.hpp"
#include "patches/state/planet.hpp"
#include "spread.hpp"

namespace biotope::bench {
namespace {

constexpr int rounds = 5;
constexpr int auto_evos = 10;
constexpr std::uint64_t interval = 20;

/// Twenty species in every patch. Prints milliseconds for each patch and auto-evo.
void measure(int patch_count, int threads) {
  const std::vector<WorldKind> kinds = {patches::kind()};
  const Scenario scenario = parse_scenario(
      fmt::format("base = 'patches/planet'\nplanet = {{random = {}, species = 20}}\n"
                  "fees.rivals = 0\nfounders = "
                  "[{{name = 'A', organelles = 'nucleoid', count = 20, extras = 7}}]",
                  patch_count),
      "bench", kinds);
  std::vector<double> evolving;
  std::vector<double> whole;
  double populations = 0;
  for (int round = 0; round < rounds; ++round) {
    const auto world = kinds[0].create(scenario, round + 1, {"auto", threads});
    world->run_to(auto_evos * interval);
    const double scale = 1000.0 / auto_evos / patch_count;
    whole.push_back(0);
    for (const PhaseTime& phase : world->profile()) {
      if (phase.name == "auto-evo") evolving.push_back(scale * phase.seconds);
      whole.back() += scale * phase.seconds;
    }
    for (const patches::Patch& patch : patches::planet_of(*world).patches)
      populations += static_cast<double>(patch.contents.populations.size()) / patch_count / rounds;
  }
  fmt::print("{:>7} {:>7} {:>7.1f}  {:<20} {}\n", patch_count, threads, populations,
             spread(evolving, 2), spread(whole, 2));
}

}  // namespace
}  // namespace biotope::bench

int main() try {
  fmt::print("Milliseconds for each patch: the median (least-most) of 5 seeds\n");
  fmt::print("patches threads species  one auto-evo         with its 20 steps\n");
  for (const int patches : {1, 10, 100, 1000}) biotope::bench::measure(patches, 1);
  biotope::bench::measure(100, 2);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
