#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/confidence_interval.hpp"
#include "lab/run_listener.hpp"
#include "lab/seed_list.hpp"

namespace biotope {

struct ContestOptions {
  std::string scenario;  ///< Empty: the arena of the first world that has one.
  std::vector<std::string> overrides;
  SeedList seeds;
  std::optional<std::uint64_t> steps;  ///< If not those of `Arena::usual_terms`.
  Lineup lineup;
  Engine engine;  ///< Its threads each take whole bouts.
};

/// The scenario that suits a genome, given as a file or a built-in's name. Throws `InputError`.
std::string usual_scenario_for(std::span<const WorldKind> kinds, const std::string& genome);

struct Bout {
  std::uint64_t seed = 0;
  std::uint64_t step = 0;  ///< Earlier than asked for if both sides died out.
  double living_a = 0;     ///< Of `BoutTerms::measure`.
  double living_b = 0;
};

/// A's mean share of the living, with its interval.
struct ShareEstimate {
  double mean = 0;
  double least = 0;
  double most = 1;
  bool is_an_exact_tie = false;  ///< In every world.
};

struct Contest {
  std::string a;
  std::string b;
  BoutTerms terms;
  std::vector<Bout> bouts;
  int wins_a = 0;
  int wins_b = 0;
  int draws = 0;
  std::optional<ShareEstimate> share_a;  ///< Nothing if no bout left anything alive.
};

/// Sums up bouts that are in order of seed.
Contest judge(std::vector<Bout> bouts, double error_rate = default_error_rate);

struct Pairing {
  Attachment a;
  Attachment b;
};

/// A place and terms on which genomes meet. Seeds 1 and 2 are the same world with the sides'
/// starting places swapped, as are 3 and 4, and so on.
class Tournament {
 public:
  Tournament(std::span<const WorldKind> kinds, const ContestOptions& options,
             RunListener& listener);
  /// In a scenario that is at hand, and not the one that the options name.
  Tournament(std::span<const WorldKind> kinds, ContestOptions options, Scenario scenario);

  /// A file, or a built-in genome.
  [[nodiscard]] Attachment find_genome(const std::string& name) const;
  [[nodiscard]] BoutTerms terms_for(const Attachment& genome) const;
  [[nodiscard]] KnockoutSet list_knockouts(const Attachment& genome) const;
  /// A contest between `a` and each of its rivals. Throws `Interrupted` if the listener interrupts.
  [[nodiscard]] std::vector<Contest> play(const Attachment& a,
                                          const std::vector<Attachment>& rivals,
                                          RunListener& listener) const;
  /// The same for any pairs.
  [[nodiscard]] std::vector<Contest> play(const std::vector<Pairing>& pairings,
                                          RunListener& listener) const;

  [[nodiscard]] const std::string& scenario_name() const { return scenario_.name; }
  [[nodiscard]] const ContestOptions& options() const { return options_; }
  [[nodiscard]] const Arena& arena() const { return *kind_->arena; }

 private:
  [[nodiscard]] Lineup lineup_for(const Attachment& genome) const;
  [[nodiscard]] Bout play_bout(const Attachment& a, const Attachment& b, std::uint64_t seed,
                               const RunListener& listener) const;

  std::span<const WorldKind> kinds_;
  ContestOptions options_;
  Scenario scenario_;
  const WorldKind* kind_;
};

// genome_explanation.cpp
enum class KnockoutVerdict { vital, helps, unclear, no_effect, harms, untested };

/// What each instruction of a genome is worth: how the whole fares against itself without it.
struct Explanation {
  struct InstructionWorth {
    std::size_t line = 0;
    std::string name;
    KnockoutVerdict verdict = KnockoutVerdict::no_effect;
    std::optional<Contest> contest;  ///< Nothing for an instruction that does nothing anyway.
  };
  std::string genome;
  BoutTerms terms;
  std::vector<std::string> lines;
  std::vector<InstructionWorth> instructions;
};

/// Judges the contests of a genome with its knock-outs anew, with wider intervals, so that the
/// chance of any wrong verdict among them all is the usual error rate.
std::vector<KnockoutVerdict> judge_together(std::vector<Contest>& contests);

Explanation explain_genome(const Tournament& tournament, const Attachment& genome,
                           RunListener& listener);

// result_text.cpp: the results of `compete` and `explain`, for people and for programs.
std::string_view word_for(KnockoutVerdict verdict);
std::string to_text(const Contest& contest, const Tournament& tournament);
std::string to_json(const Contest& contest, const Tournament& tournament);

/// The genome, still a sound file, with each instruction's worth as a comment.
std::string to_text(const Explanation& explanation, const Tournament& tournament);
std::string to_json(const Explanation& explanation, const Tournament& tournament);

}  // namespace biotope
