#include <iostream>

#include "commands.hpp"
#include "console.hpp"
#include "lab/contests/many_genomes.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::cli {
namespace {

constexpr std::size_t usual_ancestors = 5;

/// Nothing if the subject is a genome.
std::optional<SavedDescent> named_descent(const Arguments& arguments, Console& console) {
  if (can_only_be_a_saved_world(arguments.subject, world_kinds()))
    return descent_in_saved(world_kinds(), arguments.subject, arguments.genome, console);
  if (arguments.genome || arguments.ancestors)
    throw InputError("--genome and --ancestors are only for a snapshot or a run folder.");
  return std::nullopt;
}

Tournament tournament_for_genomes(const Arguments& arguments, Console& console) {
  ContestOptions options = arguments.contest;
  if (options.scenario.empty())
    options.scenario = usual_scenario_for(world_kinds(), arguments.subject);
  return {world_kinds(), options, console};
}

template <class... Results>
int print_result(const Arguments& arguments, Console& console, const Results&... results) {
  console.clear();
  std::cout << (arguments.as_json ? to_json(results...) : to_text(results...));
  return 0;
}

}  // namespace

int compete(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::optional<SavedDescent> saved = named_descent(arguments, console);
  if (!saved && arguments.rivals.empty()) throw InputError("B is required: name a rival.");
  const auto play = [&](const Tournament& tournament) {
    std::vector<Attachment> genomes =
        saved ? spaced_ancestors(saved->descent, arguments.ancestors.value_or(usual_ancestors))
              : std::vector{tournament.find_genome(arguments.subject)};
    for (const std::string& rival : arguments.rivals)
      genomes.push_back(tournament.find_genome(rival));
    const RoundRobin results = play_all_against_all(tournament, genomes, console);
    saved || genomes.size() > 2
        ? print_result(arguments, console, results, tournament)
        : print_result(arguments, console, results.contests.front(), tournament);
  };
  if (saved) {
    HomeWorld home(world_kinds(), *saved->kind->arena, arguments.contest, arguments.subject);
    home.visit(home.at(saved->descent.back().origin_step, console), play, console);
  } else {
    play(tournament_for_genomes(arguments, console));
  }
  return 0;
}

int explain(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  if (const std::optional<SavedDescent> saved = named_descent(arguments, console)) {
    HomeWorld home(world_kinds(), *saved->kind->arena, arguments.contest, arguments.subject);
    return print_result(arguments, console, explain_descent(home, saved->descent, console));
  }
  const Tournament tournament = tournament_for_genomes(arguments, console);
  return print_result(
      arguments, console,
      explain_genome(tournament, tournament.find_genome(arguments.subject), console), tournament);
}

}  // namespace biotope::cli
