// The plans that the user chooses from.
#pragma once

#include "floor/growth/growth_rules.hpp"
#include "floor/scores/assessment.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_choices = 12;
/// Two plans on the sheet put at least this share of the unpinned floor to different uses.
inline constexpr double least_difference = 0.31;

struct GrownPlan {
  GrowthRules rules;
  RoomPlan plan;
  Assessment assessment;

  [[nodiscard]] double score() const { return assessment.scores.total; }
  [[nodiscard]] bool meets_the_brief() const { return assessment.scores.meets_the_brief(); }
};

/// Clearly different plans that meet the brief, the best first. While there is none, it holds the
/// best plan so far.
class PlanSheet {
 public:
  PlanSheet() = default;
  PlanSheet(const Brief& brief, const RoomPlan& pinned, std::vector<GrownPlan> plans = {});

  [[nodiscard]] bool would_take(const Brief& brief, const GrownPlan& plan) const {
    return displaced_by(brief, plan).has_value();
  }
  void offer(const Brief& brief, const GrownPlan& plan);
  [[nodiscard]] const std::vector<GrownPlan>& plans() const { return plans_; }

 private:
  /// The places of those that must make way for it. Nothing if it is not wanted.
  [[nodiscard]] std::optional<std::vector<std::size_t>> displaced_by(const Brief& brief,
                                                                     const GrownPlan& plan) const;

  std::vector<GrownPlan> plans_;
  double least_difference_ = least_difference;  ///< As a share of the whole floor.
};

}  // namespace biotope::floors
