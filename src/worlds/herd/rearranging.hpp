// Putting things on the map, moving them and taking them off. No beast is left in an obstacle.
#pragma once

#include "core/world.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

inline const std::vector<std::string> thing_kinds = {"", "beast", "obstacle", "target"};

/// Each gets an id. Throws `InputError` if a beast has nowhere to go.
void place(Range& range, Obstacle obstacle, const Origin& origin);
void place(Range& range, Target target);

/// `sorts` has a flag for each of "beasts", "obstacles" and "targets".
void erase(Range& range, const Obstacle& stroke, const Settings& sorts);

/// Carries out a move, a copy or a removal.
void rearrange(Range& range, const Edit& edit);

/// Between their skins; negative if they overlap.
double gap_between(const Obstacle& one, const Obstacle& other);

}  // namespace biotope::herd
