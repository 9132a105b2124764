#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "render/picture.hpp"
#include "worlds/ocean/support/tank.hpp"

namespace biotope::ocean {
namespace {

std::vector<Disc> discs_of(const Scene& scene, std::string_view kind) {
  std::vector<Disc> found;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (scene.kinds.at(disc.kind) == kind && !disc.is_copy) found.push_back(disc);
    }
  }
  return found;
}

std::vector<Line> lines_of(const Tank& tank) {
  std::vector<Line> found;
  for (const SceneLayer& layer : tank.world().scene({}).layers) {
    found.insert(found.end(), layer.lines.begin(), layer.lines.end());
  }
  return found;
}

void expect_the_same_census(const Tank& tank, const SceneRequest& request) {
  const Scene scene = tank.world().scene(request);
  const auto count = [&](const char* kind) { return std::ssize(scene.ids(kind)); };
  EXPECT_EQ(count("cell"), tank.count("cells"));
  EXPECT_EQ(count("bubble") + count("hot bubble"), tank.count("bubbles"));
  EXPECT_EQ(count("corpse"), tank.count("corpses"));
  EXPECT_EQ(count("stone"), tank.count("stones"));

  const std::vector<CellRow> rows = tank.cells();
  const std::vector<Disc> discs = discs_of(scene, "cell");
  ASSERT_EQ(discs.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ASSERT_EQ(discs[i].id, rows[i].id);
    ASSERT_NEAR(std::remainder(discs[i].centre.x - rows[i].x, scene.bounds.width()), 0, 0.01);
    ASSERT_NEAR(discs[i].centre.y, rows[i].y, 0.01);
  }
}

TEST(Sitting, StatisticsTheExportAndThePictureCountTheSameCells) {
  Tank tank = Tank::of("ocean/vents");
  expect_the_same_census(tank, {});
  tank.hurry(700);
  ASSERT_GT(tank.count("births"), 0);
  ASSERT_GT(tank.count("corpses"), 0);
  expect_the_same_census(tank, {});
  expect_the_same_census(tank, {.width = 40, .height = 300});
  EXPECT_LT(std::ssize(tank.world().scene({Region{0, 0, 100, 192}}).ids("cell")),
            tank.count("cells"));
}

TEST(Sitting, LookingChangesNothingAndASavedSeaLooksTheSame) {
  Tank tank = Tank::of("ocean/vents");
  tank.hurry(150);
  const std::uint64_t hash = tank.world().hash();
  const std::vector<std::byte> picture = render_png(tank.world(), 480, 0);
  EXPECT_EQ(tank.world().hash(), hash);
  tank.restore(tank.state());
  EXPECT_TRUE(render_png(tank.world(), 480, 0) == picture);
  tank.hurry(1);
  EXPECT_FALSE(render_png(tank.world(), 480, 0) == picture);
}

TEST(Sitting, ASwimmerGrowsATailThatPointsAwayFromWhereItGoes) {
  Tank tank("[fluid]\nenabled = false");
  tank.release(
      "grow 1 hormone\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + 0.25\nrest: jump rest",
      {50, 30});
  tank.run(150);
  EXPECT_THAT(lines_of(tank), testing::IsEmpty()) << "its flagellum is still growing";
  tank.run(200);
  const CellRow cell = tank.cells().at(0);
  ASSERT_GT(cell.y, 33);
  ASSERT_THAT(lines_of(tank), testing::Not(testing::IsEmpty()));
  EXPECT_LT(lines_of(tank).back().to.y, cell.y - 3);
}

TEST(Sitting, ALinkJoinsItsCellsTheShortWayRound) {
  Tank tank("[fluid]\nenabled = false");
  tank.release("grow 1 connect-kin\negg connect 1 0.5\nsuicide", {1, 30});
  while (tank.count("links") == 0 && tank.world().step_count() < 400) tank.run(1);
  const std::vector<CellRow> cells = tank.cells();
  ASSERT_EQ(cells.size(), 2U);
  ASSERT_GT(cells[1].x, 100);
  const std::vector<Line> lines = lines_of(tank);
  ASSERT_EQ(lines.size(), 2U) << "one on each side";
  EXPECT_NEAR(lines[0].from.x, cells[0].x, 0.01);
  EXPECT_NEAR(lines[1].to.x, cells[1].x, 0.01);
  EXPECT_NEAR(lines[0].from.x - lines[0].to.x, 2, 1.5);
}

TEST(Sitting, StreamlinesRiseInAPlume) {
  Tank tank("[[place.vent]]\nat = [60, 2]\nwidth = 6\nstrength = 4");
  EXPECT_THAT(lines_of(tank), testing::IsEmpty());
  tank.hurry(600);
  int rising = 0;
  for (const Line& line : lines_of(tank)) {
    if (std::abs(line.from.x - 60) > 3 || std::abs(line.from.y - 25) > 15) continue;
    EXPECT_GT(line.to.y, line.from.y);
    ++rising;
  }
  EXPECT_GT(rising, 10);
}

}  // namespace
}  // namespace biotope::ocean
