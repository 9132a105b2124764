#include <gmock/gmock.h>

#include <cmath>

#include "ocean/organelles/list.h"
#include "ocean/view/palette.hpp"
#include "ocean/view/scene_content.hpp"
#include "render/picture.hpp"

namespace biotope::ocean {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Painting : public testing::Test {
 protected:
  Painting() {
    content_.width = 96;
    content_.height = 48;
    content_.rock = &rock_;
    content_.species = {{"grazer", 0, 0, 1}};
  }

  std::array<DrawnSlot, SLOTS>& add_cell(Point2f at) {
    const auto anatomy = static_cast<std::uint32_t>(content_.anatomies.size());
    content_.cells.push_back({{content_.cells.size() + 1, at, 1}, 0, 1, anatomy});
    return content_.anatomies.emplace_back().slots;
  }

  [[nodiscard]] Scene scene(std::optional<Region> region = {}, int width = 960) const {
    return paint_scene(content_, {region, width, 0, false});
  }

  [[nodiscard]] std::vector<Line> lines(std::optional<Region> region = {}, int width = 960) const {
    std::vector<Line> found;
    for (const SceneLayer& layer : scene(region, width).layers) {
      found.insert(found.end(), layer.lines.begin(), layer.lines.end());
    }
    return found;
  }

  /// Takes a picture, and gives a way to ask for its colour at a place in the sea.
  [[nodiscard]] auto photograph() const {
    const Scene painted = scene();
    return [view = painted.view, picture = take_picture(painted)](double x, double y) {
      return picture.at(static_cast<int>((x - view.region.left) * view.pixels_per_unit()),
                        static_cast<int>((view.region.top - y) * view.pixels_per_unit()));
    };
  }

  RockField rock_{96, 48};
  SceneContent content_;
};

bool is_water(Colour colour) { return colour.red < 70 && colour.blue > colour.red; }
bool is_yellow(Colour colour) {
  return colour.red > 200 && colour.green > 160 && colour.blue < 130;
}

TEST_F(Painting, ACellAcrossTheWrapIsSeenTwiceAndCountedOnce) {
  add_cell({0.3F, 20});
  add_cell({50, 30});
  EXPECT_THAT(scene().ids("cell"), ElementsAre(1, 2));
  const auto colour_at = photograph();
  EXPECT_TRUE(is_yellow(colour_at(0.5, 20)));
  EXPECT_TRUE(is_yellow(colour_at(95.8, 20)));
  EXPECT_TRUE(is_water(colour_at(93, 20)));
}

TEST_F(Painting, ASeaThatWrapsBothWaysShowsACornerFourTimes) {
  content_.wraps_vertically = true;
  add_cell({0, 0});
  EXPECT_THAT(scene().ids("cell"), ElementsAre(1));
  const auto colour_at = photograph();
  for (const double x : {0.2, 95.8}) {
    for (const double y : {0.2, 47.8}) EXPECT_TRUE(is_yellow(colour_at(x, y))) << x << ", " << y;
  }
}

TEST_F(Painting, ARegionHoldsOnlyWhatIsInItEvenAcrossTheWrap) {
  for (const float x : {5.0F, 50.0F, 90.0F}) add_cell({x, 20});
  EXPECT_THAT(scene(Region{40, 10, 60, 30}).ids("cell"), ElementsAre(2));
  EXPECT_THAT(scene(Region{-10, 10, 10, 30}).ids("cell"), ElementsAre(1, 3));
  EXPECT_THAT(scene(Region{-1e6, -1e5, 1e6, 1e5}).ids("cell"), ElementsAre(1, 2, 3));
  EXPECT_THAT(scene(Region{0, 100, 10, 110}).ids("cell"), IsEmpty());
}

TEST_F(Painting, EachKindOfThingHasItsOwnLook) {
  content_.bubbles = {{1, {10, 20}, 1}};
  content_.hot_bubbles = {{2, {20, 20}, 1}};
  content_.corpses = {{3, {30, 20}, 1}};
  content_.stones = {{4, {40, 20}, 1}};
  for (std::uint64_t id = 1; const char* kind : {"bubble", "hot bubble", "corpse", "stone"}) {
    EXPECT_THAT(scene().ids(kind), ElementsAre(id++));
  }
  const auto colour_at = photograph();
  EXPECT_TRUE(is_water(colour_at(10.2, 19.8))) << "a bubble is hollow";
  EXPECT_GT(colour_at(9.05, 20).green, 170) << "and has a bright rim";
  EXPECT_GT(colour_at(20, 20).blue, colour_at(20, 20).green + 60);
  EXPECT_GT(colour_at(30, 20).green, 180);
  EXPECT_NEAR(colour_at(40, 20).green, 110, 40);
  EXPECT_GT(colour_at(60, 45).blue, colour_at(60, 5).blue + 40) << "water darkens with depth";
}

TEST_F(Painting, AFlagellumTrailsBehindItsPushAndIsLongOnlyWhileBeating) {
  DrawnSlot& organelle = add_cell({50, 20})[3];
  EXPECT_THAT(lines(), IsEmpty());
  organelle = {ORGANELLE_FLAGELLUM, true, 0.25F};
  EXPECT_LT(lines().back().to.y, 17);
  EXPECT_NEAR(lines().back().to.x, 50, 0.5);
  EXPECT_GT(lines(Region{45, 15, 55, 25}).size(), lines().size()) << "detail follows zoom";
  EXPECT_THAT(lines({}, 48), IsEmpty());
  organelle.is_beating = false;
  EXPECT_NEAR(lines().back().to.y, 18.2, 0.3);
}

TEST_F(Painting, SpikesWallsAndLinksAppearOnlyWhereTheyAre) {
  add_cell({20, 20});
  add_cell({40, 20})[0].type = ORGANELLE_CELL_WALL;
  add_cell({60, 20})[0].type = ORGANELLE_SPIKES;
  for (const Line& line : lines())
    EXPECT_NEAR(std::hypot(line.to.x - 60, line.to.y - 20), 1.8, 0.01);
  EXPECT_GT(lines().size(), 5U);
  content_.links = {{.from = {94, 30}, .to = {99, 30}, .is_rod = true}};
  const auto colour_at = photograph();
  EXPECT_TRUE(is_water(colour_at(21.05, 20)));
  EXPECT_FALSE(is_water(colour_at(41.05, 20)));
  EXPECT_FALSE(is_water(colour_at(95, 30)));
  EXPECT_FALSE(is_water(colour_at(2, 30)));
  EXPECT_TRUE(is_water(colour_at(4, 30)));
}

TEST_F(Painting, StreamlinesFollowTheWaterAndStillWaterHasNone) {
  content_.flow = {[](Point) { return Point{}; }, 0.05};
  EXPECT_THAT(lines(), IsEmpty());
  // An anticlockwise whirl about the middle of the sea.
  content_.flow.velocity = [](Point at) { return Point{(24 - at.y) / 1000, (at.x - 48) / 1000}; };
  const std::vector<Line> pieces = lines(Region{30, 6, 66, 42}, 300);
  EXPECT_GT(pieces.size(), 300U);
  for (const Line& line : pieces) {
    const Point2f from{line.from.x - 48, line.from.y - 24};
    const Point2f to{line.to.x - 48, line.to.y - 24};
    ASSERT_NEAR(std::hypot(from.x, from.y), std::hypot(to.x, to.y), 0.01);
    ASSERT_GT(from.x * to.y - from.y * to.x, 0);
  }
}

TEST_F(Painting, TheLegendNamesEveryFamilyBeforeAnyLesserRelative) {
  content_.species = {{"grazer~5", 0, 5, 900}, {"hunter", 1, 0, 3}, {"grazer", 0, 0, 1200}};
  const Legend legend = scene().legend;
  std::vector<std::string> names;
  for (const LegendEntry& entry : legend.rows.at(0)) names.push_back(entry.text);
  EXPECT_THAT(names, ElementsAre("grazer (1,200)", "hunter (3)", "grazer~5 (900)"));
  EXPECT_THAT(legend.rows.at(1), IsEmpty());
}

bool is_red(Colour colour) { return colour.red > 180 && colour.red > colour.green + 40; }

TEST_F(Painting, AJawFacesForwardAndGrowsWithItsGape) {
  add_cell({50, 30}).at(0).type = ORGANELLE_JAW;
  const auto tip = [&](float gape, float facing) {
    content_.anatomies.back().gape = gape;
    content_.anatomies.back().facing = facing;
    return lines().back().to.x - 50;
  };
  EXPECT_GT(tip(0.5, 0), 1.2);
  EXPECT_GT(tip(4, 0), tip(0.5, 0) + 0.5);
  EXPECT_LT(tip(0.5, 0.5), -1.2);
  EXPECT_TRUE(is_red(lines().front().from_colour));
}

TEST_F(Painting, ABiteFlashes) {
  add_cell({50, 30}).at(0).type = ORGANELLE_JAW;
  const int calm = photograph()(52.2, 30).red;
  content_.anatomies.back().is_biting = true;
  EXPECT_GT(photograph()(52.2, 30).red, calm + 40);
}

TEST_F(Painting, CellsThatWereJoinedAtBirthShareASkin) {
  add_cell({50, 30});
  add_cell({54, 30});
  content_.links = {{.from = {50, 30}, .to = {54, 30}, .is_rod = true}};
  EXPECT_TRUE(is_water(photograph()(52, 31)));
  content_.links.front().skin_radius = 1;
  EXPECT_FALSE(is_water(photograph()(52, 31)));
}

}  // namespace
}  // namespace biotope::ocean
