#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/scenario/scenario_file.hpp"
#include "core/scene/founder_colours.hpp"
#include "ocean/ocean.hpp"
#include "render/picture.hpp"
#include "worlds/ocean/support/test_ocean.hpp"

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

std::vector<Line> lines_of(const TestOcean& ocean) {
  std::vector<Line> found;
  for (const SceneLayer& layer : ocean.world().scene({}).layers) {
    found.insert(found.end(), layer.lines.begin(), layer.lines.end());
  }
  return found;
}

void expect_the_same_counts(const TestOcean& ocean, const SceneRequest& request) {
  const Scene scene = ocean.world().scene(request);
  const auto count = [&](const char* kind) { return std::ssize(scene.ids(kind)); };
  EXPECT_EQ(count("cell"), ocean.count("cells"));
  EXPECT_EQ(count("bubble") + count("hot bubble"), ocean.count("bubbles"));
  EXPECT_EQ(count("corpse"), ocean.count("corpses"));
  EXPECT_EQ(count("stone"), ocean.count("stones"));

  const std::vector<CellRow> rows = ocean.cells();
  const std::vector<Disc> discs = discs_of(scene, "cell");
  ASSERT_EQ(discs.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ASSERT_EQ(discs[i].id, rows[i].id);
    ASSERT_NEAR(std::remainder(discs[i].centre.x - rows[i].x, scene.bounds.width()), 0, 0.01);
    ASSERT_NEAR(discs[i].centre.y, rows[i].y, 0.01);
  }
}

TEST(Scenes, StatisticsTheExportAndThePictureCountTheSameCells) {
  TestOcean ocean = TestOcean::of("ocean/vents");
  expect_the_same_counts(ocean, {});
  ocean.run_unaudited(700);
  ASSERT_GT(ocean.count("births"), 0);
  ASSERT_GT(ocean.count("corpses"), 0);
  expect_the_same_counts(ocean, {});
  expect_the_same_counts(ocean, {.width = 40, .height = 300});
  EXPECT_LT(std::ssize(ocean.world().scene({Region{0, 0, 100, 192}}).ids("cell")),
            ocean.count("cells"));
}

TEST(Scenes, LookingChangesNothingAndASavedSeaLooksTheSame) {
  TestOcean ocean = TestOcean::of("ocean/vents");
  ocean.run_unaudited(150);
  const std::uint64_t hash = ocean.world().hash();
  const std::vector<std::byte> picture = render_png(ocean.world(), 480, 0);
  EXPECT_EQ(ocean.world().hash(), hash);
  ocean.restore(ocean.state());
  EXPECT_TRUE(render_png(ocean.world(), 480, 0) == picture);
  ocean.run_unaudited(1);
  EXPECT_FALSE(render_png(ocean.world(), 480, 0) == picture);
}

TEST(Scenes, ASwimmerGrowsATailThatPointsAwayFromWhereItGoes) {
  TestOcean ocean("[fluid]\nenabled = false");
  ocean.release(
      "grow 1 hormone\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + 0.25\nrest: jump rest",
      {50, 30});
  ocean.run(150);
  EXPECT_THAT(lines_of(ocean), testing::IsEmpty()) << "its flagellum is still growing";
  ocean.run(200);
  const CellRow cell = ocean.cells().at(0);
  ASSERT_GT(cell.y, 33);
  ASSERT_THAT(lines_of(ocean), testing::Not(testing::IsEmpty()));
  EXPECT_LT(lines_of(ocean).back().to.y, cell.y - 3);
}

TEST(Scenes, ALinkJoinsItsCellsTheShortWayRound) {
  TestOcean ocean("[fluid]\nenabled = false");
  ocean.release("grow 1 connect-kin\negg connect 1 0.5\nsuicide", {1, 30});
  while (ocean.count("links") == 0 && ocean.world().step_count() < 400) ocean.run(1);
  const std::vector<CellRow> cells = ocean.cells();
  ASSERT_EQ(cells.size(), 2U);
  ASSERT_GT(cells[1].x, 100);
  const std::vector<Line> lines = lines_of(ocean);
  ASSERT_EQ(lines.size(), 6U) << "the skin's rim, its fill and the link, on each side";
  for (std::size_t first = 0; first < lines.size(); first += 2) {
    EXPECT_NEAR(lines[first].from.x, cells[0].x, 0.01);
    EXPECT_NEAR(lines[first + 1].to.x, cells[1].x, 0.01);
  }
  EXPECT_NEAR(lines[0].from.x - lines[0].to.x, 2, 1.5);
}

TEST(Scenes, AReleaseLeavesEvolvedSpeciesTheirColours) {
  const WorldKind ocean = kind();
  const std::unique_ptr<World> sea = ocean.create(load_scenario("ocean", {&ocean, 1}), 1, {});
  sea->run_to(1000);
  const auto colours = [&] {
    std::map<std::string, std::uint32_t> by_name;
    for (const SpeciesSummary& species : sea->inspector().species())
      by_name[species.name] = species.colour.rgb();
    return by_name;
  };
  auto expected = colours();
  ASSERT_GT(expected.size(), 5);
  sea->apply(parse_edits("[[founders]]\ngenome = 'grazer'", ocean).front());
  expected["grazer"] = founder_colours[1].rgb();
  EXPECT_EQ(colours(), expected);
}

TEST(Scenes, StreamlinesRiseInAPlume) {
  TestOcean ocean("[[place.vent]]\nat = [60, 2]\nwidth = 6\nstrength = 4");
  EXPECT_THAT(lines_of(ocean), testing::IsEmpty());
  ocean.run_unaudited(600);
  int rising = 0;
  for (const Line& line : lines_of(ocean)) {
    if (std::abs(line.from.x - 60) > 3 || std::abs(line.from.y - 25) > 15) continue;
    EXPECT_GT(line.to.y, line.from.y);
    ++rising;
  }
  EXPECT_GT(rising, 10);
}

}  // namespace
}  // namespace biotope::ocean
