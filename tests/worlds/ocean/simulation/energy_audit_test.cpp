// Energy in, less energy out, is energy held. `TestOcean::run` checks that after every step.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "worlds/ocean/simulation/busy_sea.hpp"

namespace biotope::ocean {
namespace {

TEST(Audit, IsExactWithEveryRuleAtWork) {
  TestOcean ocean(busy_sea());
  ocean.run(700);
  for (const char* event :
       {"births", "births_refused", "births_unpaid", "deaths_starved", "deaths_injured",
        "deaths_crushed", "deaths_old", "deaths_suicide", "links"}) {
    EXPECT_GT(ocean.count(event), 0) << event;
  }
}

TEST(Audit, ASavedSeaThatIsOutByOneIsRefused) {
  TestOcean ocean("place.corpses = [{}]");
  MemoryState state = ocean.state();
  state.put_one<std::int64_t>("total.energy_out", 1);
  EXPECT_THROW(ocean.restore(state), InputError);
}

TEST(Audit, IsExactForRandomGenomesAndCatalogues) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = 20;
  const auto result = rc::detail::checkTestable(
      [](std::uint64_t seed) {
        const std::string lines = fmt::format(R"(
          sea = {{width = 64, height = 48}}
          catalogue = {{kind = "random", size = {}}}
          vents = {{count = 2, rate = 0.5}}
          bubbles.cooling = 5
          motion.speed = 0.1
          mutation = {{rate = 0.5, fission_rate = 1}}
          dna.steps = {}
          births.egg_energy = 200
          founders = [{{random_length = {}, count = 150, energy = 6000.001}}])",
                                              *rc::gen::inRange(3, 60), *rc::gen::inRange(1, 6),
                                              *rc::gen::inRange(4, 80));
        TestOcean tuned(lines, seed);
        TestOcean reference(lines, seed, {"scalar", 1, ""});
        tuned.run(250);
        tuned.restore(tuned.state());
        tuned.run(250);
        reference.run_unaudited(500);
        RC_ASSERT(tuned.world().hash() == reference.world().hash());
      },
      rc::detail::TestMetadata(), params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

/// The busy sea, as if it had been running for a very long time.
void age(TestOcean& ocean) {
  constexpr std::int64_t edge = std::int64_t{1} << 32;
  MemoryState state = ocean.state();
  state.put_one<std::uint64_t>("step", edge - 100);
  state.put_one<std::uint64_t>("next_id", edge - 200);
  state.put_one<std::int32_t>("next_species", 0x7FFFFFFF - 3);
  state.put_one<std::int64_t>("total.births", edge - 10);
  const std::int64_t more = (std::int64_t{1} << 53) - 1000 - ocean.count("energy_in");
  state.put_one("total.energy_in", ocean.count("energy_in") + more);
  state.put_one("total.energy_out", ocean.count("energy_out") + more);
  ocean.restore(state, ocean.world().engine());
}

TEST(Audit, HoldsAsCountersCross32Bits) {
  TestOcean tuned(busy_sea());
  TestOcean reference(busy_sea(), 1, {"scalar", 1, ""});
  age(tuned);
  age(reference);
  tuned.run(99);
  tuned.restore(tuned.state());
  tuned.run(201);
  reference.run_unaudited(300);
  EXPECT_EQ(tuned.world().hash(), reference.world().hash());
  EXPECT_GT(tuned.world().step_count(), 1ULL << 32);
  EXPECT_GT(tuned.count("births"), 1LL << 32);
  EXPECT_GT(tuned.count("energy_in"), 1LL << 53);
  EXPECT_GT(tuned.cells().back().id, 1ULL << 32);
  for (const CellRow& cell : tuned.cells()) EXPECT_LT(cell.age, 900);
}

}  // namespace
}  // namespace biotope::ocean
