#pragma once

#include "core/world.hpp"
#include "lab/sweep/table.hpp"

namespace biotope::sweep {

/// A sweep's report.html.
std::string sweep_page(const Table& table, const std::string& scenario);

}  // namespace biotope::sweep
