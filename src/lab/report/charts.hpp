#pragma once

#include "lab/report/history.hpp"
#include "lab/report/html.hpp"
#include "lab/report/plot.hpp"

namespace biotope::report {

/// The world's charts, or if it declares none, one for each of its headline statistics.
Section charts_section(const WorldKind& kind, const History& history, const Timeline& timeline);

}  // namespace biotope::report
