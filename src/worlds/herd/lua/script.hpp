#pragma once

#include "herd/behaviours/registry.hpp"

namespace biotope::herd {

/// A behaviour written in Lua. Throws `InputError`, with file and line, if it cannot be loaded, as
/// the behaviour does if it fails.
std::shared_ptr<const Behaviour> make_script(const Attachment& file, const ScriptLimits& limits);

}  // namespace biotope::herd
