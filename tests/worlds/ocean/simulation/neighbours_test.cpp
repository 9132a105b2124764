// The neighbour search against brute force.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/scenario/scenario_file.hpp"
#include "ocean/cpu/tiling.hpp"
#include "ocean/ocean.hpp"

namespace biotope::ocean {
namespace {

using Pairs = std::multiset<std::pair<u64, u64>>;

/// Bodies of all sizes and several tags, some of them on a lattice so that distances tie.
void scatter(Sea& sea, Dice& dice, int count, float largest) {
  for (int body = 0; body < count; ++body) {
    Point at = {roll_unit(&dice) * sea.rock.width, roll_unit(&dice) * sea.rock.height};
    if (body % 4 == 0) at = {static_cast<int>(at.x / 8) * 8.0, static_cast<int>(at.y / 8) * 8.0};
    const float radius = SMALLEST_RADIUS + roll_unit(&dice) * (largest - SMALLEST_RADIUS);
    sea.bodies.add({sea.next_id++,
                    static_cast<i32>(TAG_STONE + roll_below(&dice, 7)),
                    sea.place_of(at),
                    {0, 0},
                    radius,
                    1,
                    0});
  }
}

void jostle(Sea& sea, Tiling& tiling, Dice& dice) {
  for (u32 row = 0; row < sea.bodies.rows(); row += 2) {
    const Vector delta = heading(roll_unit(&dice));
    Place to = shifted(&sea.laws, sea.bodies.place(row), 0.1F * delta.x, 0.1F * delta.y);
    const float height = altitude(&sea.laws, to.y);
    if (height < 0 || height > sea.laws.height) continue;
    sea.bodies.x[row] = to.x;
    sea.bodies.y[row] = to.y;
  }
  tiling.grid.solids.travel += 0.1F;
  tiling.grid.bubbles.travel += 0.1F;
}

void add_if_touching(const Sea& sea, u32 a, u32 b, Pairs& pairs) {
  const Bodies& bodies = sea.bodies;
  if (bodies.tag[a] == TAG_GONE || bodies.tag[b] == TAG_GONE) return;
  if (!may_interact(bodies.tag[a], bodies.tag[b])) return;
  if (distance_between(&sea.laws, bodies.place(a), bodies.place(b)) >=
      bodies.radius[a] + bodies.radius[b])
    return;
  pairs.emplace(std::min(bodies.id(a), bodies.id(b)), std::max(bodies.id(a), bodies.id(b)));
}

void expect_all_pairs(const Sea& sea, const Tiling& tiling) {
  Pairs expected;
  for (u32 a = 0; a < sea.bodies.rows(); ++a) {
    for (u32 b = 0; b < a; ++b) add_if_touching(sea, a, b, expected);
  }
  Pairs listed;
  for (const Tile& tile : tiling.tiles) {
    for (u32 pair = 0; pair < tile.near.size; ++pair)
      add_if_touching(sea, tile.near.rows[pair], tile.far.rows[pair], listed);
  }
  EXPECT_FALSE(expected.empty());
  EXPECT_EQ(listed, expected);
}

void expect_nearest(Sea& sea, const Tiling& tiling, const CpuKernels& kernels, Dice& dice) {
  for (u32 seeker = 0; seeker < sea.bodies.rows(); seeker += 5) {
    const auto tag = static_cast<i32>(TAG_STONE + roll_below(&dice, 4));
    const float reach = seeker % 2 == 0 ? 10.0F : 160.0F;
    BodySearch search = {sea.bodies.place(seeker), reach, tag, tag, TAG_GONE, 0, 0};
    if (seeker % 3 == 0) {
      search.least_tag = TAG_FIRST_SPECIES;
      search.most_tag = TAG_LAST_SPECIES;
      search.except_tag = TAG_FIRST_SPECIES + 1;
    }
    std::tuple<float, u64, u32> best = {search.reach * search.reach, 0, NO_HANDLE};
    for (u32 row = 0; row < sea.bodies.rows(); ++row) {
      if (row == seeker || is_unwanted(&search, sea.bodies.tag[row], nullptr, nullptr)) continue;
      const Vector delta = offset(&sea.laws, search.from, sea.bodies.place(row));
      best = std::min(best, {delta.x * delta.x + delta.y * delta.y, sea.bodies.id(row), row});
    }
    ASSERT_EQ(kernels.nearest(sea.view(), tiling.grid, seeker, search), std::get<2>(best));
  }
}

TEST(Neighbours, AgreeWithBruteForce) {
  std::vector<CpuKernels> all_kernels = {scalar_kernels()};
  for (const std::string& target : vector_targets()) all_kernels.push_back(vector_kernels(target));
  const std::vector<WorldKind> kinds = {kind()};
  const Workers workers(2);
  struct Case {
    const char* width;
    const char* height;
    const char* wraps;
    int bodies;
    float largest;
  };
  for (const Case& sample :
       {Case{"32", "32", "true", 60, 4}, Case{"32", "32", "false", 200, 1},
        Case{"128", "64", "true", 300, 1.5}, Case{"301.7", "45", "false", 300, 4}}) {
    for (const CpuKernels& kernels : all_kernels) {
      const Settings settings = load_scenario("ocean/tank", kinds,
                                              {std::string("sea.width=") + sample.width,
                                               std::string("sea.height=") + sample.height,
                                               std::string("sea.wrap_vertically=") + sample.wraps})
                                    .settings;
      Sea sea(settings, 1, {},
              RockField(settings.number("sea.width"), settings.number("sea.height")));
      Tiling tiling(sea, kernels, workers);
      Dice dice = dice_for(7, sample.bodies);
      scatter(sea, dice, sample.bodies, sample.largest);
      for (int step = 0; step < 8; ++step) {
        tiling.update();
        expect_all_pairs(sea, tiling);
        expect_nearest(sea, tiling, kernels, dice);
        scatter(sea, dice, 3, sample.largest);
        const u32 leaving = roll_below(&dice, sample.bodies / 2);
        // The cells here are bare bodies, with no record to free.
        if (!is_cell(sea.bodies.tag[leaving])) sea.remove(leaving);
        tiling.add_new_rows();
        jostle(sea, tiling, dice);
      }
    }
  }
}

}  // namespace
}  // namespace biotope::ocean
