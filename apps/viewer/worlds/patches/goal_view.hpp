#pragma once

#include <QWidget>

#include "patches/report/player_goal.hpp"

class QLabel;

namespace biotope::viewer {

class InspectionView;
class PlayerCurve;

/// The player's goal, the progress toward it, and the species' population over time.
class GoalView final : public QWidget {
 public:
  GoalView();

  /// `past` holds the counts from the start of the game up to the present step.
  void show_goal(const std::optional<patches::PlayerGoal>& goal,
                 std::vector<patches::Headcount> past);

 private:
  QLabel* aim_;
  QLabel* report_;
  InspectionView* bars_;
  PlayerCurve* curve_;
};

}  // namespace biotope::viewer
