// The panels that every world has.
#pragma once

#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {

/// Shows the one thing that is chosen.
LivePanel* make_inspector(WorldController& controller);
LivePanel* make_species_list(WorldController& controller);
/// The chronicle's entries, the newest first.
QWidget* make_chronicle(WorldController& controller);
/// What the genome that was last chosen does, and how it came to.
LivePanel* make_portrait_panel(WorldController& controller);
/// The Muller plot and the family tree.
LivePanel* make_lineages(WorldController& controller);
LivePanel* make_charts(WorldController& controller, const std::vector<Chart>& charts);
/// A control for every key of the scenario.
LivePanel* make_parameters(WorldController& controller);

/// Hands a genome to whichever panel edits genomes.
void open_genome(WorldController& controller, std::uint64_t genome);

}  // namespace biotope::viewer
