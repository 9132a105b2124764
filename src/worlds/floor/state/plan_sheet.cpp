#include "floor/state/plan_sheet.hpp"

namespace biotope::floors {

PlanSheet::PlanSheet(const Brief& brief, const RoomPlan& pinned, std::vector<GrownPlan> plans)
    : plans_(std::move(plans)) {
  double share = 1;
  for (const PlanPiece& piece : pinned)
    share -= brief.site.area_in(piece.rectangle) / brief.site.area;
  // With every room pinned, there is still only one plan.
  least_difference_ *= std::max(share, 0.1);
}

std::optional<std::vector<std::size_t>> PlanSheet::displaced_by(const Brief& brief,
                                                                const GrownPlan& plan) const {
  std::vector<std::size_t> rivals;
  if (plans_.empty()) return rivals;
  const bool is_the_best = plan.score() > plans_.front().score();
  const bool is_full = plans_.size() == most_choices;
  if (!is_the_best &&
      (!plan.meets_the_brief() || (is_full && plan.score() <= plans_.back().score())))
    return std::nullopt;
  for (std::size_t place = 0; place < plans_.size(); ++place) {
    const GrownPlan& other = plans_[place];
    if (other.meets_the_brief() && difference(brief, plan.plan, other.plan) >= least_difference_)
      continue;
    // One choice in place of two is a loss, unless it is the best of all.
    if (other.score() >= plan.score() || (!rivals.empty() && !is_the_best)) return std::nullopt;
    rivals.push_back(place);
  }
  return rivals;
}

void PlanSheet::offer(const Brief& brief, const GrownPlan& plan) {
  const auto rivals = displaced_by(brief, plan);
  if (!rivals) return;
  for (auto place = rivals->rbegin(); place != rivals->rend(); ++place)
    plans_.erase(plans_.begin() + static_cast<std::ptrdiff_t>(*place));
  plans_.insert(std::ranges::upper_bound(plans_, plan.score(), std::greater(), &GrownPlan::score),
                plan);
  if (plans_.size() > most_choices) plans_.pop_back();
}

}  // namespace biotope::floors
