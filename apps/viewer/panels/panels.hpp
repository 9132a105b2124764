// The panels that every world has.
#pragma once

#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {

/// Shows the one thing that is chosen.
LivePanel* make_inspector(Desk& desk);
LivePanel* make_species_list(Desk& desk);
LivePanel* make_charts(Desk& desk);
/// A control for every key of the scenario.
LivePanel* make_parameters(Desk& desk);

/// Hands a genome to whichever panel edits genomes.
void open_genome(Desk& desk, std::uint64_t genome);

}  // namespace biotope::viewer
