#pragma once

#include "core/state/saved_columns.hpp"
#include "garden/state/garden_state.hpp"

template <>
inline constexpr int biotope::width_of<biotope::garden::Vec> = 3;
template <>
inline constexpr int biotope::width_of<biotope::garden::Rotation> = 4;

namespace biotope::garden {

void save_state(const GardenState& state, const std::set<std::uint64_t>& strains_in_use,
                StateWriter& writer);

/// Throws `InputError` for a state that no garden could be in.
std::unique_ptr<GardenState> load_state(const Settings& settings, const GardenLaws& laws,
                                        const StateReader& reader);

}  // namespace biotope::garden
