// Where a genome came from, and which mutations made it what it is.
#pragma once

#include "lab/lineages/genome_diff.hpp"
#include "store/log/run_log.hpp"

namespace biotope {

/// From the founder to the genome itself. Empty if neither the world nor the log knows it.
using Descent = std::vector<Ancestor>;
Descent descent_of(std::uint64_t genome, const World& world, const RunLog* log);
/// Empty if neither knows it.
std::string text_of_genome(std::uint64_t genome, const World& world, const RunLog& log);

/// A mutation whose genome shows a trait in the tank where its parent does not, or the reverse.
struct TraitOrigin {
  std::string kind;
  bool is_gained = true;
  std::uint64_t genome = 0;
  std::uint64_t step = 0;
  std::vector<DiffLine> changes;  ///< Only the lines that differ, without declarations.
};

/// Grows genomes under the laws of one scenario, each only once.
class TraitTracer {
 public:
  /// The kind, which must be able to `portray`, outlives this.
  TraitTracer(const WorldKind& kind, Scenario home) : kind_(kind), home_(std::move(home)) {}

  Portrait portrait_of(const Ancestor& genome, const PortraitRequest& request);
  /// Halves the line of descent until one mutation is left. If the trait came and went more than
  /// once, this is one of those times. Nothing if the founder and the last genome are alike in it.
  std::optional<TraitOrigin> origin_of(const std::string& trait, const Descent& descent);
  /// For each trait in which the two differ, in order of step.
  std::vector<TraitOrigin> origins_in(const Descent& descent, const ChronicleTerms& terms);

 private:
  bool shows(const Ancestor& genome, const std::string& trait);

  const WorldKind& kind_;
  Scenario home_;
  std::map<std::string, std::vector<std::string>> traits_;  ///< By a genome's text.
};

/// As in "Steering came at step 1,230".
std::string headline_of(const TraitOrigin& origin, const ChronicleTerms& terms);

}  // namespace biotope
