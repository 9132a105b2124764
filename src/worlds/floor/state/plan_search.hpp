// The search for plans that meet a brief. As in MAP-Elites, it keeps the best of each sort.
#pragma once

#include <map>

#include "core/platform/workers.hpp"
#include "core/state/reader_and_writer.hpp"
#include "floor/state/plan_sheet.hpp"

namespace biotope::floors {

/// In the order of the choices of `brief.method`.
enum class PlanningMethod : std::uint8_t { evolved, unevolved, annealed };

class PlanSearch {
 public:
  PlanSearch(Brief wanted, const Settings& settings, int threads);

  void begin(std::uint64_t first_seed);
  /// One generation.
  void advance();
  [[nodiscard]] bool is_finished() const { return trials - trials_at_pinning >= budget_; }
  [[nodiscard]] double share_done() const {
    return std::min(1.0,
                    static_cast<double>(trials - trials_at_pinning) / static_cast<double>(budget_));
  }
  [[nodiscard]] bool has_new_pins() const { return trials > 0 && trials == trials_at_pinning; }
  /// Throws `InputError`, and changes nothing, for a room that cannot be pinned.
  void take_settings(const Settings& settings);

  /// It is never empty once the search has begun.
  [[nodiscard]] const std::vector<GrownPlan>& sheet() const { return sheet_.plans(); }
  /// The place on the sheet that `plan.choice` names, or else the last.
  [[nodiscard]] std::size_t choice() const { return std::min(choice_, sheet().size() - 1); }
  [[nodiscard]] const GrownPlan& chosen() const { return sheet()[choice()]; }
  [[nodiscard]] bool is_pinned(int room) const {
    return std::ranges::count(pinned_, room, &PlanPiece::space) > 0;
  }
  [[nodiscard]] std::size_t sorts() const { return elites_.size(); }

  void save(StateWriter& writer) const;
  void load(const StateReader& reader);

  Brief brief;
  Workers workers;
  std::uint64_t seed = 0;
  std::uint64_t step = 0;
  std::uint64_t trials = 0;
  std::uint64_t trials_at_pinning = 0;

 private:
  [[nodiscard]] GrownPlan grown(GrowthRules rules) const;
  [[nodiscard]] GrownPlan offspring_of(const GrownPlan& parent, RandomStream& random) const;
  [[nodiscard]] int sort_of(const GrownPlan& plan) const;
  void keep_if_elite(GrownPlan plan);
  void offer(GrownPlan plan);
  void breed();
  void anneal();
  void pin(RoomPlan pieces);

  PlanningMethod method_;
  std::uint64_t budget_ = 0;
  std::size_t choice_ = 0;
  std::array<int, 3> telling_kinds_{};  ///< Those whose places decide a plan's sort.
  RoomPlan pinned_;
  GrowingPlan start_;  ///< The empty floor, with the pinned rooms.
  std::map<int, GrownPlan> elites_;
  std::vector<GrownPlan> walkers_;  ///< The states of the annealing runs.
  PlanSheet sheet_;
};

}  // namespace biotope::floors
