#pragma once

#include <iosfwd>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The living cells as CSV, in order of id.
void write_cell_table(const Sea& sea, std::ostream& out);

}  // namespace biotope::ocean
