#pragma once

#include "lab/report/lineages.hpp"

namespace biotope::report {

/// Gives each lineage a shade of its founder's hue, and numbers founders that share a name. Those
/// share a hue too, as in the world's pictures, unless theirs is the only name.
void paint_families(Lineages& lineages);

}  // namespace biotope::report
