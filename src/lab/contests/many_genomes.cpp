#include "lab/contests/many_genomes.hpp"

#include <algorithm>

namespace biotope {
namespace {

Attachment as_a_file(const Ancestor& genome) {
  return {fmt::format("genome {} of step {}", genome.id, genome.origin_step), genome.text};
}

}  // namespace

RoundRobin play_all_against_all(const Tournament& tournament,
                                const std::vector<Attachment>& genomes, RunListener& listener) {
  RoundRobin results;
  std::vector<Pairing> pairings;
  for (auto a = genomes.begin(); a != genomes.end(); ++a) {
    results.genomes.push_back(a->origin);
    for (auto b = a + 1; b != genomes.end(); ++b) pairings.push_back({*a, *b});
  }
  results.contests = tournament.play(pairings, listener);
  return results;
}

Descent descent_in_saved(std::span<const WorldKind> kinds, const std::string& saved,
                         std::optional<std::uint64_t> genome, RunListener& listener) {
  const LoadedWorld loaded =
      restore_world(kinds, open_saved(saved, listener), {.threads = 1}, listener);
  if (!loaded.kind->arena)
    throw InputError({saved}, fmt::format("the {} holds no contests.", loaded.kind->name));
  const std::optional<RunLog> log =
      RunPaths::around(saved).value_or(RunPaths{saved}).read_log_of(loaded.identity);
  Descent descent = descent_in(loaded, log ? &*log : nullptr, genome, saved);
  if (descent.size() > 1) return descent;
  throw InputError(
      {saved}, fmt::format("genome {} is a founder, and has no past. Choose another with --genome.",
                           descent.back().id));
}

std::vector<Attachment> spaced_ancestors(const Descent& descent, std::size_t count) {
  const std::uint64_t first = descent.front().origin_step;
  const std::uint64_t span = descent.back().origin_step - first;
  std::set<std::size_t> depths = {0, descent.size() - 1};
  for (std::size_t place = 1; place + 1 < count; ++place) {
    const auto later = std::ranges::upper_bound(descent, first + span * place / (count - 1), {},
                                                &Ancestor::origin_step);
    depths.insert(later - descent.begin() - 1);
  }
  std::vector<Attachment> genomes;
  genomes.reserve(depths.size());
  for (const std::size_t depth : depths) genomes.push_back(as_a_file(descent[depth]));
  return genomes;
}

std::vector<MutationWorth> explain_descent(const Tournament& tournament, const Descent& descent,
                                           RunListener& listener) {
  std::vector<Pairing> pairings;
  for (std::size_t depth = 1; depth < descent.size(); ++depth)
    pairings.push_back({as_a_file(descent[depth]), as_a_file(descent[depth - 1])});
  std::vector<Contest> contests = tournament.play(pairings, listener);
  const std::vector<KnockoutVerdict> verdicts = judge_together(contests);
  std::vector<MutationWorth> mutations;
  mutations.reserve(contests.size());
  for (std::size_t parent = 0; parent < contests.size(); ++parent) {
    const Ancestor& mutant = descent[parent + 1];
    mutations.push_back({mutant, GenomeChange::between(descent[parent].text, mutant.text),
                         contests[parent], verdicts[parent]});
  }
  return mutations;
}

}  // namespace biotope
