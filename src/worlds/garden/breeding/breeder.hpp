// Evolution against a score. A whole generation is on trial at once.
#pragma once

#include "core/world/chart.hpp"
#include "core/world/world.hpp"
#include "garden/breeding/bait.hpp"
#include "garden/breeding/measures.hpp"
#include "garden/state/garden_state.hpp"
#include "search/candidate_pool.hpp"
#include "search/race.hpp"

namespace biotope::garden {

/// What a body does in its first second does not count, so that toppling earns nothing.
inline constexpr std::uint64_t steps_to_settle = steps_per_second;

// keys.cpp
void declare_breeding(Schema& schema);
TrialLaws read_trial_laws(const Settings& settings);

class Breeder {
 public:
  /// Of the last generation that has finished.
  struct Results {
    std::uint64_t generations = 0;
    double best_distance = 0;
    double mean_distance = 0;
    std::uint64_t champion = 0;  ///< A strain's id.
    double mean_lengths = 0;
    double mean_catches = 0;
    double champion_lengths = 0;
    double champion_catches = 0;
    double champion_size = 0;  ///< The length of its body.
    double champion_parts = 0;
    double champion_stroke = 0;
    double champion_tempo = 0;
  };

  /// Does what is due at the end of this step; at step 0, it releases the first generation.
  void advance(GardenState& state, const Settings& settings, const Attachments& files);

  [[nodiscard]] const Results& results() const { return results_; }
  [[nodiscard]] double best_score() const { return population_.ranking().front().mean; }
  /// Adds the strains that it still needs.
  void add_strains_in_use(std::set<std::uint64_t>& strains) const;

  void save(StateWriter& writer) const;
  void load(const StateReader& reader, const GenePool& pool, const Settings& settings);

 private:
  struct Entrant {
    std::uint64_t body = 0;
    Vec start = zero;
    double glucose = 0;  ///< At the start.
    double length = 0;   ///< The greatest that its body has had in this trial.
    double parts = 0;
    Vec halfway = zero;
    StrokeMeter strokes;  ///< Of the second half.
    Chase chase;
    bool is_out = false;  ///< Its first trial left it no hope of a place.
    // Of its worse trial in this generation.
    double score = 0;
    double distance = 0;
    double lengths = 0;
    double catches = 0;
  };

  void found(GardenState& state, const Settings& settings, const GardenGenome& genome);
  void release(GardenState& state, const Settings& settings);
  void watch(GardenState& state, const Settings& settings);
  [[nodiscard]] static double score_of(const Entrant& entrant, const GardenBody& body,
                                       const Settings& settings);
  void measure(GardenState& state, const Settings& settings);
  void choose_finalists(const Settings& settings);
  void start_race(const Settings& settings);
  void end_heat(GardenState& state, const Settings& settings);
  void sum_up(const Entrant& champion, std::uint64_t strain);
  void select(GardenState& state, const Settings& settings);

  search::CandidatePool population_;
  search::Race race_;
  std::size_t places_ = 1;         ///< In this generation's race.
  std::vector<Entrant> entrants_;  ///< One for each candidate.
  Results results_;
};

// statistics.cpp
std::vector<Statistic> breeding_statistics(const Breeder::Results& bred);
std::vector<Chart> breeding_charts();

}  // namespace biotope::garden
