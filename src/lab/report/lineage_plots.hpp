#pragma once

#include "lab/report/html.hpp"
#include "lab/report/lineages.hpp"
#include "lab/report/plot.hpp"

namespace biotope::report {

/// The Muller plot, and below it the family tree on the same axis.
Section lineages_section(const Lineages& lineages, const Timeline& timeline);

}  // namespace biotope::report
