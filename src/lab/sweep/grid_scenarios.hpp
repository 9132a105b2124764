#pragma once

#include <span>

#include "lab/loading/scenario_source.hpp"
#include "lab/running/runner.hpp"
#include "lab/sweep/parameter_grid.hpp"

namespace biotope::sweep {

/// The scenario of each point of a grid. All are read at once, so that a file which is changed
/// while the sweep runs cannot reach some of its runs and not others.
class GridScenarios {
 public:
  /// `base` is what `source` gives, with the overrides of `options`.
  /// A mistake in a key or value throws `InputError`. Values that only do not go together are left
  /// to fail their own runs, unless that leaves none. Throws `Interrupted` if the listener
  /// interrupts.
  GridScenarios(std::span<const WorldKind> kinds, const ScenarioSource& source,
                const Scenario& base, const ParameterGrid& grid, const RunOptions& options,
                RunListener& listener);

  [[nodiscard]] const WorldKind& kind() const { return *kind_; }
  /// As `print_scenario` gives it, before any key is varied.
  [[nodiscard]] const std::string& base_text() const { return base_; }
  [[nodiscard]] std::string text(std::size_t point) const;
  [[nodiscard]] std::uint64_t last_step(std::size_t point) const {
    return points_[point].last_step;
  }
  /// The event at which each run stops, in its usual spelling. Empty if there is none.
  [[nodiscard]] const std::string& until() const { return until_; }

 private:
  /// Its text is held as what lies between a start and an end that it shares with the base.
  struct PointScenario {
    std::uint64_t last_step = 0;
    std::size_t shared_start = 0;
    std::size_t shared_end = 0;
    std::string between;
  };
  void add(std::string_view text, std::uint64_t last_step);

  const WorldKind* kind_ = nullptr;
  std::string base_;
  std::string until_;
  std::vector<PointScenario> points_;
};

}  // namespace biotope::sweep
