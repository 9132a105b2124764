// What follows the moving: killing, eating, growing, breeding and dying.
#pragma once

#include "herd/moving.hpp"

namespace biotope::herd {

/// In an order drawn by lot, so that age decides no fight.
void settle_bites(Range& range, std::vector<Bite> bites);

/// Carcasses rot. With evolution on, grass grows, and beasts graze, pay, breed and die.
void live_and_die(Range& range);

}  // namespace biotope::herd
