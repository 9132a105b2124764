#include <algorithm>

#include "core/scenario/file_finder.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "ocean/design/design.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/ocean.hpp"
#include "ocean/rules/random_instruction.h"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {
namespace {

constexpr double default_energy = 2000;

Scenario contest_scenario(Scenario scenario, const Attachment& first, const Attachment& second,
                          const Lineup& lineup) {
  Settings& settings = scenario.settings;
  settings.set("mutation.enabled", false);
  settings.set("bench.bodies", i64{0});  // It would scale the sea to the sides.
  for (Settings& event : scenario.lists.at(std::string(events_list))) {
    if (event.has("mutation.enabled")) event.set("mutation.enabled", false);
  }
  std::vector<Settings>& founders = scenario.lists.at("founders");
  if (!lineup.keeps_founders) founders.clear();
  // The count is of all islands together. Each gets the founders, unless the world is a saved one:
  // then they go to the shown island, as hand edits do.
  const bool is_saved = std::ranges::count(settings.keys(), start_key) > 0;
  const i64 islands = is_saved ? 1 : settings.whole("islands.count");
  const i64 count = *lineup.count;
  if (count % islands != 0) {
    throw InputError({"--count"},
                     fmt::format("{} founders cannot be shared equally among {} islands. Give a "
                                 "multiple of {}, such as {}.",
                                 count, islands, islands, (count / islands + 1) * islands));
  }
  const ListSchema& list = *std::ranges::find(schema().lists, "founders", &ListSchema::key);
  for (std::size_t side = 0; side < side_names.size(); ++side) {
    const Attachment& genome = side == 0 ? first : second;
    Settings& entry = founders.emplace_back(list.fields, Origin{"--count"});
    entry.set("genome", attach(scenario.files, side_names.at(side), genome));
    entry.set("species", std::string(side_names.at(side)));
    entry.set("count", count / islands, {"--count"});
    entry.set("fed_for", i64{0});  // A design gets no more than any other genome.
    entry.set("energy", lineup.energy.value_or(default_energy));
    // Founders of one age would die in one wave, and the bout would be decided by its timing.
    entry.set("age_spread", settings.whole("cells.lifespan") / 2);
  }
  return scenario;
}

KnockoutSet list_knockouts(const Attachment& file, const Scenario& scenario) {
  Catalogue catalogue = make_catalogue(scenario, 1);
  const Genome genome = read_genome(file, read_laws(scenario.settings), catalogue).genome;
  const std::string text = print_genome(genome, catalogue);
  KnockoutSet knockout_set;
  for (const std::string_view line : split(text, '\n')) knockout_set.lines.emplace_back(line);
  knockout_set.lines.pop_back();  // What follows the last line end.
  // The instructions are the last lines, one each.
  const std::size_t first_line = knockout_set.lines.size() - genome.code.size();
  for (std::size_t address = 0; address < genome.code.size(); ++address) {
    const u32 opcode = genome.code[address].opcode;
    Genome without = genome;
    without.code[address] = blank_instruction(OP_MUTATED);
    const bool is_idle = opcode == OP_NOTHING || opcode == OP_MUTATED;
    knockout_set.knockouts.push_back(
        {first_line + address, is_idle ? "" : print_genome(without, catalogue)});
  }
  return knockout_set;
}

}  // namespace

Arena arena() {
  return {"sea", [](const Attachment&) { return "ocean/arena"; },
          [](const Scenario&, const Attachment&) {
            return BoutTerms{100, 20'000, "the living"};
          },
          contest_scenario, list_knockouts};
}

}  // namespace biotope::ocean
