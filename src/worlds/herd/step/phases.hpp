// The phases of a step, in order.
#pragma once

#include "herd/step/neighbour_grid.hpp"

namespace biotope::herd {

// movement.cpp
struct Bite {
  std::uint64_t biter = 0;
  std::uint64_t bitten = 0;
};

/// Every beast looks, decides and moves. Returns the bites that were within reach, by biter. If a
/// behaviour fails, it throws that of the lowest id as an `InputError`, and changes nothing.
std::vector<Bite> think_and_move(HerdState& state, const NeighbourGrid& grid,
                                 const Workers& workers);

// life_cycle.cpp: what follows the moving: killing, eating, growing, breeding and dying.
/// In an order drawn by lot, so that age decides no fight.
void settle_bites(HerdState& state, std::vector<Bite> bites);

/// Carcasses rot. With evolution on, grass grows, and beasts graze, pay, breed and die.
void live_and_die(HerdState& state);

}  // namespace biotope::herd
