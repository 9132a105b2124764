#pragma once

#include <QWidget>

#include "patches/report/player_goal.hpp"

namespace biotope::viewer {

/// The player's population over time, beside the population that the goal asks for.
class PlayerCurve final : public QWidget {
 public:
  PlayerCurve();

  /// In order of step.
  [[nodiscard]] const std::vector<patches::Headcount>& counts() const { return counts_; }
  void show_counts(std::vector<patches::Headcount> counts, std::uint64_t deadline);

 private:
  void paintEvent(QPaintEvent* event) override;

  std::vector<patches::Headcount> counts_;
  std::uint64_t deadline_ = 0;
};

}  // namespace biotope::viewer
