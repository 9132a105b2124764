// Whatever is placed starts whole and unharmed in the nearest free room, or is refused.
#include <gmock/gmock.h>

#include <cmath>

#include "core/error.hpp"
#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string resting = "rest: jump rest";

double apart(const auto& one, const auto& other) {
  return std::hypot(one.x - other.x, one.y - other.y);
}

int overlaps_in(const TestOcean& ocean) {
  const std::vector<BodyRow> bodies = ocean.bodies();
  int overlaps = 0;
  for (const BodyRow& one : bodies) {
    for (const BodyRow& other : bodies)
      overlaps += one.id < other.id && apart(one, other) < one.radius + other.radius ? 1 : 0;
  }
  return overlaps;
}

TEST(Placing, ManyCellsOnOneSpotLieSideBySideAndUnhurt) {
  for (const Point at : {Point{100, 60}, Point{100, 0}}) {
    TestOcean ocean;
    ocean.release(resting, at, 2000, "count = 100");
    EXPECT_EQ(overlaps_in(ocean), 0);
    const double full_hp = ocean.cells().front().hp;
    ocean.run(40);
    ASSERT_EQ(ocean.count("cells"), 100);
    for (const CellRow& cell : ocean.cells()) {
      // Packed without gaps they would reach 10 from the spot, or on the floor 14.
      EXPECT_LT(apart(cell, at), at.y == 0 ? 19 : 13);
      EXPECT_EQ(cell.hp, full_hp);
    }
  }
}

TEST(Placing, ACellAmongFoodOnOneSpotLosesNothing) {
  TestOcean ocean(
      "founders = [{genome = 'grazer', at = [100, 60]}]\n"
      "place.bubbles = [{count = 500, at = [100, 60]}]\n"
      "place.corpses = [{count = 80, at = [100, 60], spread = 2}]\n"
      "place.stones = [{count = 60, at = [100, 60], radius = 2}]");
  EXPECT_EQ(ocean.bodies().size(), 641);
  EXPECT_EQ(overlaps_in(ocean), 0);
  EXPECT_LT(apart(ocean.cells().at(0), Point{100, 60}), 1e-4);
  ocean.run(32);
  EXPECT_EQ(ocean.count("energy_destroyed"), 0);
}

TEST(Placing, ASingleBodyGoesWhereItIsPutUntilTheSquareIsCrowded) {
  TestOcean ocean;
  for (int placed = 0; placed < 60; ++placed) ocean.release(resting, {102, 62});
  const std::vector<CellRow> cells = ocean.cells();
  ASSERT_EQ(cells.size(), 60);
  EXPECT_EQ(std::ranges::count_if(cells,
                                  [](auto& it) {
                                    return apart(it, Point{102, 62}) < 1;
                                  }),
            24);

  std::string all = "things = 'vent 1";
  for (const CellRow& cell : cells) all += fmt::format(", cell {}", cell.id);
  for (int copies = 0; copies < 3; ++copies) ocean.edit("[[copy]]\nby = [0, 0]\n" + all + "'");
  ocean.run(32);
  EXPECT_EQ(ocean.count("cells"), 240);
}

TEST(Placing, WhatIsPutInRockOrBuriedByItGoesToTheNearestWater) {
  const std::string stroke = "[[place.rock]]\nat = [100, 60]\nradius = 30\n";
  const std::string cell = "[[founders]]\ngenome = 'drifter'\nat = [110, 60]\n";
  for (const std::string& edits : {stroke + cell, cell + stroke}) {
    TestOcean ocean;
    ocean.edit(edits);
    EXPECT_NEAR(apart(ocean.cells().at(0), Point{100, 60}), 31, 0.2) << edits;
    EXPECT_NEAR(apart(ocean.cells().at(0), Point{110, 60}), 21, 0.2) << edits;
  }
  TestOcean ocean("founders = [{genome = 'drifter', count = 300, at = [100, 60], spread = 20}]");
  ocean.edit(stroke);
  ASSERT_EQ(ocean.count("cells"), 300);
  EXPECT_EQ(overlaps_in(ocean), 0);
  for (const CellRow& each : ocean.cells()) EXPECT_NEAR(apart(each, Point{100, 60}), 38, 7.2);
}

TEST(Placing, LinkedCellsThatAreMovedIntoRockComeOutTogether) {
  TestOcean ocean("place.rock = [{at = [50, 60], radius = 25}]");
  ocean.release("grow 1 connect-kin\nfission connect 1 0\n" + resting, {150, 60}, 3000);
  ocean.run(400);
  const std::vector<CellRow> before = ocean.cells();
  ASSERT_EQ(ocean.count("links"), 1);
  // One on each side of the middle, so that their nearest shores lie opposite.
  ocean.edit(fmt::format("[[move]]\nthings = 'cell {}, cell {}'\nby = [{}, {}]", before[0].id,
                         before[1].id, 50 - (before[0].x + before[1].x) / 2,
                         60 - (before[0].y + before[1].y) / 2));
  const std::vector<CellRow> after = ocean.cells();
  EXPECT_EQ(ocean.count("links"), 1);
  EXPECT_NEAR(apart(after[0], after[1]), apart(before[0], before[1]), 1e-3);
  for (const CellRow& cell : after) EXPECT_NEAR(apart(cell, Point{50, 60}), 28, 2.2);
}

TEST(Placing, MoreThanTheWaterHoldsIsRefusedAndAnEventSaysWhatItLeftOut) {
  const std::string small = "sea = {width = 32, height = 32}\ncrowding.crush = 8\n";
  EXPECT_EQ(TestOcean(small + "place.corpses = [{count = 256, at = [9, 9]}]").count("corpses"),
            256);
  EXPECT_THAT([&] { TestOcean(small + "place.corpses = [{count = 257}]"); },
              ThrowsMessage<InputError>(HasSubstr(
                  "test.toml:4: this makes 257 bodies, but the sea has room for at most 256")));
  EXPECT_THAT(
      [&] { TestOcean(small + "place.rock = [{at = [9, 9], radius = 99}]\nplace.stones = [{}]"); },
      ThrowsMessage<InputError>(HasSubstr("test.toml:5: the open water has room for 0 more")));

  TestOcean ocean(small +
                  "place.stones = [{count = 250, radius = 0.4}]\n"
                  "events = [{step = 0, founders = {genome = 'drifter', count = 10}}]");
  EXPECT_EQ(ocean.count("cells"), 6);
  ocean.restore(ocean.state());
  EXPECT_THAT(
      ocean.world().events(),
      testing::Contains("founders: 4 of 10 were left out, since the water has no more room."));
  const std::uint64_t before = ocean.world().hash();
  EXPECT_THROW(ocean.release("organelle fin flagellum\ngrow 1 fin", {5, 5}), InputError);
  EXPECT_THROW(ocean.edit("[[copy]]\nthings = 'stone 1'\nby = [1, 1]"), InputError);
  EXPECT_EQ(ocean.world().hash(), before);
  ocean.run(1);
  EXPECT_THAT(ocean.world().events(), testing::IsEmpty());
}

}  // namespace
}  // namespace biotope::ocean
