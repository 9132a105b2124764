// Whatever is placed starts whole and unharmed in the nearest free room, or is refused.
#include <gmock/gmock.h>

#include <cmath>

#include "core/error.hpp"
#include "worlds/ocean/support/tank.hpp"

namespace biotope::ocean {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string resting = "rest: jump rest";

double apart(const auto& one, const auto& other) {
  return std::hypot(one.x - other.x, one.y - other.y);
}

int overlaps_in(const Tank& tank) {
  const std::vector<BodyRow> bodies = tank.bodies();
  int overlaps = 0;
  for (const BodyRow& one : bodies) {
    for (const BodyRow& other : bodies)
      overlaps += one.id < other.id && apart(one, other) < one.radius + other.radius ? 1 : 0;
  }
  return overlaps;
}

TEST(Placing, ManyCellsOnOneSpotLieSideBySideAndUnhurt) {
  for (const Point at : {Point{100, 60}, Point{100, 0}}) {
    Tank tank;
    tank.release(resting, at, 2000, "count = 100");
    EXPECT_EQ(overlaps_in(tank), 0);
    const double full_hp = tank.cells().front().hp;
    tank.run(40);
    ASSERT_EQ(tank.count("cells"), 100);
    for (const CellRow& cell : tank.cells()) {
      // Packed without gaps they would reach 10 from the spot, or on the floor 14.
      EXPECT_LT(apart(cell, at), at.y == 0 ? 19 : 13);
      EXPECT_EQ(cell.hp, full_hp);
    }
  }
}

TEST(Placing, ACellAmongFoodOnOneSpotLosesNothing) {
  Tank tank(
      "founders = [{genome = 'grazer', at = [100, 60]}]\n"
      "place.bubbles = [{count = 500, at = [100, 60]}]\n"
      "place.corpses = [{count = 80, at = [100, 60], spread = 2}]\n"
      "place.stones = [{count = 60, at = [100, 60], radius = 2}]");
  EXPECT_EQ(tank.bodies().size(), 641);
  EXPECT_EQ(overlaps_in(tank), 0);
  EXPECT_LT(apart(tank.cells().at(0), Point{100, 60}), 1e-4);
  tank.run(32);
  EXPECT_EQ(tank.count("energy_destroyed"), 0);
}

TEST(Placing, ASingleBodyGoesWhereItIsPutUntilTheSquareIsCrowded) {
  Tank tank;
  for (int placed = 0; placed < 60; ++placed) tank.release(resting, {102, 62});
  const std::vector<CellRow> cells = tank.cells();
  ASSERT_EQ(cells.size(), 60);
  EXPECT_EQ(std::ranges::count_if(cells,
                                  [](auto& it) {
                                    return apart(it, Point{102, 62}) < 1;
                                  }),
            24);

  std::string all = "things = 'vent 1";
  for (const CellRow& cell : cells) all += fmt::format(", cell {}", cell.id);
  for (int copies = 0; copies < 3; ++copies) tank.edit("[[copy]]\nby = [0, 0]\n" + all + "'");
  tank.run(32);
  EXPECT_EQ(tank.count("cells"), 240);
}

TEST(Placing, WhatIsPutInRockOrBuriedByItGoesToTheNearestWater) {
  const std::string stroke = "[[place.rock]]\nat = [100, 60]\nradius = 30\n";
  const std::string cell = "[[founders]]\ngenome = 'drifter'\nat = [110, 60]\n";
  for (const std::string& edits : {stroke + cell, cell + stroke}) {
    Tank tank;
    tank.edit(edits);
    EXPECT_NEAR(apart(tank.cells().at(0), Point{100, 60}), 31, 0.2) << edits;
    EXPECT_NEAR(apart(tank.cells().at(0), Point{110, 60}), 21, 0.2) << edits;
  }
  Tank tank("founders = [{genome = 'drifter', count = 300, at = [100, 60], spread = 20}]");
  tank.edit(stroke);
  ASSERT_EQ(tank.count("cells"), 300);
  EXPECT_EQ(overlaps_in(tank), 0);
  for (const CellRow& each : tank.cells()) EXPECT_NEAR(apart(each, Point{100, 60}), 38, 7.2);
}

TEST(Placing, LinkedCellsThatAreMovedIntoRockComeOutTogether) {
  Tank tank("place.rock = [{at = [50, 60], radius = 25}]");
  tank.release("grow 1 connect-kin\nfission connect 1 0\n" + resting, {150, 60}, 3000);
  tank.run(400);
  const std::vector<CellRow> before = tank.cells();
  ASSERT_EQ(tank.count("links"), 1);
  // One on each side of the middle, so that their nearest shores lie opposite.
  tank.edit(fmt::format("[[move]]\nthings = 'cell {}, cell {}'\nby = [{}, {}]", before[0].id,
                        before[1].id, 50 - (before[0].x + before[1].x) / 2,
                        60 - (before[0].y + before[1].y) / 2));
  const std::vector<CellRow> after = tank.cells();
  EXPECT_EQ(tank.count("links"), 1);
  EXPECT_NEAR(apart(after[0], after[1]), apart(before[0], before[1]), 1e-3);
  for (const CellRow& cell : after) EXPECT_NEAR(apart(cell, Point{50, 60}), 28, 2.2);
}

TEST(Placing, MoreThanTheWaterHoldsIsRefusedAndAnEventSaysWhatItLeftOut) {
  const std::string small = "sea = {width = 32, height = 32}\ncrowding.crush = 8\n";
  EXPECT_EQ(Tank(small + "place.corpses = [{count = 256, at = [9, 9]}]").count("corpses"), 256);
  EXPECT_THAT([&] { Tank(small + "place.corpses = [{count = 257}]"); },
              ThrowsMessage<InputError>(HasSubstr(
                  "test.toml:4: this makes 257 bodies, but the sea has room for at most 256")));
  EXPECT_THAT(
      [&] { Tank(small + "place.rock = [{at = [9, 9], radius = 99}]\nplace.stones = [{}]"); },
      ThrowsMessage<InputError>(HasSubstr("test.toml:5: the open water has room for 0 more")));

  Tank tank(small +
            "place.stones = [{count = 250, radius = 0.4}]\n"
            "events = [{step = 0, founders = {genome = 'drifter', count = 10}}]");
  EXPECT_EQ(tank.count("cells"), 6);
  tank.restore(tank.state());
  EXPECT_THAT(
      tank.world().events(),
      testing::Contains("founders: 4 of 10 were left out, since the water has no more room."));
  const std::uint64_t before = tank.world().hash();
  EXPECT_THROW(tank.release("organelle fin flagellum\ngrow 1 fin", {5, 5}), InputError);
  EXPECT_THROW(tank.edit("[[copy]]\nthings = 'stone 1'\nby = [1, 1]"), InputError);
  EXPECT_EQ(tank.world().hash(), before);
  tank.run(1);
  EXPECT_THAT(tank.world().events(), testing::IsEmpty());
}

}  // namespace
}  // namespace biotope::ocean
