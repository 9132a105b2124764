#include "lab/contests/contest.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "cluster/ranks.hpp"
#include "core/platform/workers.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/scenario/file_finder.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/loading/saved_start.hpp"
#include "lab/loading/view_target.hpp"
#include "lab/portraits/cards.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

const WorldKind& first_with_an_arena(std::span<const WorldKind> kinds) {
  for (const WorldKind& kind : kinds) {
    if (kind.arena) return kind;
  }
  throw InputError("no world here has genomes that can compete.");
}

Scenario arena_scenario(std::span<const WorldKind> kinds, const ContestOptions& options,
                        RunListener& listener) {
  const std::string name = options.scenario.empty()
                               ? first_with_an_arena(kinds).arena->default_scenario({})
                               : options.scenario;
  if (!can_only_be_a_saved_world(name, kinds)) return load_scenario(name, kinds, options.overrides);
  const LoadedWorld saved =
      restore_world(kinds, open_saved(name, listener), {.threads = 1}, listener);
  const Scenario original = parse_scenario(saved.identity.scenario_text, name, kinds);
  const Scenario start = scenario_starting_from(*saved.world, original, *saved.kind);
  return parse_scenario(print_scenario(start, saved.kind->schema), name, kinds, options.overrides);
}

std::uint64_t world_of(std::uint64_t seed) { return seed / 2 + seed % 2; }

/// The two bouts in one world are not independent, so together they make one sample.
std::optional<ShareEstimate> share_of(const std::vector<Bout>& bouts, double error_rate) {
  // Leads, unlike shares, cancel exactly when the sides are swapped.
  std::map<std::uint64_t, std::vector<double>> leads;
  // From 0 for an even bout to 1 for one that a side lost whole.
  std::vector<double> one_sidedness;
  for (const Bout& bout : bouts) {
    const double living = bout.living_a + bout.living_b;
    if (living == 0) continue;
    const double lead = (bout.living_a - bout.living_b) / (2 * living);
    leads[world_of(bout.seed)].push_back(lead);
    one_sidedness.push_back(4 * lead * lead);
  }
  if (leads.empty()) return std::nullopt;
  std::vector<double> samples;
  samples.reserve(leads.size());
  for (const auto& [world, pair] : leads) samples.push_back(0.5 + mean_of(pair).value);
  const bool all_agree = std::ranges::count(samples, samples.front()) == std::ssize(samples);
  const bool is_an_exact_tie = all_agree && samples.front() == 0.5;
  const auto [mean, margin] = mean_of(samples, error_rate);
  if (!margin) return ShareEstimate{mean, 0, 1, is_an_exact_tie};

  // Student's t trusts the spread that it sees, but few bouts may all miss an outcome that is not
  // rare. So the interval also allows for as many wipeouts as could have gone unseen, the more so
  // the more the bouts look like wipeouts. For wipeouts that all go one way it is the exact
  // binomial one.
  const double could_be_unseen =
      1 - std::pow(error_rate / 2, 1 / static_cast<double>(one_sidedness.size()));
  const double wipeouts = could_be_unseen * (all_agree ? 1 : mean_of(one_sidedness).value);
  return ShareEstimate{mean, std::max(0.0, mean - std::max(*margin, wipeouts * mean)),
                       std::min(1.0, mean + std::max(*margin, wipeouts * (1 - mean))),
                       is_an_exact_tie};
}

std::array<double, 2> living_sides(const World& world, const Arena& arena) {
  if (arena.measure_sides) return arena.measure_sides(world);
  std::array<double, 2> living = {0, 0};
  for (const Taxon& taxon : world.genealogy().ancestry()) {
    if (taxon.species == side_names[0]) living[0] += static_cast<double>(taxon.living);
    if (taxon.species == side_names[1]) living[1] += static_cast<double>(taxon.living);
  }
  return living;
}

bool is_a_genome_of(const WorldKind& kind, const std::string& name) {
  const std::string& extension = kind.genome_extension;
  return !extension.empty() &&
         (name.ends_with(extension) || find_on_disk("", name + extension, extension) ||
          find_builtin(kind.name, name, extension) != nullptr);
}

std::optional<Attachment> genome_named(const WorldKind& kind, const std::string& name) {
  if (const auto path = find_on_disk("", name, kind.genome_extension))
    return Attachment{*path, read_genome_file(*path, kind)};
  if (const Builtin* builtin = find_builtin(kind.name, name, kind.genome_extension))
    return Attachment{builtin->name(), std::string(builtin->bytes)};
  return std::nullopt;
}

InputError unknown_genome(std::span<const WorldKind> kinds, const std::string& name) {
  std::vector<std::string> extensions;
  std::vector<std::string> known;
  for (const WorldKind& kind : kinds) {
    if (!kind.arena) continue;
    extensions.push_back(kind.genome_extension);
    for (const Builtin& builtin : builtins()) {
      if (builtin.extension() == kind.genome_extension) known.push_back(builtin.name());
    }
  }
  return InputError(fmt::format("'{}' is neither a {} file nor a built-in genome.{}", excerpt(name),
                                joined(extensions, " or "), suggestion(lower_case(name), known)));
}

/// By its name if that tells, and otherwise by what the file holds.
const WorldKind& world_of_genome(std::span<const WorldKind> kinds, const std::string& name) {
  for (const WorldKind& kind : kinds) {
    if (kind.arena && is_a_genome_of(kind, name)) return kind;
  }
  if (!find_on_disk("", name, "")) throw unknown_genome(kinds, name);
  const ViewTarget target = ViewTarget::named(name, kinds);
  return target.kind != nullptr && target.kind->arena ? *target.kind : first_with_an_arena(kinds);
}

}  // namespace

Contest judge(std::vector<Bout> bouts, double error_rate) {
  Contest contest;
  for (const Bout& bout : bouts) {
    if (bout.living_a == bout.living_b) {
      ++contest.draws;
    } else {
      ++(bout.living_a > bout.living_b ? contest.wins_a : contest.wins_b);
    }
  }
  contest.share_a = share_of(bouts, error_rate);
  contest.bouts = std::move(bouts);
  return contest;
}

std::string usual_scenario_for(std::span<const WorldKind> kinds, const std::string& genome) {
  const WorldKind& kind = world_of_genome(kinds, genome);
  const std::optional<Attachment> file = genome_named(kind, genome);
  if (!file) throw unknown_genome({&kind, 1}, genome);
  return kind.arena->default_scenario(*file);
}

Tournament::Tournament(std::span<const WorldKind> kinds, const ContestOptions& options,
                       RunListener& listener)
    : Tournament(kinds, options, arena_scenario(kinds, options, listener)) {}

Tournament::Tournament(std::span<const WorldKind> kinds, ContestOptions options, Scenario scenario)
    : kinds_(kinds),
      options_(std::move(options)),
      scenario_(std::move(scenario)),
      kind_(&find_kind(kinds, scenario_.world)) {
  if (!kind_->arena)
    throw InputError({scenario_.name}, fmt::format("the {} holds no contests.", kind_->name));
  if (const Origin& origin = scenario_.settings.origin("steps"); origin.file == override_origin)
    throw InputError(origin, "a scenario's 'steps' does not limit a bout. Give --steps instead.");
  if (scenario_.settings.has(start_key) && !options_.lineup.keeps_founders && !arena().release) {
    Scenario saved = scenario_;
    saved.lists.at(std::string(founders_list)).clear();
    if (!kind_->create(saved, 1, {.threads = 1})->inspector().species().empty()) {
      throw InputError({scenario_.name},
                       "carries a world with life in it. Give --keep-founders to compete among "
                       "that life, or erase it in the window and save the scenario again.");
    }
  }
}

Attachment Tournament::find_genome(const std::string& name) const {
  for (const WorldKind& other : kinds_) {
    if (is_a_genome_of(other, name) && !is_a_genome_of(*kind_, name))
      throw InputError(fmt::format("'{}' is a genome of the {}, and this contest is in the {}.",
                                   excerpt(name), other.name, kind_->name));
  }
  if (std::optional<Attachment> genome = genome_named(*kind_, name)) return std::move(*genome);
  throw unknown_genome({kind_, 1}, name);
}

BoutTerms Tournament::terms_for(const Attachment& genome) const {
  BoutTerms terms = arena().usual_terms(scenario_, genome);
  if (terms.is_a_trial) return terms;
  terms.count = options_.lineup.count.value_or(terms.count);
  terms.steps = options_.steps.value_or(terms.steps);
  return terms;
}

Lineup Tournament::lineup_for(const Attachment& genome) const {
  Lineup lineup = options_.lineup;
  lineup.count = terms_for(genome).count;
  return lineup;
}

KnockoutSet Tournament::list_knockouts(const Attachment& genome) const {
  return kind_->arena->list_knockouts(genome, scenario_);
}

Bout Tournament::play_bout(const Attachment& a, const Attachment& b, std::uint64_t seed,
                           const RunListener& listener) const {
  const BoutTerms terms = terms_for(a);
  if (terms.is_a_trial) {
    if (listener.interrupts()) throw Interrupted();
    // Nothing is swapped, so each seed can be a start of its own.
    return {seed, terms.steps, arena().try_alone(scenario_, a, seed),
            arena().try_alone(scenario_, b, seed)};
  }
  const bool swapped = seed % 2 == 0;
  const Attachment& first = swapped ? b : a;
  const Attachment& second = swapped ? a : b;
  const Lineup lineup = lineup_for(a);
  Engine engine = options_.engine;
  engine.threads = 1;
  const std::unique_ptr<World> world =
      kind_->create(arena().stage(scenario_, first, second, lineup), world_of(seed), engine);
  if (arena().release) arena().release(*world, first, second, lineup);
  const std::uint64_t first_step = world->step_count();  // Later than 0 in a saved world.
  const std::uint64_t last_step = first_step + terms.steps;
  std::array<double, 2> living = living_sides(*world, arena());
  // The last side alive has not won yet: it may only be starving more slowly.
  while (world->step_count() < last_step && living[0] + living[1] > 0) {
    if (listener.interrupts()) throw Interrupted();
    world->run_to(std::min(last_step, world->step_count() + steps_between_prunings));
    living = living_sides(*world, arena());
  }
  if (swapped) std::swap(living[0], living[1]);
  return {seed, world->step_count() - first_step, living[0], living[1]};
}

std::vector<Contest> Tournament::play(const Attachment& a, const std::vector<Attachment>& rivals,
                                      RunListener& listener) const {
  std::vector<Pairing> pairings;
  pairings.reserve(rivals.size());
  for (const Attachment& b : rivals) pairings.push_back({a, b});
  return play(pairings, listener);
}

std::vector<Contest> Tournament::play(const std::vector<Pairing>& pairings,
                                      RunListener& listener) const {
  for (const auto& [a, b] : pairings) kind_->check(arena().stage(scenario_, a, b, lineup_for(a)));
  const std::size_t seeds = options_.seeds.all().size();
  for (const std::uint64_t seed : options_.seeds.all()) {
    const std::uint64_t partner = seed % 2 == 1 ? seed + 1 : seed - 1;
    if (std::ranges::binary_search(options_.seeds.all(), partner)) continue;
    listener.warn(
        fmt::format("seed {} lacks the other of its pair, in which the sides swap places. Pairs "
                    "are 1 and 2, 3 and 4, and so on.",
                    seed));
    break;
  }
  std::vector<std::vector<Bout>> bouts(pairings.size(), std::vector<Bout>(seeds));
  std::mutex mutex;
  std::size_t done = 0;
  std::exception_ptr failure;
  // Islands on other ranks can be spoken to from one thread only.
  const int threads = cluster::ranks().count() > 1 ? 1 : options_.engine.threads;
  Workers(threads).parallel_for(pairings.size() * seeds, [&](std::size_t task) {
    if (const std::lock_guard lock(mutex); failure) return;
    try {
      bouts[task / seeds][task % seeds] =
          play_bout(pairings[task / seeds].a, pairings[task / seeds].b,
                    options_.seeds.all()[task % seeds], listener);
      const std::lock_guard lock(mutex);
      listener.finished(++done, pairings.size() * seeds, "bouts");
    } catch (...) {
      const std::lock_guard lock(mutex);
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);

  std::vector<Contest> contests;
  for (std::size_t pair = 0; pair < pairings.size(); ++pair) {
    Contest& contest = contests.emplace_back(judge(std::move(bouts[pair])));
    contest.a = pairings[pair].a.origin;
    contest.b = pairings[pair].b.origin;
    contest.terms = terms_for(pairings[pair].a);
  }
  return contests;
}

}  // namespace biotope
