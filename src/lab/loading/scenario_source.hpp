#pragma once

#include "lab/run_listener.hpp"

namespace biotope {

/// What a scenario is read from, each time with other overrides.
struct ScenarioSource {
  /// A file or a built-in.
  static ScenarioSource named(std::span<const WorldKind> kinds, const std::string& scenario);
  /// It starts as a snapshot or a run folder stands, and ends where that run was planned to. The
  /// seed decides only what happens next.
  static ScenarioSource starting_from(std::span<const WorldKind> kinds, const std::string& saved,
                                      RunListener& listener);

  std::function<Scenario(const std::vector<std::string>& overrides)> with;
  std::uint64_t first_step = 0;  ///< Known only for a saved world.
};

}  // namespace biotope
