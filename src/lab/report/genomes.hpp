#pragma once

#include "lab/report/html.hpp"
#include "lab/report/lineages.hpp"

namespace biotope::report {

/// A card for each leading genome: what it changed from its founder, and its whole text.
Section genomes_section(const WorldKind& kind, const World& world, const Lineages& lineages);

}  // namespace biotope::report
