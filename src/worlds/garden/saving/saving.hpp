#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

void save_plot(const Plot& plot, const std::set<std::uint64_t>& strains_in_use,
               StateWriter& writer);

/// Throws `InputError` for a state that no garden could be in.
std::unique_ptr<Plot> load_plot(const Settings& settings, const Laws& laws,
                                const StateReader& reader);

}  // namespace biotope::garden
