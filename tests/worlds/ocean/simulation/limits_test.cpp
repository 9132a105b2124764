// The ends of every range, crowds, and saved seas that have been tampered with.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/maths/random_key.hpp"
#include "ocean/ocean.hpp"
#include "worlds/ocean/simulation/busy_sea.hpp"

namespace biotope::ocean {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> small_vents(const std::vector<std::string>& more) {
  std::vector<std::string> overrides = {"bench.bodies=120", "dna.steps=2", "stones.count=160"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return overrides;
}

std::string at_end(const Parameter& parameter, bool high) {
  const double value = high ? parameter.most : parameter.least;
  return parameter.type == ValueType::whole ? fmt::format("{}={:.0f}", parameter.key, value)
                                            : fmt::format("{}={}", parameter.key, value);
}

bool is_law(const Parameter& parameter) {
  return !parameter.is_fixed && parameter.key != "cells.limit" &&
         (parameter.type == ValueType::number || parameter.type == ValueType::whole);
}

/// Loading checks that every number is finite and in range, and the reference that no cache lied.
void expect_sound(const std::vector<std::string>& overrides, int steps) {
  TestOcean tuned = TestOcean::of("ocean/vents", small_vents(overrides));
  TestOcean reference = TestOcean::of("ocean/vents", small_vents(overrides), 1, {"scalar", 1, ""});
  tuned.run_unaudited(steps);
  reference.run_unaudited(steps);
  EXPECT_EQ(tuned.world().hash(), reference.world().hash()) << testing::PrintToString(overrides);
  EXPECT_NO_THROW(tuned.restore(tuned.state())) << testing::PrintToString(overrides);
}

TEST(Limits, EachParameterAtEitherEndStaysSound) {
  for (const Parameter& parameter : kind().schema.parameters) {
    if (!is_law(parameter)) continue;
    for (const bool high : {false, true}) expect_sound({at_end(parameter, high)}, 40);
  }
}

TEST(Limits, AllParametersAtRandomEndsStaySound) {
  Dice dice = dice_for(1, 1);
  for (int trial = 0; trial < 12; ++trial) {
    std::vector<std::string> overrides = {trial % 2 == 0 ? "fluid.spacing=2" : "fluid.spacing=8",
                                          "cells.limit=4000"};
    for (const Parameter& parameter : kind().schema.parameters) {
      if (is_law(parameter)) overrides.push_back(at_end(parameter, roll_chance(&dice, 0.5F)));
    }
    expect_sound(overrides, 150);
  }
}

TEST(Limits, MoreCellsOnOneSpotThanCanLieSideBySideAreAllKept) {
  TestOcean ocean("founders = [{genome = 'drifter', count = 20000, at = [130, 66]}]");
  ocean.run(32);
  EXPECT_EQ(ocean.count("cells"), 20000);
}

TEST(Limits, CrushingGoesOnWhileTheSeaRuns) {
  TestOcean ocean(
      "vents.rate = 10\nbubbles.rising = 0\ncontacts.stiffness = 0\nplace.vent = [{at = [130, 66], "
      "width = 0}]");
  ocean.run(160);
  EXPECT_EQ(ocean.count("bubbles"), 8 * 48);
}

TEST(Limits, AHeapOfBubblesCrushesNothingElse) {
  TestOcean ocean(R"(
    vents.rate = 10
    bubbles.rising = 0
    stones.sinking = 0
    place.vent = [{at = [130, 66], width = 0}]
    place.stones = [{at = [129, 65]}, {at = [131, 67]}])");
  ocean.run(800);
  EXPECT_GT(ocean.count("energy_destroyed"), 0);
  EXPECT_EQ(ocean.count("stones"), 2);
}

TEST(Limits, VentsCannotOutrunTheCrushing) {
  TestOcean ocean("vents = {count = 20000, rate = 10}");
  ocean.run(2);
  EXPECT_EQ(ocean.count("bubbles"), 2 * 4 * 256 / 4);
}

TEST(Limits, NoChildIsBornIntoACrowd) {
  const auto births_among = [](int cells) {
    TestOcean ocean;
    for (int placed = 0; placed < cells; ++placed)
      ocean.edit("[[founders]]\ngenome = 'drifter'\nat = [130, 65]\nenergy = 2000");
    ocean.run(1);
    EXPECT_EQ(ocean.count("births") + ocean.count("births_refused"), cells);
    return ocean.count("births");
  };
  EXPECT_EQ(births_among(11), 11);
  EXPECT_EQ(births_among(12), 0);
}

TEST(Limits, TheLastFreePlacesGoByLotAndNotByAge) {
  TestOcean ocean(
      "cells.limit = 150\nfounders = [{genome = 'drifter', count = 100, energy = 2000}]");
  ocean.run(1);
  EXPECT_EQ(ocean.count("cells"), 150);
  EXPECT_EQ(ocean.count("births_refused"), 50);
  EXPECT_EQ(ocean.count("births_over_limit"), 50);
  int of_early_parents = 0;
  for (const CellRow& cell : ocean.cells())
    of_early_parents += cell.parent != 0 && cell.parent <= 51 ? 1 : 0;
  EXPECT_NEAR(of_early_parents, 25, 10);
}

TEST(Limits, WhatCannotBeIsRefusedWithTheCause) {
  const auto refuses = [](const std::string& lines, const std::string& cause) {
    EXPECT_THAT([&] { TestOcean ocean(lines); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refuses("founders = [{genome = 'drifter', at = [300, 5]}]",
          "test.toml:2: 'at' is [300, 5], outside the sea");
  refuses("founders = [{count = 5}]", "either 'genome' or 'random_length'");
  refuses("cells.limit = 4\nfounders = [{genome = 'drifter', count = 5}]", "cells.limit is 4");
  refuses("bench.bodies = 5", "has neither");
  std::string vast = "place.stones = [";
  for (int entry = 0; entry < 2000; ++entry) vast += "{count = 50000000},";
  refuses(vast + "]", "GB of memory");
  EXPECT_THAT(
      [] {
        TestOcean ocean("", 1, {"cuda", 1, ""});
      },
      ThrowsMessage<InputError>(HasSubstr("no 'cuda' back end")));
}

TEST(Limits, AFaultyEditChangesNothing) {
  TestOcean ocean;
  const std::uint64_t before = ocean.world().hash();
  EXPECT_THROW(ocean.release("organelle fin flagellum force=0.1\ngrow 1 fin\ngrow 9 fin", {5, 5}),
               InputError);
  EXPECT_THROW(
      ocean.release("organelle fin flagellum force=0.1\ngrow 1 fin", {5, 5}, 100, "count = 900000"),
      InputError);
  EXPECT_EQ(ocean.world().hash(), before);
}

TEST(Limits, ATamperedStateIsRefusedOrRunsSoundly) {
  TestOcean ocean(busy_sea());
  ocean.run_unaudited(150);
  const MemoryState saved = ocean.state();
  Dice dice = dice_for(3, 3);
  int refused = 0;
  for (auto [name, column] : saved.columns()) {
    if (column.bytes.empty()) continue;
    for (int flips = 0; flips < 4; ++flips) {
      column.bytes[roll_below(&dice, static_cast<u32>(column.bytes.size()))] ^=
          std::byte{1} << roll_below(&dice, 8);
    }
    MemoryState tampered = saved;
    tampered.put_bytes(name, column.type, column.bytes, Role::state);
    try {
      ocean.restore(tampered);
    } catch (const InputError&) {
      ++refused;
      continue;
    }
    EXPECT_NO_THROW(ocean.run(5)) << name;
  }
  EXPECT_GT(refused, 30);
}

TEST(Ending, ComesWhenAllLifeHasDiedAndLeavesNoMeans) {
  TestOcean ocean;
  EXPECT_FALSE(ocean.world().ending());
  ocean.release("nothing\nsuicide", {50, 50});
  ocean.run(50);
  EXPECT_FALSE(ocean.world().ending());
  ocean.run(1);
  EXPECT_TRUE(ocean.world().ending());
  EXPECT_THAT(ocean.world().statistics(), testing::Contains(Statistic{"mean_generation", {}}));
}

}  // namespace
}  // namespace biotope::ocean
