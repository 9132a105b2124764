
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class HerdUi : public WindowFixture {
 protected:
  Point place_of_the_first() const {
    Point at;
    const ObjectId first{"beast", 1};
    driver.read_world([&](const World& world) {
      at = world.inspector().locate({&first, 1}).at(0).at;
    });
    return at;
  }
};

TEST_F(HerdUi, ToolsAndWeightsSendBeastsRoundAWallToATarget) {
  write("bare.toml", "world = 'herd'\n[[species]]\nname = 'ewe'\nbehaviours = 'round'\n");
  driver.open(driver.path("bare.toml"));
  driver.click("Beasts");
  driver.click(Point{30, 50});
  driver.click("Obstacle");
  driver.drag({{60, 30}, {60, 50}, {60, 70}});
  driver.click("Target");
  driver.click(Point{90, 50});
  driver.run_to(400);
  EXPECT_EQ(count("beasts"), 5);
  EXPECT_EQ(count("arrived"), 0);

  driver.press("Ctrl+3");
  driver.fill_in("target", "30");
  driver.run_to(900);
  EXPECT_EQ(count("arrived"), 5);

  driver.click("Look");
  driver.click(place_of_the_first());
  driver.press("Ctrl+1");
  EXPECT_THAT(inspection_of("ewe").tables.at(0).columns,
              testing::ElementsAre("way", "round", "target", "average"));
  driver.click("Erase");
  driver.drag({{85, 50}, {95, 50}});
  driver.wait_until_idle();
  EXPECT_LT(count("beasts"), 5);
}

TEST_F(HerdUi, AScriptIsLoadedAgainWhenItIsSavedAndAFaultyOneOnlyPauses) {
  write("mine.lua", "function advise(me) me.toward(0, 0) end");
  write("mine.toml", R"(world = "herd"
behaviours = [{name = "mine", script = "mine.lua"}]
species = [{name = "ewe", behaviours = "mine"}]
founders = [{species = "ewe", at = [20, 50], heading = 0}])");
  driver.open(driver.path("mine.toml"));
  const auto save_script = [&](const std::string& text) {
    const std::uint64_t before = driver.hash();
    write("mine.lua", text);
    WindowDriver::wait_until([&] { return driver.hash() != before; }, "the new script");
  };
  driver.run_to(20);
  EXPECT_EQ(place_of_the_first().x, 20);

  save_script("function advise(me)\n  while true do end\nend");
  driver.press("Space");
  WindowDriver::wait_until([&] { return !banner().empty() && !driver.controller().is_running(); },
                           "a pause");
  EXPECT_THAT(banner(), HasSubstr("mine.lua:2: it took more than"));

  save_script("function advise(me) me.toward(0, 1) end");
  driver.run_to(40);
  EXPECT_EQ(place_of_the_first().x, 30);
}

}  // namespace
}  // namespace biotope::viewer
