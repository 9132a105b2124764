#pragma once

#include "ocean/view/portrait.hpp"

namespace biotope::ocean {

constexpr int key_rows = 2;

/// The legend: a row that explains the cells' colours, and a row of all else that this sea holds.
/// Its counts are those of the whole sea.
Legend write_key(const Portrait& portrait);

}  // namespace biotope::ocean
