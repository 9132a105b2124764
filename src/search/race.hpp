#pragma once

#include <span>
#include <vector>

#include "core/state/reader_and_writer.hpp"

namespace biotope::search {

/// Finds the best few of some rivals in few trials. In each heat, all who are still in the race
/// face the same start, so what is luck of the start cancels. The caller runs the heats.
class Race {
 public:
  struct Rules {
    std::size_t places = 1;
    /// The first so many hold places already. The others must beat them, so they run to the end.
    std::size_t holders = 0;
    std::size_t most_heats = 1;
    /// A rival drops out when it is this many standard errors short of the last place.
    double doubt = 1;
  };

  Race() = default;
  Race(std::size_t rivals, const Rules& rules);

  /// By their numbers, in rising order.
  [[nodiscard]] const std::vector<std::size_t>& running() const { return running_; }
  /// How many heats to run before the next `cull`: as many as there have been. 0 when it is over.
  [[nodiscard]] std::size_t heats_due() const;
  void record(std::size_t rival, double score) { scores_.at(rival).push_back(score); }
  /// Drops the hopeless, and at least the worse half of those who are out of the places.
  void cull();

  [[nodiscard]] std::span<const double> scores(std::size_t rival) const { return scores_[rival]; }
  [[nodiscard]] double mean(std::size_t rival) const;
  /// Best first: by how long each lasted, then by its mean. A tie goes to the newer.
  [[nodiscard]] std::vector<std::size_t> order() const;

  void save(const std::string& prefix, StateWriter& writer) const;
  /// Into a race that has the same rivals and rules.
  void load(const std::string& prefix, const StateReader& reader);

 private:
  [[nodiscard]] bool is_hopeless(std::size_t rival, std::size_t last_placed) const;

  Rules rules_;
  std::vector<std::vector<double>> scores_;
  std::vector<std::size_t> running_;
};

}  // namespace biotope::search
