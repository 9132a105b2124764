#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// A parent whose slot 1 is set up by `organelle`, and which then gives birth. If it has a
/// `partner`, slot 1 takes hold of that stranger above it.
struct Family {
  Family(const std::string& birth, bool partner,
         const std::string& organelle = "grow 1 connect-any")
      : parent(dish.add(organelle + "\nif 1 age < 300\nwait: jump wait when all 1\n" + birth)) {
    if (partner) other = dish.add("", {.at = {32, 33.9}, .species = "other"});
    while (dish.count("births") == 0 && dish.cell(parent).age < 400) dish.run(1);
    child = dish.child_of(parent).id;
  }

  [[nodiscard]] double bearing() const {
    return direction(dish.cell(parent).at, dish.cell(child).at);
  }

  Dish dish{{"contacts.stiffness=0"}};
  Id parent;
  Id other = 0;
  Id child = 0;
};

void expect_absolute(const std::string& birth) {
  for (const double turns : {0.0, 0.375, -0.25}) {
    const Family family(birth + " absolute " + std::to_string(turns), true);
    EXPECT_NEAR(turns_apart(family.bearing(), turns), 0, 0.01);
    EXPECT_NEAR(distance(family.dish.cell(family.parent).at, family.dish.cell(family.child).at), 2,
                0.1);
    EXPECT_EQ(family.dish.cell(family.child).links, 0);
  }
}

void expect_relative(const std::string& birth) {
  EXPECT_NEAR(Family(birth + " relative 1 0.375", true).bearing(), 0.625, 0.01);
  EXPECT_NEAR(Family(birth + " relative 1 0.375", false).bearing(), 0.375, 0.01);
}

void expect_connect(const std::string& birth) {
  const Family free(birth + " connect 1 0.5", false);
  EXPECT_EQ(free.dish.held_by(free.parent), free.child);
  EXPECT_NEAR(free.bearing(), 0.5, 0.01);

  const Family busy(birth + " connect 1 0.5", true);
  EXPECT_EQ(busy.dish.held_by(busy.parent), busy.other);
  EXPECT_EQ(busy.dish.cell(busy.child).links, 0);
  EXPECT_NEAR(busy.bearing(), 0.5, 0.01);
}

void expect_replace(const std::string& birth) {
  for (const bool partner : {true, false}) {
    const Family family(birth + " replace 1 0.5", partner);
    EXPECT_EQ(family.dish.held_by(family.parent), family.child);
    EXPECT_EQ(family.dish.count("links"), 1);
    EXPECT_NEAR(family.bearing(), 0.5, 0.01);
  }
}

TEST(EggMode, Absolute) { expect_absolute("egg"); }
TEST(EggMode, Relative) { expect_relative("egg"); }
TEST(EggMode, Connect) { expect_connect("egg"); }
TEST(EggMode, Replace) { expect_replace("egg"); }
TEST(FissionMode, Absolute) { expect_absolute("fission"); }
TEST(FissionMode, Relative) { expect_relative("fission"); }
TEST(FissionMode, Connect) { expect_connect("fission"); }
TEST(FissionMode, Replace) { expect_replace("fission"); }

TEST(FissionMode, Chain) {
  Family family("fission chain 1 0.125", true);
  EXPECT_NEAR(family.bearing(), 0.125, 0.01);
  EXPECT_EQ(family.dish.run(200).held_by(family.parent), family.child);
  EXPECT_EQ(family.dish.held_by(family.child), family.other);
  EXPECT_EQ(family.dish.count("links"), 2);

  const Family first("fission chain 1 0.125", false);
  EXPECT_EQ(first.dish.held_by(first.parent), first.child);
  EXPECT_EQ(first.dish.count("links"), 1);
}

TEST(FissionMode, ChainHandsOverAHoldOnRock) {
  Dish dish;
  const Id top =
      dish.add("grow 1 connect-rock\nnothing\nnothing\nfission chain 1 0", {.at = {32, 1}});
  const Id foot = dish.run(400).child_of(top).id;
  EXPECT_EQ(dish.held_by(top), foot);
  EXPECT_THAT(dish.fact(dish.cell(foot).at, "slot 1"), testing::HasSubstr("linked to rock"));
}

TEST(BirthMode, IgnoresTheHormoneCheck) {
  const std::string choosy = "grow 1 connect-kin\ngrow 1 check hormone 1 > 5";
  for (const std::string birth :
       {"egg connect", "egg replace", "fission connect", "fission replace", "fission chain"}) {
    EXPECT_EQ(Family(birth + " 1 0", false, choosy).dish.count("links"), 1) << birth;
  }
  EXPECT_EQ(Family("fission absolute 0", false, choosy).dish.run(50).count("links"), 0);
}

TEST(BirthMode, FallsBackToAbsoluteWithoutAConnection) {
  for (const std::string mode : {"relative", "connect", "replace", "chain"}) {
    for (const std::string organelle : {"nothing", "grow 1 sense-stranger"}) {
      const Family family("fission " + mode + " 1 0.625", true, organelle);
      EXPECT_NEAR(family.bearing(), 0.625, 0.01) << mode;
      EXPECT_EQ(family.dish.count("links"), 0) << mode;
    }
  }
}

}  // namespace
}  // namespace biotope::ocean::test
