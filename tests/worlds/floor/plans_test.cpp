#include <png.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/text/encoding.hpp"
#include "test_floor.hpp"

namespace biotope::floors {
namespace {

using testing::HasSubstr;

std::string with_png(const std::string& file) {
  return fmt::format(
      "outline = {{map = 'map.png', width = 12}}\n[files]\n'map.png' = {{base64 = '''{}'''}}",
      to_base64(file));
}

/// A '#' is a black pixel, a '+' one of 25% grey, a '-' one of 75% grey, and a '.' is white.
std::string with_map(const std::vector<std::string>& rows, int bits = 8) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, rows[0].size(), rows.size(), bits, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
  png_write_info(png, info);
  const std::map<char, png_byte> greys = {{'#', 0}, {'+', 64}, {'-', 192}, {'.', 255}};
  for (const std::string& row : rows) {
    std::vector<png_byte> samples;
    for (const char pixel : row) samples.insert(samples.end(), bits / 8, greys.at(pixel));
    png_write_row(png, samples.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return with_png(file);
}

std::string with_corners(const std::vector<Point>& corners, Point offset = {}) {
  std::string lines = "corners = [";
  for (const Point at : corners)
    lines += fmt::format("{{at = [{:.3f}, {:.3f}]}}, ", offset.x + at.x, offset.y + at.y);
  return lines + "]\n";
}

std::size_t cells_of(const std::string& lines) {
  return TestFloor(lines).state().outline.cells.size();
}

TEST(Outlines, GreyIsAsDarkAtSixteenBitsAsAtEight) {
  for (const int bits : {8, 16}) {
    EXPECT_EQ(cells_of(with_map({"##++", "##++"}, bits)), 32U) << bits;
    EXPECT_EQ(cells_of(with_map({"##--", "##--"}, bits)), 16U) << bits;
  }
}

TEST(Outlines, OneThatCrossesItselfIsRefusedAndItsSidesAreNamed) {
  const auto refusal = [](const std::vector<Point>& corners) {
    return test::refusal_of([&] { TestFloor{with_corners(corners)}; });
  };
  EXPECT_THAT(
      refusal({{0, 0}, {30, 0}, {0, 12}, {30, 12}}),
      HasSubstr("test.toml:2: the outline crosses itself: the side from corner 2 at [30, 0] "
                "to corner 3 at [0, 12] crosses the side from corner 4 at [30, 12] to "
                "corner 1 at [0, 0]."));
  EXPECT_THAT(refusal({{0, 0}, {30, 0}, {15, 6}, {0, 12}, {30, 12}}), HasSubstr("crosses itself"));
  EXPECT_THAT(refusal({{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {9, 0}, {9, 9}, {0, 9}}),
              HasSubstr("crosses itself"));
}

TEST(Outlines, CornersMayGoEitherWayCloseTheRingOrLeadRoundACourtyard) {
  EXPECT_EQ(cells_of(with_corners({{0, 0}, {0, 12}, {30, 12}, {30, 0}})), 160U);
  EXPECT_EQ(cells_of(with_corners({{0, 0}, {15, 0}, {30, 0}, {30, 12}, {0, 12}, {0, 0}})), 160U);
  const std::vector<Point> court = {{0, 0}, {30, 0}, {30, 12}, {0, 12}, {0, 0},
                                    {3, 3}, {3, 9},  {9, 9},   {9, 3},  {3, 3}};
  EXPECT_EQ(cells_of(with_corners(court)), 160U - 16);
}

TEST(Outlines, SurveyCoordinatesGiveTheSameSearchAsLocalOnes) {
  // The slanting side runs through the very centres of cells.
  const std::vector<Point> corners = {{0, 0}, {30, 0}, {18, 12}, {0, 12}};
  const std::uint64_t local = TestFloor(with_corners(corners)).world().hash();
  for (const Point offset : {Point{400'000.123, 5'000'000.457}, {32'500'000.7, -4'194'310.1}})
    EXPECT_EQ(TestFloor(with_corners(corners, offset)).world().hash(), local);
  EXPECT_NE(TestFloor(with_corners({{0, 0}, {30, 0}, {21, 12}, {0, 12}})).world().hash(), local);
}

TEST(Outlines, ASavedSearchKeepsTheCellsThatItRanOn) {
  const TestFloor saved(with_map({"##..", "##.."}));
  TestFloor reread(with_map({"####", "####"}));
  reread.restore(saved.saved());
  EXPECT_EQ(reread.state().outline.cells.size(), 16U);
  EXPECT_EQ(reread.world().hash(), saved.world().hash());

  MemoryState unwalled = saved.saved();
  unwalled.put("outline.floor", std::vector<std::uint8_t>(saved.state().outline.size(), 1));
  EXPECT_THAT(test::refusal_of([&] { reread.restore(unwalled); }), HasSubstr("describe no floor"));
}

TEST(Outlines, APictureAndAPolygonGiveTheSameFloor) {
  const TestFloor drawn(with_map({"#...", "####"}));
  const TestFloor typed(
      "corners = [{at = [10, 0]}, {at = [22, 0]}, {at = [22, 3]}, {at = [13, 3]}, "
      "{at = [13, 6]}, {at = [10, 6]}]");
  EXPECT_EQ(drawn.state().outline.cells.size(), 20U);
  EXPECT_EQ(drawn.state().outline.is_floor, typed.state().outline.is_floor);
}

TEST(Outlines, TheCrumbsOfASharpTipAreDropped) {
  const TestFloor floor("corners = [{at = [0, 0]}, {at = [40, 12]}, {at = [36, 24]}]");
  const Outline& outline = floor.state().outline;
  EXPECT_NEAR(1.5 * 1.5 * static_cast<double>(outline.cells.size()), 264, 15);
  EXPECT_EQ(outline.from_the_hall.size(), outline.cells.size());
}

TEST(Outlines, TheFrontDoorIsNeverInAClosedCourtyard) {
  const auto door_beside = [](const std::string& top_row) {
    std::string lines = with_map({top_row, "#..#", "####"});
    lines.insert(lines.find("map ="), "entrance = [6.5, 3.5], ");
    const TestFloor floor(lines);
    return floor.state().outline.centre_of(floor.state().outline.entrance).y;
  };
  EXPECT_EQ(door_beside("####"), -0.75);
  EXPECT_EQ(door_beside("#..#"), 3.75);
}

TEST(Outlines, EachFaultIsNamed) {
  for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
           {with_map({"....", "...."}), "the outline is empty"},
           {with_map({"#..#", "#..#"}), "the outline is disconnected: the floor at [9.75, 0.75]"},
           {with_png("GIF89a"), "outline.map must be a PNG"},
           {"outline.width = 0", "test.toml:2: the outline is empty"},
           {"corners = [{at = [0, 0]}, {at = [9, 9]}]", "at least 3 corners"},
           {"outline.width = 1e6", "the outline is too large"},
           {"outline = {width = 100, height = 100}", "too large: 4489 cells"},
           {"room.least = 40", "room.most is only 30"},
           {"room.most = 3", "test.toml:2: room.least is 6"},
           {"search.trials = 9000\nracing.newcomers = 4096", "the first generation needs 37008"},
           {"founders = [{genes = '1 2 3'}]", "there must be 80 genes, not 3"},
           {"founders = [{genes = '1 nan'}]", "gene 2 must be a number"}})
    EXPECT_THAT(test::refusal_of([&text = lines] { TestFloor{text}; }), HasSubstr(cause));
}

TEST(Plans, DoorsLeadIntoEveryChamberAndWallsCloseTheRest) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const TestFloor floor(seed % 2 == 0 ? "base = 'floor/ell'" : "base = 'floor/classic'", seed);
    const auto json = nlohmann::json::parse(floor.exported("plan"));
    std::set<int> entered = {0};
    for (const auto& door : json["doors"]) {
      EXPECT_TRUE(entered.contains(door["from"]));
      entered.insert(door["into"].get<int>());
    }
    EXPECT_EQ(entered.size(), json["chambers"].size() + 1);
    double area = 0;
    for (const auto& chamber : json["chambers"]) area += chamber["area"].get<double>();
    EXPECT_DOUBLE_EQ(area, seed % 2 == 0 ? 33 * 13.5 + 13.5 * 13.5 : 36 * 13.5);

    const FloorPlan plan = floor.state().finished_plan(1);
    const std::vector<std::uint16_t>& numbers = plan.layout.chamber_at;
    const std::size_t columns = floor.state().outline.columns;
    double open = 0;
    for (std::size_t at = 0; at + columns < numbers.size(); ++at)
      open += 1.5 * ((numbers[at] != numbers[at + 1]) + (numbers[at] != numbers[at + columns]));
    for (const Wall& wall : plan.walls)
      open -= std::hypot(wall.to.x - wall.from.x, wall.to.y - wall.from.y);
    EXPECT_NEAR(open, 0.9 * static_cast<double>(plan.doors.size()), 1e-6);
  }
}

TEST(Plans, ExportsKeepTheScenariosCoordinates) {
  const TestFloor floor(
      "corners = [{at = [100, 200]}, {at = [130, 200]}, {at = [130, 212]}, {at = [100, 212]}]");
  const auto json = nlohmann::json::parse(floor.exported("plan"));
  EXPECT_EQ(json["origin"], nlohmann::json({100, 200}));
  EXPECT_EQ(json["doors"][0]["hinge"][0], 100);
}

TEST(Plans, TheSvgIsAtOneToAHundred) {
  EXPECT_THAT(TestFloor("").exported("svg"),
              HasSubstr(R"(width="39cm" height="16.5cm" viewBox="-1.5 -1.5 39 16.5")"));
}

}  // namespace
}  // namespace biotope::floors
