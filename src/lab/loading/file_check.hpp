#pragma once

#include <span>
#include <string>

#include "lab/run_listener.hpp"

namespace biotope {

/// Validates a scenario, genome, map, snapshot or run folder, or a built-in by its name, and sums
/// it up in a line. Throws `InputError` if it is at fault.
std::string check_file(std::span<const WorldKind> kinds, const std::string& path,
                       RunListener& listener);

}  // namespace biotope
