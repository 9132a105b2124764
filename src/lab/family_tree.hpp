#pragma once

#include <iosfwd>

#include "core/world.hpp"
#include "store/run_log.hpp"

namespace biotope {

/// The ancestry of the living, and if the run's log is at hand, the extinct branches that it noted.
FamilyTree family_tree(const World& world, const RunLog* log);

/// CSV in the ALife data standard.
void write_phylogeny(const FamilyTree& tree, std::ostream& out);
/// Genome 7 is "g7", and its branch is as long as the steps from its parent's origin to its own.
void write_newick(const FamilyTree& tree, std::ostream& out);

}  // namespace biotope
