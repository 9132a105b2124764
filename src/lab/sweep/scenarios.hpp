#pragma once

#include <span>

#include "lab/runner.hpp"
#include "lab/sweep/grid.hpp"

namespace biotope::sweep {

/// The scenario of each point of a grid. All are read at once, so that a file which is changed
/// while the sweep runs cannot reach some of its runs and not others.
class Scenarios {
 public:
  /// A slip in a key or value throws `InputError`. Values that only do not go together are left to
  /// fail their own runs, unless that leaves none. Throws `Interrupted` if the watcher interrupts.
  Scenarios(std::span<const WorldKind> kinds, const std::string& scenario, const Grid& grid,
            const RunOptions& options, Watcher& watcher);

  [[nodiscard]] const WorldKind& kind() const { return *kind_; }
  /// As `print_scenario` gives it, before any key is varied.
  [[nodiscard]] const std::string& base_text() const { return base_; }
  [[nodiscard]] std::string text(std::size_t point) const;
  [[nodiscard]] std::uint64_t last_step(std::size_t point) const {
    return points_[point].last_step;
  }

 private:
  /// Its text is held as what lies between a start and an end that it shares with the base.
  struct Point {
    std::uint64_t last_step = 0;
    std::size_t shared_start = 0;
    std::size_t shared_end = 0;
    std::string between;
  };
  void add(std::string_view text, std::uint64_t last_step);

  const WorldKind* kind_ = nullptr;
  std::string base_;
  std::vector<Point> points_;
};

}  // namespace biotope::sweep
