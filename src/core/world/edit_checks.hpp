// What every world asks of an edit that a program made, and that no file reader has checked.
#pragma once

#include "core/world/world.hpp"

namespace biotope {

/// The edit with its defaults filled in. Throws `InputError` for what its list does not allow.
Edit checked_edit(const Schema& schema, const Edit& edit);

/// Throws `InputError` for a change to a key that is fixed, or is none.
Settings with_changes(const Schema& schema, Settings settings, const Settings& changes);

}  // namespace biotope
