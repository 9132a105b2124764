// Evolution against a score. A whole generation is on trial at once.
#pragma once

#include "garden/state/garden_state.hpp"
#include "search/candidate_pool.hpp"
#include "search/race.hpp"

namespace biotope::garden {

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
  };

  /// Does what is due at the end of this step; at step 0, it releases the first generation.
  void advance(GardenState& state, const Settings& settings, const Attachments& files);

  [[nodiscard]] const Results& results() const { return results_; }
  /// Adds the strains that it still needs.
  void add_strains_in_use(std::set<std::uint64_t>& strains) const;

  void save(StateWriter& writer) const;
  void load(const StateReader& reader, const GenePool& pool, const Settings& settings);

 private:
  struct Entrant {
    std::uint64_t body = 0;
    Vec start = zero;
    double glucose = 0;  ///< At the start.
    // Of its worse trial in this generation.
    double score = 0;
    double distance = 0;
  };

  void found(GardenState& state, const Settings& settings, const GardenGenome& genome);
  void release(GardenState& state, const Settings& settings);
  void measure(GardenState& state, const Settings& settings);
  void start_race(const Settings& settings);
  void end_heat(GardenState& state, const Settings& settings);
  void select(GardenState& state, const Settings& settings);

  search::CandidatePool population_;
  search::Race race_;
  std::size_t places_ = 1;         ///< In this generation's race.
  std::vector<Entrant> entrants_;  ///< One for each candidate.
  Results results_;
};

}  // namespace biotope::garden
