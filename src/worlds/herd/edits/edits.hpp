#pragma once

#include "core/world/world.hpp"
#include "herd/state/herd_state.hpp"

namespace biotope::herd {

/// Throws `InputError`, perhaps with the edit half made.
void apply_edit(HerdState& state, const Edit& edit);
/// Throws `InputError` for what would be wrong with an event whenever it came.
void check_edit(const HerdState& state, const Edit& edit);

/// Gives every script the limits that are in force.
void reload_scripts(HerdState& state);

// place_move_erase.cpp: putting things on the map, moving them and taking them off. No beast is
// left in an obstacle.
inline const std::vector<std::string> object_kinds = {"", "beast", "obstacle", "target"};

/// Each gets an id. Throws `InputError` if a beast has nowhere to go.
void place(HerdState& state, Obstacle obstacle, const Origin& origin);
void place(HerdState& state, MapTarget target);

/// `sorts` has a flag for each of "beasts", "obstacles" and "targets".
void erase(HerdState& state, const Obstacle& stroke, const Settings& sorts);

/// Carries out a move, a copy or a removal.
void rearrange(HerdState& state, const Edit& edit);

/// Between their skins; negative if they overlap.
double gap_between(const Obstacle& one, const Obstacle& other);

}  // namespace biotope::herd
