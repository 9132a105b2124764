#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "seas.hpp"

namespace biotope::ocean {
namespace {

bool is_rock(const RockField& rock, int column, int row) {
  return rock.samples[static_cast<std::size_t>(row) * rock.columns + column] < 0;
}

double cover(const RockField& rock) {
  const auto solid = std::ranges::count_if(rock.samples, [](int sample) { return sample < 0; });
  return static_cast<double>(solid) / (rock.rows * rock.columns);
}

double summit(const RockField& rock) {
  std::size_t highest = 0;
  for (std::size_t i = 0; i < rock.samples.size(); ++i) {
    if (rock.samples[i] < 0) highest = i / rock.columns;
  }
  return static_cast<double>(highest) * rock.height / (rock.rows - 1);
}

/// Samples of rock not joined to the floor, plus those of water not joined to the surface.
std::size_t stranded(const RockField& rock) {
  const int columns = static_cast<int>(rock.columns);
  const int rows = static_cast<int>(rock.rows);
  std::vector<char> reached(rock.samples.size());
  for (const bool solid : {true, false}) {
    std::vector<std::pair<int, int>> next;
    next.reserve(columns);
    for (int column = 0; column < columns; ++column)
      next.emplace_back(column, solid ? 0 : rows - 1);
    while (!next.empty() && !reached.empty()) {
      const auto [x, y] = next.back();
      next.pop_back();
      if (y < 0 || y >= rows || is_rock(rock, x, y) != solid) continue;
      if (std::exchange(reached[y * columns + x], 1) != 0) continue;
      next.insert(
          next.end(),
          {{(x + 1) % columns, y}, {(x + columns - 1) % columns, y}, {x, y - 1}, {x, y + 1}});
    }
  }
  return std::ranges::count(reached, 0);
}

/// The share of columns in which rock lies above water.
double roofed(const RockField& rock) {
  int count = 0;
  for (int column = 0; column < static_cast<int>(rock.columns); ++column) {
    for (int row = 1; row < static_cast<int>(rock.rows); ++row) {
      if (!is_rock(rock, column, row) || is_rock(rock, column, row - 1)) continue;
      ++count;
      break;
    }
  }
  return static_cast<double>(count) / rock.columns;
}

TEST(SeaBed, KeepsLowAndMostlyOpenToTheSky) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    const RockField rock = make_rock(sea_of(512, 192), seed);
    EXPECT_NEAR(cover(rock), 0.18, 0.06);
    EXPECT_NEAR(summit(rock), 0.45 * 192, 0.2 * 192);
    EXPECT_NEAR(roofed(rock), 0.3, 0.2);
    EXPECT_EQ(stranded(rock), 0U);
  }
}

TEST(SeaBed, AnIslandOrAPocketWouldBeNoticed) {
  RockField rock = make_rock(sea_of(512, 192), 1);
  paint_rock(rock, stroke({100, 160}, 20));
  EXPECT_GT(stranded(rock), 0U);
  paint_rock(rock, stroke({100, 160}, 20, Point{100, 0}));
  paint_rock(rock, carving({100, 160}, 8));
  EXPECT_GT(stranded(rock), 0U);
}

TEST(SeaBed, HasNoIslandsOrPocketsAtEitherEndOfAnyControl) {
  for (const Parameter& control : rock_schema().parameters) {
    EXPECT_TRUE(control.is_fixed) << control.key;
    if (control.type != ValueType::number) continue;
    for (const double value : {control.least, control.most}) {
      for (const Point size : {Point{32, 32}, Point{301, 171}}) {
        Scenario scenario = sea_of(size.x, size.y);
        scenario.settings.set(control.key, value);
        const RockField rock = make_rock(scenario, 3);
        EXPECT_EQ(stranded(rock), 0U) << control.key << " = " << value;
        EXPECT_LT(summit(rock), 0.9 * size.y) << control.key << " = " << value;
      }
    }
  }
}

TEST(SeaBed, WithEveryFeatureOffIsALevelFloor) {
  Scenario scenario = sea_of(200, 192);
  for (const char* key :
       {"rock.relief", "rock.roughness", "rock.pillars", "rock.arches", "rock.caves"}) {
    scenario.settings.set(key, 0.0);
  }
  scenario.settings.set("rock.floor", 21.3);
  const RockField rock = make_rock(scenario, 1);
  for (int y = 0; y < 192; y += 7) EXPECT_NEAR(rock.distance({1.0 * y, 1.0 * y}), y - 21.3, 0.02);
}

TEST(SeaBed, IsAbsentWithNoiseOff) {
  Scenario scenario = sea_of(512, 192);
  scenario.settings.set("rock.noise", false);
  EXPECT_TRUE(make_rock(scenario, 1).samples.empty());
}

TEST(SeaBed, IsATrueDistanceAlsoAcrossTheWrap) {
  const RockField rock = make_rock(sea_of(512, 192), 5);
  int near = 0;
  int true_slope = 0;
  for (int y = 2; y < 190; y += 2) {
    for (int x = -256; x < 256; x += 2) {
      const auto at = [&](int right, int up) {
        return rock.distance({1.0 * x + right, 1.0 * y + up});
      };
      ASSERT_LT(std::abs(at(2, 0) - at(0, 0)), 2.1) << x << ", " << y;
      ASSERT_LT(std::abs(at(0, 2) - at(0, 0)), 2.1) << x << ", " << y;
      if (std::abs(at(0, 0)) > 2) continue;
      ++near;
      const double slope = std::hypot(at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1)) / 2;
      true_slope += std::abs(slope - 1) < 0.1 ? 1 : 0;
    }
  }
  EXPECT_GT(true_slope, 0.95 * near);
}

TEST(SeaBed, FeaturesKeepTheirSizeInALargerSea) {
  const RockField rock = make_rock(sea_of(1536, 768), 1);
  EXPECT_NEAR(cover(rock) * 768, 0.18 * 192, 0.04 * 192);
  EXPECT_LT(summit(rock), 125);
}

TEST(SeaBed, IsTheSameOnEveryMachineAndDiffersBySeed) {
  const auto digest = [](std::uint64_t seed) {
    std::uint64_t sum = 0;
    for (const std::int16_t sample : make_rock(sea_of(512, 192), seed).samples) {
      sum = sum * 1000003 + static_cast<std::uint16_t>(sample);
    }
    return sum;
  };
  EXPECT_EQ(digest(1), 3517802177495971426U);
  EXPECT_NE(digest(1), digest(2));
}

}  // namespace
}  // namespace biotope::ocean
