#include "lab/contests/many_genomes.hpp"

#include <algorithm>

namespace biotope {
namespace {

Attachment as_a_file(const Ancestor& genome) {
  return {fmt::format("genome {} of step {}", genome.id, genome.origin_step), genome.text};
}

/// Shows the bouts of several tournaments as one job, and each note once.
class OneJob final : public RunListener {
 public:
  OneJob(RunListener& listener, std::size_t bouts) : listener_(listener), bouts_(bouts) {}

  void warn(const std::string& message) override {
    if (told_.insert(message).second) listener_.warn(message);
  }
  void finished(std::size_t /*done*/, std::size_t /*all*/, std::string_view what) override {
    listener_.finished(++done_, bouts_, what);
  }
  [[nodiscard]] bool interrupts() const override { return listener_.interrupts(); }

 private:
  RunListener& listener_;
  std::size_t bouts_;
  std::size_t done_ = 0;
  std::set<std::string> told_;
};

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

SavedDescent descent_in_saved(std::span<const WorldKind> kinds, const std::string& saved,
                              std::optional<std::uint64_t> genome, RunListener& listener) {
  const LoadedWorld loaded =
      restore_world(kinds, open_saved(saved, listener), {.threads = 1}, listener);
  if (!loaded.kind->arena)
    throw InputError({saved}, fmt::format("the {} holds no contests.", loaded.kind->name));
  Descent descent = descent_in(loaded, genome, saved);
  if (descent.size() > 1) return {loaded.kind, std::move(descent)};
  throw InputError(
      {saved}, fmt::format("genome {} is a founder, and has no past. Choose another with --genome.",
                           descent.back().id));
}

std::vector<Attachment> spaced_ancestors(const Descent& descent, std::size_t count) {
  std::vector<Attachment> genomes;
  std::ranges::transform(evenly_spaced(descent, count), std::back_inserter(genomes), as_a_file);
  return genomes;
}

HomeWorld::HomeWorld(std::span<const WorldKind> kinds, const Arena& arena, ContestOptions options,
                     const std::string& saved)
    : kinds_(kinds),
      options_(std::move(options)),
      arena_(&arena),
      snapshots_(RunPaths::of(saved).snapshots()) {
  if (snapshots_.empty()) snapshots_[Snapshot(saved).step()] = saved;
}

std::string HomeWorld::at(std::uint64_t step, RunListener& listener) {
  if (!options_.scenario.empty()) return options_.scenario;
  auto chosen = snapshots_.upper_bound(step);
  if (chosen != snapshots_.begin()) --chosen;
  const auto [its_step, path] = *chosen;
  if (snapshots_.size() > 1 && !known_to_be_sound_.contains(path) && !sound_snapshot(path)) {
    listener.warn(fmt::format("{} is damaged, and is passed over.", path));
    snapshots_.erase(chosen);
    return at(step, listener);
  }
  known_to_be_sound_.insert(path);
  if (its_step > step) {
    listener.warn(
        fmt::format("there is no snapshot before {}, so genomes that are older than it are tried "
                    "there, and not in the {} of their own time.",
                    path, arena_->place));
  }
  return path;
}

void HomeWorld::visit(const std::string& world, const std::function<void(const Tournament&)>& play,
                      RunListener& listener) const {
  ContestOptions terms = options_;
  terms.scenario = world;
  terms.lineup.keeps_founders |= options_.scenario.empty() && !arena_->release;
  try {
    play(Tournament(kinds_, terms, listener));
  } catch (const InputError& fault) {
    if (!options_.scenario.empty()) throw;
    throw InputError(fmt::format(
        "{0}\nThe contest adds its founders to the run's own {1}, {2}. Change that {1} "
        "with --set, as far as a running one can be changed, or name another with --in.",
        fault.what(), arena_->place, world));
  }
}

DescentWorth explain_descent(HomeWorld& home, const Descent& descent, RunListener& listener) {
  OneJob job(listener, (descent.size() - 1) * home.options().seeds.all().size());
  DescentWorth worth{home.options(), home.arena().place, {}};
  for (std::size_t depth = 1; depth < descent.size(); ++depth) {
    const Ancestor& mutant = descent[depth];
    worth.mutations.push_back({mutant,
                               GenomeChange::between(descent[depth - 1].text, mutant.text),
                               home.at(mutant.origin_step, job),
                               {}});
  }
  std::vector<Contest> contests;
  while (contests.size() < worth.mutations.size()) {
    const std::string& world = worth.mutations[contests.size()].world;
    std::vector<Pairing> pairings;
    for (std::size_t parent = contests.size();
         parent < worth.mutations.size() && worth.mutations[parent].world == world; ++parent)
      pairings.push_back({as_a_file(descent[parent + 1]), as_a_file(descent[parent])});
    const auto play = [&](const Tournament& tournament) {
      std::ranges::move(tournament.play(pairings, job), std::back_inserter(contests));
    };
    home.visit(world, play, job);
  }
  const std::vector<KnockoutVerdict> verdicts = judge_together(contests);
  for (std::size_t place = 0; place < contests.size(); ++place) {
    worth.mutations[place].contest = std::move(contests[place]);
    worth.mutations[place].verdict = verdicts[place];
  }
  return worth;
}

}  // namespace biotope
