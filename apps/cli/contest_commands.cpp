#include <iostream>

#include "commands.hpp"
#include "console.hpp"
#include "lab/contests/many_genomes.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::cli {
namespace {

constexpr std::size_t usual_ancestors = 5;

/// Nothing if the subject is a genome.
std::optional<Descent> named_descent(const Arguments& arguments, Console& console) {
  if (can_only_be_a_saved_world(arguments.subject, world_kinds()))
    return descent_in_saved(world_kinds(), arguments.subject, arguments.genome, console);
  if (arguments.genome || arguments.ancestors)
    throw InputError("--genome and --ancestors are only for a snapshot or a run folder.");
  return std::nullopt;
}

template <class Result>
int print_result(const Result& result, const Tournament& tournament, const Arguments& arguments,
                 Console& console) {
  console.clear();
  std::cout << (arguments.as_json ? to_json(result, tournament) : to_text(result, tournament));
  return 0;
}

}  // namespace

int compete(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::optional<Descent> descent = named_descent(arguments, console);
  if (!descent && arguments.rivals.empty()) throw InputError("B is required: name a rival.");
  const Tournament tournament(world_kinds(), arguments.contest, console);
  std::vector<Attachment> genomes =
      descent ? spaced_ancestors(*descent, arguments.ancestors.value_or(usual_ancestors))
              : std::vector{tournament.find_genome(arguments.subject)};
  for (const std::string& rival : arguments.rivals)
    genomes.push_back(tournament.find_genome(rival));
  const RoundRobin results = play_all_against_all(tournament, genomes, console);
  return descent || genomes.size() > 2
             ? print_result(results, tournament, arguments, console)
             : print_result(results.contests.front(), tournament, arguments, console);
}

int explain(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::optional<Descent> descent = named_descent(arguments, console);
  const Tournament tournament(world_kinds(), arguments.contest, console);
  if (descent)
    return print_result(explain_descent(tournament, *descent, console), tournament, arguments,
                        console);
  return print_result(
      explain_genome(tournament, tournament.find_genome(arguments.subject), console), tournament,
      arguments, console);
}

}  // namespace biotope::cli
