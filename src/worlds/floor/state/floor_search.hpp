// The search for a good individual, and all that is known of it.
#pragma once

#include <map>

#include "core/platform/workers.hpp"
#include "floor/plan/floor_plan.hpp"
#include "floor/rules/simd_cell_automaton.hpp"

namespace biotope::floors {

/// What random numbers are drawn for. Each value seeds a stream, so a new one goes at the end.
enum class FloorPurpose { search_floors = 1, fresh_floors, breeding, selection };

struct Estimate {
  double mean = 0;
  double error = 0;  ///< The standard error of the mean.
};

struct HistoryRow {
  std::uint64_t generation = 0;
  std::uint64_t trials = 0;
  double best_score = 0;
  Estimate fresh;
};

/// How the champion's plans turn out, over unseen floors.
struct PlanStatistics {
  PlanMeasures measures;  ///< Their means.
  double usable = 0;
  double usable_untidied = 0;
  double tidied_score = 0;
  double variety = 0;
};

class FloorSearch final : private search::Problem {
 public:
  FloorSearch(Outline ground, const FloorLaws& rules, Kernel kernel, int threads)
      : outline(std::move(ground)), laws(rules), workers(threads), kernel_(kernel) {}

  void begin(std::uint64_t first_seed, std::vector<Genes> founders);
  void advance();
  [[nodiscard]] bool is_finished() const { return !optimiser.can_afford_more(laws.strategy); }

  [[nodiscard]] GeneMap map() const { return {laws.signals}; }
  [[nodiscard]] const Genes& champion() const { return individuals.at(optimiser.champion().id); }
  /// The search never sees these.
  [[nodiscard]] StartingFloor fresh_start(std::uint64_t number) const;
  [[nodiscard]] Layout grown(const Genes& genes, std::uint64_t fresh_floor) const;
  /// The champion's, tidied if the laws say so.
  [[nodiscard]] FloorPlan finished_plan(std::uint64_t fresh_floor) const;
  [[nodiscard]] Estimate fresh_score() const;
  [[nodiscard]] PlanStatistics plan_statistics() const;

  void save(StateWriter& writer) const;
  void load(const StateReader& reader);

  Outline outline;
  FloorLaws laws;
  Workers workers;
  std::uint64_t seed = 0;
  std::uint64_t step = 0;
  search::Optimiser optimiser;
  std::map<std::uint64_t, Genes> individuals;
  std::uint64_t next_id = 1;

  // Only a record.
  std::uint64_t newcomers = 0;  ///< That have been tried, in the whole run.
  std::uint64_t zeros = 0;  ///< Those that scored nothing in any trial of their first generation.
  double zero_share = -1;   ///< In the last generation.
  Genes sample;             ///< The latest of every so many newcomers.
  std::uint64_t sample_id = 0;
  std::vector<HistoryRow> history;

 private:
  Offspring breed(std::span<const std::uint64_t> parents) override;
  std::vector<double> score(std::span<const search::Trial> trials) override;
  [[nodiscard]] std::vector<double> score_on(FloorPurpose floors,
                                             std::span<const search::Trial> trials) const;
  void note_progress();

  Kernel kernel_;
  std::map<std::uint64_t, bool> has_scored_;  ///< For this generation's newcomers.
};

}  // namespace biotope::floors
