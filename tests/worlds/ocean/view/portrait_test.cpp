// What the tank says of a genome comes from what it does there, and not from its text.
#include <gmock/gmock.h>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "ocean/ocean.hpp"

namespace biotope::ocean {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Portrait grown_in_the_tank(const std::string& genome, const std::string& laws = "", int side = 0) {
  const std::vector<WorldKind> kinds = {kind()};
  const Scenario home = parse_scenario("base = 'ocean/arena'\n" + laws, "home.toml", kinds);
  const Builtin* builtin = find_builtin("ocean", genome, kinds[0].genome_extension);
  return kinds[0].portray(home, {"test.dna", builtin ? std::string(builtin->bytes) : genome},
                          {side});
}

std::string wired(const std::string& sense, const std::string& turns) {
  return "grow 1 " + sense + "\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + " + turns +
         "\nhalt: jump halt";
}

TEST(Portraits, SteeringIsTowardFoodAndNotAwayFromIt) {
  const Portrait toward = grown_in_the_tank(wired("sense-bubble", "0"));
  EXPECT_THAT(toward.traits, ElementsAre("swimming", "steering"));
  EXPECT_EQ(toward.description,
            "It is a single cell that steers toward bubbles. It eats bubbles, and had no young.");
  EXPECT_THAT(toward.wires, ElementsAre(PortraitWire{"1 sense-bubble", "2 flagellum", "toward"}));

  const Portrait away = grown_in_the_tank(wired("sense-bubble", "0.5"));
  EXPECT_THAT(away.traits, ElementsAre("swimming"));
  EXPECT_EQ(away.wires.at(0).effect, "away");
}

TEST(Portraits, APredatorIsNoneWherePredationIsOff) {
  const std::string hunter = "grow 3 jaw size 2\n" + wired("sense-prey", "0");
  EXPECT_THAT(grown_in_the_tank(hunter).traits, testing::IsSupersetOf({"predator", "chase"}));
  EXPECT_THAT(grown_in_the_tank(hunter, "predation.enabled = false").traits,
              testing::Not(testing::Contains("predator")));
}

TEST(Portraits, LinesThatAreJumpedOverNeverRunAndGiveNoTrait) {
  const Portrait idle = grown_in_the_tank("jump end\ngrow 1 jaw\ngrow 2 spikes\nend: jump end");
  EXPECT_THAT(idle.has_run, ElementsAre(true, false, false, true));
  EXPECT_THAT(idle.traits, IsEmpty());
  EXPECT_THAT(idle.description, HasSubstr("drifts"));
}

TEST(Portraits, BuiltInGenomesDoWhatTheirNamesSay) {
  EXPECT_EQ(grown_in_the_tank("drifter").description,
            "It is a single cell that drifts. It eats bubbles, and breeds.");
  EXPECT_THAT(grown_in_the_tank("hunter").description, HasSubstr("the prey that it stabs"));
  EXPECT_THAT(grown_in_the_tank("hunter", "cells.lifespan = 400").description, HasSubstr("chases"));
  EXPECT_THAT(grown_in_the_tank("scavenger").traits, testing::Contains("scavenger"));
  EXPECT_THAT(grown_in_the_tank("stalk").description, HasSubstr("holds on to rock"));
  EXPECT_THAT(grown_in_the_tank("worm").traits, testing::Contains("body"));
}

TEST(Portraits, OneThatDiesAtOnceIsStillDrawn) {
  const Portrait doomed = grown_in_the_tank("suicide", "", 64);
  EXPECT_THAT(doomed.description, HasSubstr("kills its own cells"));
  EXPECT_THAT(doomed.scene.layers, testing::Not(IsEmpty()));
  EXPECT_THAT(grown_in_the_tank("suicide").scene.layers, IsEmpty());
}

}  // namespace
}  // namespace biotope::ocean
