// Contests among more than two genomes: all against all, and along a line of descent.
#pragma once

#include <set>

#include "lab/contests/contest.hpp"
#include "lab/lineages/line_of_descent.hpp"

namespace biotope {

struct RoundRobin {
  std::vector<std::string> genomes;
  std::vector<Contest> contests;  ///< Of each with every later one, in that order.
};

RoundRobin play_all_against_all(const Tournament& tournament,
                                const std::vector<Attachment>& genomes, RunListener& listener);

struct SavedDescent {
  const WorldKind* kind = nullptr;  ///< It has an arena.
  Descent descent;
};

/// Of a snapshot or a run folder, as `descent_in` gives it. Throws `InputError` for a lone founder.
SavedDescent descent_in_saved(std::span<const WorldKind> kinds, const std::string& saved,
                              std::optional<std::uint64_t> genome, RunListener& listener);
/// Those of `evenly_spaced`.
std::vector<Attachment> spaced_ancestors(const Descent& descent, std::size_t count);

/// Plays pairings in the world of a saved run, as it stood when they arose.
class HomeWorld {
 public:
  /// If the options name a scenario, every contest takes place there instead.
  HomeWorld(std::span<const WorldKind> kinds, const Arena& arena, ContestOptions options,
            const std::string& saved);

  /// The run's last sound snapshot up to that step. If there is none, it warns, and gives the first
  /// after it.
  std::string at(std::uint64_t step, RunListener& listener);
  /// Calls `play` with a tournament in a world that `at` has given.
  void visit(const std::string& world, const std::function<void(const Tournament&)>& play,
             RunListener& listener) const;

  [[nodiscard]] const ContestOptions& options() const { return options_; }
  [[nodiscard]] const Arena& arena() const { return *arena_; }

 private:
  std::span<const WorldKind> kinds_;
  ContestOptions options_;
  const Arena* arena_;
  std::set<std::string> known_to_be_sound_;
  std::map<std::uint64_t, std::string> snapshots_;  ///< Those that prove unsound are dropped.
};

/// How a mutant fares against its parent.
struct MutationWorth {
  Ancestor mutant;
  GenomeChange change;
  std::string world;  ///< Where they met.
  Contest contest;
  KnockoutVerdict verdict = KnockoutVerdict::untested;
};

struct DescentWorth {
  ContestOptions options;
  std::string place;  ///< As in `Arena`.
  std::vector<MutationWorth> mutations;
};

DescentWorth explain_descent(HomeWorld& home, const Descent& descent, RunListener& listener);

// result_text.cpp
std::string to_text(const RoundRobin& results, const Tournament& tournament);
std::string to_json(const RoundRobin& results, const Tournament& tournament);
std::string to_text(const DescentWorth& worth);
std::string to_json(const DescentWorth& worth);

}  // namespace biotope
