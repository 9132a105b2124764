#pragma once

#include "core/world.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

/// Throws `InputError`, perhaps with the edit half made.
void apply_edit(Range& range, const Edit& edit);
/// Throws `InputError` for what would be wrong with an event whenever it came.
void check_edit(const Range& range, const Edit& edit);

/// Gives every script the range's limits.
void reload_scripts(Range& range);

}  // namespace biotope::herd
