#pragma once

#include "lab/loaded_world.hpp"

namespace biotope {

/// Makes the log of a run folder, which the caller has locked, the whole record of all up to its
/// `newest` snapshot. Rows that are missing or altered are computed again from an earlier one.
/// Returns why that cannot be done, or nothing. Throws `Interrupted` if the watcher interrupts.
std::optional<std::string> repair_rows(std::span<const WorldKind> kinds, const RunPaths& run,
                                       const Snapshot& newest, const Engine& engine,
                                       Watcher& watcher);

}  // namespace biotope
