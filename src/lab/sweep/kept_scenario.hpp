#pragma once

#include <optional>
#include <span>

#include "lab/watcher.hpp"

namespace biotope::sweep {

/// Another version may give other defaults and built-ins to the very command that began a sweep.
/// Where that can be all that differs, this is the path of the scenario that the folder keeps, with
/// which the sweep goes on. It then warns.
std::optional<std::string> kept_scenario_in_place_of(const Scenario& asked,
                                                     const std::string& folder,
                                                     std::span<const WorldKind> kinds,
                                                     Watcher& watcher);

}  // namespace biotope::sweep
