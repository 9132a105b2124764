// Evolution when a score is partly luck. The candidates are numbers here: what they stand for, how
// they are tried and how they mutate is the caller's business.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/maths/random_key.hpp"
#include "core/state/reader_and_writer.hpp"

namespace biotope::search {

struct Candidate {
  std::uint64_t id = 0;
  std::uint64_t trials = 0;
  double mean = 0;
  double squared_deviations = 0;  ///< The sum of its scores' squared distances from their mean.

  void record(double score);
};

/// Their columns' names begin with `prefix`.
void save_candidates(const std::vector<Candidate>& candidates, const std::string& prefix,
                     StateWriter& writer);
std::vector<Candidate> load_candidates(const std::string& prefix, const StateReader& reader);

/// Survivors are tried again in every generation, so one that was merely lucky soon sinks.
class CandidatePool {
 public:
  void enter(std::uint64_t id) { candidates_.push_back({id}); }
  void record(std::size_t place, double score) { candidates_.at(place).record(score); }
  [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }

  /// Best first. Each mean is drawn toward the population's, the further the fewer its trials and
  /// the noisier trials have proved to be. The untried come last.
  [[nodiscard]] std::vector<Candidate> ranking() const;

  void keep_only(const std::vector<std::size_t>& places);

  /// Keeps the best `survivors`, in order, and fills up to `size` with their offspring. The better
  /// have more. There must be a candidate, and one always survives.
  void renew(std::size_t survivors, std::size_t size, Dice& dice,
             const std::function<std::uint64_t(std::uint64_t parent)>& offspring);

  void save(const std::string& prefix, StateWriter& writer) const {
    save_candidates(candidates_, prefix, writer);
  }
  void load(const std::string& prefix, const StateReader& reader) {
    candidates_ = load_candidates(prefix, reader);
  }

 private:
  std::vector<Candidate> candidates_;
};

}  // namespace biotope::search
