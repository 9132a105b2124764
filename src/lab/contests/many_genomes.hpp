// Contests among more than two genomes: all against all, and along a line of descent.
#pragma once

#include "lab/contests/contest.hpp"
#include "lab/lineages/line_of_descent.hpp"

namespace biotope {

struct RoundRobin {
  std::vector<std::string> genomes;
  std::vector<Contest> contests;  ///< Of each with every later one, in that order.
};

RoundRobin play_all_against_all(const Tournament& tournament,
                                const std::vector<Attachment>& genomes, RunListener& listener);

/// Of a snapshot or a run folder, as `descent_in` gives it. Throws `InputError` for a lone founder.
Descent descent_in_saved(std::span<const WorldKind> kinds, const std::string& saved,
                         std::optional<std::uint64_t> genome, RunListener& listener);
/// The founder, the last, and those that were the newest at even steps between: at most `count`.
std::vector<Attachment> spaced_ancestors(const Descent& descent, std::size_t count);

/// How a mutant fares against its parent.
struct MutationWorth {
  Ancestor mutant;
  GenomeChange change;
  Contest contest;
  KnockoutVerdict verdict = KnockoutVerdict::untested;
};

std::vector<MutationWorth> explain_descent(const Tournament& tournament, const Descent& descent,
                                           RunListener& listener);

// result_text.cpp
std::string to_text(const RoundRobin& results, const Tournament& tournament);
std::string to_json(const RoundRobin& results, const Tournament& tournament);
std::string to_text(const std::vector<MutationWorth>& mutations, const Tournament& tournament);
std::string to_json(const std::vector<MutationWorth>& mutations, const Tournament& tournament);

}  // namespace biotope
