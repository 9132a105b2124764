#pragma once

#include <vector>

#include "garden/state/garden_state.hpp"

namespace biotope::bench {

/// What every muscle of every animal aims at in one step, in the order of bodies and parts.
using Targets = std::vector<double>;

struct BareRun {
  double seconds = 0;
  double metres = 0;  ///< That the animals went, in all.
};

/// Steps the same boxes, hinges and drives in Bullet's own world, with nothing else: the plants
/// are static, and the muscles replay these targets.
BareRun run_bare_bullet(const garden::GardenState& state, const std::vector<Targets>& steps);

}  // namespace biotope::bench
