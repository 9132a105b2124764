#pragma once

#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {

/// The hp that the victim loses in three steps of contact. Contact has no force, so it lasts.
inline double harm(const std::string& attacker, const std::string& victim,
                   const char* species = "prey", double distance = 1.5) {
  Dish dish({"contacts.stiffness=0", "cells.healing=0"});
  const Id target = dish.add(victim, {.species = species});
  dish.run(300);
  const std::string fast = "organelle thorn spikes growth_steps=1 attack=0.5\n";
  const Id hunter = dish.add(fast + attacker, {.at = {32 + distance, 32}, .species = "hunter"});
  const double before = dish.run(5).cell(target).hp;
  EXPECT_EQ(dish.run(3).cell(hunter).hp, 10);
  return before - dish.cell(target).hp;
}

}  // namespace biotope::ocean::test
