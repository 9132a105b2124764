#include <QFile>

#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Herding : public InTheWindow {
 protected:
  void write(const QString& name, const QByteArray& text) const {
    QFile file(user.path(name));
    ASSERT_TRUE(file.open(QFile::WriteOnly));
    file.write(text);
  }
  Point place_of_the_first() const {
    Point at;
    const Thing first{"beast", 1};
    user.look_into([&](const World& world) { at = world.locate({&first, 1}).at(0).at; });
    return at;
  }
};

TEST_F(Herding, ToolsAndWeightsSendBeastsRoundAWallToATarget) {
  write("bare.toml", "world = 'herd'\n[[species]]\nname = 'ewe'\nbehaviours = 'round'\n");
  user.open(user.path("bare.toml"));
  user.click("Beasts");
  user.click(Point{30, 50});
  user.click("Obstacle");
  user.drag({{60, 30}, {60, 50}, {60, 70}});
  user.click("Target");
  user.click(Point{90, 50});
  user.run_to(400);
  EXPECT_EQ(count("beasts"), 5);
  EXPECT_EQ(count("arrived"), 0);

  user.press("Ctrl+3");
  user.fill_in("target", "30");
  user.run_to(900);
  EXPECT_EQ(count("arrived"), 5);

  user.click("Look");
  user.click(place_of_the_first());
  user.press("Ctrl+1");
  EXPECT_THAT(inspection_of("ewe").tables.at(0).columns,
              testing::ElementsAre("way", "round", "target", "average"));
  user.click("Erase");
  user.drag({{85, 50}, {95, 50}});
  user.settle();
  EXPECT_LT(count("beasts"), 5);
}

TEST_F(Herding, AScriptIsLoadedAgainWhenItIsSavedAndAFaultyOneOnlyPauses) {
  write("mine.lua", "function advise(me) me.toward(0, 0) end");
  write("mine.toml", R"(world = "herd"
behaviours = [{name = "mine", script = "mine.lua"}]
species = [{name = "ewe", behaviours = "mine"}]
founders = [{species = "ewe", at = [20, 50], heading = 0}])");
  user.open(user.path("mine.toml"));
  const auto save_script = [&](const QByteArray& text) {
    const std::uint64_t before = user.hash();
    write("mine.lua", text);
    User::wait_until([&] { return user.hash() != before; }, "the new script");
  };
  user.run_to(20);
  EXPECT_EQ(place_of_the_first().x, 20);

  save_script("function advise(me)\n  while true do end\nend");
  user.press("Space");
  User::wait_until([&] { return !banner().empty() && !user.desk().is_running(); }, "a pause");
  EXPECT_THAT(banner(), HasSubstr("mine.lua:2: it took more than"));

  save_script("function advise(me) me.toward(0, 1) end");
  user.run_to(40);
  EXPECT_EQ(place_of_the_first().x, 30);
}

}  // namespace
}  // namespace biotope::viewer
