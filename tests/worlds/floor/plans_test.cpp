#include <png.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/base64.hpp"
#include "site.hpp"

namespace biotope::floors {
namespace {

using testing::HasSubstr;

/// A '#' is a black pixel.
std::string with_map(const std::vector<std::string>& rows) {
  std::vector<std::uint8_t> greys;
  for (const std::string& row : rows) {
    for (const char pixel : row) greys.push_back(pixel == '#' ? 0 : 255);
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = rows[0].size();
  image.height = rows.size();
  std::string file(1000, '\0');
  png_alloc_size_t size = file.size();
  png_image_write_to_memory(&image, file.data(), &size, 0, greys.data(), 0, nullptr);
  return fmt::format(
      "outline = {{map = 'map.png', width = 12}}\n[files]\n'map.png' = {{base64 = '''{}'''}}",
      to_base64(file.substr(0, size)));
}

TEST(Outlines, APictureAndAPolygonGiveTheSameFloor) {
  const Site drawn(with_map({"#...", "####"}));
  const Site typed(
      "corners = [{at = [10, 0]}, {at = [22, 0]}, {at = [22, 3]}, {at = [13, 3]}, "
      "{at = [13, 6]}, {at = [10, 6]}]");
  EXPECT_EQ(drawn.studio().outline.cells.size(), 20U);
  EXPECT_EQ(drawn.studio().outline.is_floor, typed.studio().outline.is_floor);
}

TEST(Outlines, TheCrumbsOfASharpTipAreDropped) {
  const Site site("corners = [{at = [0, 0]}, {at = [40, 12]}, {at = [36, 24]}]");
  const Outline& outline = site.studio().outline;
  EXPECT_NEAR(1.5 * 1.5 * static_cast<double>(outline.cells.size()), 264, 15);
  EXPECT_EQ(outline.from_the_hall.size(), outline.cells.size());
}

TEST(Outlines, TheFrontDoorIsNeverInAClosedCourtyard) {
  const auto door_beside = [](const std::string& top_row) {
    std::string lines = with_map({top_row, "#..#", "####"});
    lines.insert(lines.find("map ="), "entrance = [6.5, 3.5], ");
    const Site site(lines);
    return site.studio().outline.centre_of(site.studio().outline.entrance).y;
  };
  EXPECT_EQ(door_beside("####"), -0.75);
  EXPECT_EQ(door_beside("#..#"), 3.75);
}

TEST(Outlines, EachFaultIsNamed) {
  for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
           {with_map({"....", "...."}), "the outline is empty"},
           {with_map({"#..#", "#..#"}), "the outline is disconnected: the floor at [9.75, 0.75]"},
           {"outline.width = 0", "test.toml:2: the outline is empty"},
           {"corners = [{at = [0, 0]}, {at = [9, 9]}]", "at least 3 corners"},
           {"outline.width = 1e6", "the outline is too large"},
           {"outline = {width = 100, height = 100}", "too large: 4489 cells"},
           {"room.least = 40", "room.most is only 30"},
           {"room.most = 3", "test.toml:2: room.least is 6"},
           {"search.trials = 9000\nracing.newcomers = 4096", "the first generation needs 37008"},
           {"founders = [{genes = '1 2 3'}]", "there must be 80 genes, not 3"},
           {"founders = [{genes = '1 nan'}]", "gene 2 must be a number"}})
    EXPECT_THAT(test::refusal_of([&text = lines] { Site{text}; }), HasSubstr(cause));
}

TEST(Plans, DoorsLeadIntoEveryChamberAndWallsCloseTheRest) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Site site(seed % 2 == 0 ? "base = 'floor/ell'" : "base = 'floor/classic'", seed);
    const auto json = nlohmann::json::parse(site.exported("plan"));
    std::set<int> entered = {0};
    for (const auto& door : json["doors"]) {
      EXPECT_TRUE(entered.contains(door["from"]));
      entered.insert(door["into"].get<int>());
    }
    EXPECT_EQ(entered.size(), json["chambers"].size() + 1);
    double area = 0;
    for (const auto& chamber : json["chambers"]) area += chamber["area"].get<double>();
    EXPECT_DOUBLE_EQ(area, seed % 2 == 0 ? 33 * 13.5 + 13.5 * 13.5 : 36 * 13.5);

    const Plan plan = site.studio().finished_plan(1);
    const std::vector<std::uint16_t>& numbers = plan.layout.chamber_at;
    const std::size_t columns = site.studio().outline.columns;
    double open = 0;
    for (std::size_t at = 0; at + columns < numbers.size(); ++at)
      open += 1.5 * ((numbers[at] != numbers[at + 1]) + (numbers[at] != numbers[at + columns]));
    for (const Wall& wall : plan.walls)
      open -= std::hypot(wall.to.x - wall.from.x, wall.to.y - wall.from.y);
    EXPECT_NEAR(open, 0.9 * static_cast<double>(plan.doors.size()), 1e-6);
  }
}

TEST(Plans, ExportsKeepTheScenariosCoordinates) {
  const Site site(
      "corners = [{at = [100, 200]}, {at = [130, 200]}, {at = [130, 212]}, {at = [100, 212]}]");
  EXPECT_THAT(site.exported("dxf"),
              HasSubstr("OUTER_WALLS\n10\n100.0000\n20\n200.0000\n11\n130.0000"));
  const auto json = nlohmann::json::parse(site.exported("plan"));
  EXPECT_EQ(json["origin"], nlohmann::json({100, 200}));
  EXPECT_EQ(json["doors"][0]["hinge"][0], 100);
}

TEST(Plans, TheSvgIsAtOneToAHundred) {
  EXPECT_THAT(Site("").exported("svg"),
              HasSubstr(R"(width="39cm" height="16.5cm" viewBox="-1.5 -1.5 39 16.5")"));
}

}  // namespace
}  // namespace biotope::floors
