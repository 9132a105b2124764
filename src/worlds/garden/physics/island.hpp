#pragma once

#include "garden/physics/contacts.hpp"

namespace biotope::garden {

/// Bodies that are awake and touch each other. No two islands share anything that moves, so they
/// are solved side by side and in any order.
struct Island {
  std::vector<std::size_t> bodies;  ///< In rising order.
  std::vector<Contact> contacts;
};

/// Moves its bodies on, and charges their muscles.
void solve(Plot& plot, const Island& island, double seconds);

}  // namespace biotope::garden
