// A whole search within a budget of trials, for a problem that can score many at once.
#pragma once

#include <span>

#include "core/maths/random_stream.hpp"
#include "search/candidate_pool.hpp"

namespace biotope::search {

struct Trial {
  std::uint64_t candidate = 0;
  std::uint64_t start = 0;  ///< Seeds all that is random in it. Starts count up from 0.
};

class Problem {
 public:
  struct Offspring {
    std::vector<std::uint64_t> ids;
    std::uint64_t trials = 0;  ///< That making them took.
  };

  virtual ~Problem() = default;
  /// A mutant of each; for a parent of 0, a wholly new candidate. No id is 0.
  virtual Offspring breed(std::span<const std::uint64_t> parents) = 0;
  virtual std::vector<double> score(std::span<const Trial> trials) = 0;
};

enum class Method { racing, classic, random };

struct Strategy {
  Method method = Method::racing;
  std::size_t budget = 0;
  double new_share = 0;        ///< Of newcomers, that have no parent.
  std::size_t birth_cost = 0;  ///< The most trials that making one of them takes.

  std::size_t population = 0;  ///< This and the next three are for `classic` and `random`.
  std::size_t tries = 0;
  std::size_t retest_every = 0;
  std::size_t retest_factor = 0;

  std::size_t tribes = 0;  ///< This and the rest are for `racing`.
  std::size_t newcomers = 0;
  std::size_t heats = 0;
  double doubt = 0;
  double sifting = 0;  ///< The share of the budget by which one tribe is left.
};

/// Enough to found the population and test it once.
std::uint64_t least_budget(const Strategy& strategy);

struct Tribe {
  std::vector<Candidate> members;  ///< The best first, and those with no trials last.
  /// What its leaders have scored of late, on starts that played no part in choosing them.
  double recent_score = 0;
};

struct Optimiser {
  /// The founders, if any, are shared out among the tribes.
  void begin(const Strategy& strategy, std::span<const std::uint64_t> founders, Problem& problem);
  /// The trials that must be left for another generation to begin.
  [[nodiscard]] std::uint64_t next_cost(const Strategy& strategy) const;
  [[nodiscard]] bool can_afford_more(const Strategy& strategy) const {
    return trials + next_cost(strategy) <= strategy.budget;
  }
  /// One generation, if the budget allows it.
  void advance(const Strategy& strategy, Problem& problem, RandomStream& random);

  [[nodiscard]] const Candidate& champion() const { return tribes.front().members.front(); }
  /// The members of all tribes, in order.
  [[nodiscard]] std::vector<Candidate> candidates() const;
  /// What the search takes its champion to be worth.
  [[nodiscard]] double estimated_score() const { return tribes.front().recent_score; }

  void save(const std::string& prefix, StateWriter& writer) const;
  void load(const std::string& prefix, const StateReader& reader);

  std::vector<Tribe> tribes;  ///< The best first.
  std::uint64_t generations = 0;
  std::uint64_t trials = 0;
  std::uint64_t next_start = 0;
};

}  // namespace biotope::search
