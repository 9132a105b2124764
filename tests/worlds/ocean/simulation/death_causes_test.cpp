// Each death, and each loss of energy, is counted under its own cause.
#include <gmock/gmock.h>

#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

TEST(Causes, TheCrushedAreNotCountedAsInjuredOrDecayed) {
  for (const char* backend : {"scalar", "simd"}) {
    TestOcean ocean("contacts = {stiffness = 0, damping = 0}\ncorpses = {decay = 0, sinking = 0}",
                    1, {backend, 1, ""});
    for (int placed = 0; placed < 20; ++placed) {
      ocean.release("rest: jump rest", {50, 50});
      ocean.edit("[[place.corpses]]\nat = [90, 50]\nenergy = 5");
    }
    ocean.edit("[[set]]\ncrowding.crush = 8");
    ocean.run(15);
    const std::int64_t spent = ocean.count("energy_spent");
    EXPECT_EQ(ocean.count("deaths_crushed"), 0);
    ocean.run(1);
    EXPECT_EQ(ocean.count("deaths_crushed"), 12);
    EXPECT_EQ(ocean.count("deaths_injured"), 0);
    EXPECT_EQ(ocean.count("energy_destroyed_in_corpses"), 12 * 5'000);
    EXPECT_GT(ocean.count("energy_destroyed"), 12 * 1'900'000);
    EXPECT_EQ(ocean.count("energy_decayed"), 0);
    EXPECT_LT(ocean.count("energy_spent") - spent, spent);
  }
}

TEST(Causes, WhatIsErasedWasNeitherInjuredNorSpentNorLost) {
  TestOcean ocean(
      "founders = [{genome = 'drifter', count = 3}]\nplace.bubbles = [{energy = 7}]\n"
      "place.corpses = [{energy = 5}]");
  const std::int64_t held = ocean.count("energy_held");
  ocean.edit(fmt::format("[[remove]]\nthings = 'cell {}'", ocean.cells()[0].id));
  EXPECT_EQ(ocean.count("deaths_erased"), 1);
  ocean.edit("[[erase]]\nat = [0, 0]\nradius = 999");
  ocean.restore(ocean.state());
  EXPECT_EQ(ocean.count("deaths_erased"), 3);
  EXPECT_EQ(ocean.count("energy_destroyed"), held);
  for (const char* other :
       {"deaths_injured", "deaths_crushed", "energy_spent", "energy_decayed", "energy_escaped"})
    EXPECT_EQ(ocean.count(other), 0) << other;
}

}  // namespace
}  // namespace biotope::ocean
