#pragma once

#include "core/world/world.hpp"
#include "patches/state/planet.hpp"

namespace biotope::patches {

void declare_edits(Schema& schema);
/// Either takes full effect, or throws `InputError` and changes nothing.
void apply_edit(Planet& planet, const Edit& edit, const Settings& settings);
/// Throws `InputError` for what would be refused whenever it came, such as an unknown name.
void check_edit(const Planet& planet, const Edit& edit, const Settings& settings);

}  // namespace biotope::patches
