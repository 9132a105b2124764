#include "worlds/ocean/organelles/harm.hpp"

namespace biotope::ocean::test {
namespace {

TEST(CellWall, TakesItsDefenceFromTheTotalAttack) {
  const std::string attack = "grow 1 thorn\ngrow 2 thorn";
  const std::string skin = "organelle skin cell-wall defence=0.25\n";
  EXPECT_EQ(harm(attack, skin), 3);
  EXPECT_EQ(harm(attack, skin + "grow 1 skin"), 2.25);
  EXPECT_EQ(harm(attack, skin + "grow 1 skin\ngrow 2 skin"), 1.5);
}

TEST(CellWall, MoreDefenceThanAttackDoesNotHeal) {
  EXPECT_EQ(harm("grow 1 thorn", "grow 1 cell-wall"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
