#include "ocean/arena.hpp"

#include <algorithm>

#include "core/file_finder.hpp"
#include "core/schedule.hpp"
#include "core/text.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/parameters.hpp"
#include "ocean/rules/variation.h"

namespace biotope::ocean {
namespace {

Scenario stage(Scenario scenario, const Attachment& first, const Attachment& second,
               const Lineup& lineup) {
  Settings& settings = scenario.settings;
  settings.set("mutation.rate", 0.0);
  settings.set("bench.bodies", i64{0});  // It would scale the sea to the sides.
  for (Settings& event : scenario.lists.at(std::string(events_list))) {
    if (event.has("mutation.rate")) event.set("mutation.rate", 0.0);
  }
  std::vector<Settings>& founders = scenario.lists.at("founders");
  if (!lineup.keeps_founders) founders.clear();
  // The count is of all islands together. Each gets the founders, unless the world is a saved one:
  // then they go to the shown island, as hand edits do.
  const bool is_saved = std::ranges::count(settings.keys(), start_key) > 0;
  const i64 islands = is_saved ? 1 : settings.whole("islands.count");
  if (lineup.count % islands != 0) {
    throw InputError(
        {"--count"},
        fmt::format("{} founders cannot be shared equally among {} islands. Give a "
                    "multiple of {}, such as {}.",
                    lineup.count, islands, islands, (lineup.count / islands + 1) * islands));
  }
  const ListSchema& list = *std::ranges::find(schema().lists, "founders", &ListSchema::key);
  for (std::size_t side = 0; side < side_names.size(); ++side) {
    const Attachment& genome = side == 0 ? first : second;
    Settings& entry = founders.emplace_back(list.fields, Origin{"--count"});
    entry.set("genome", attach(scenario.files, side_names.at(side), genome));
    entry.set("species", std::string(side_names.at(side)));
    entry.set("count", lineup.count / islands, {"--count"});
    entry.set("energy", lineup.energy);
    // Founders of one age would die in one wave, and the bout would be decided by its timing.
    entry.set("age_spread", settings.whole("cells.lifespan") / 2);
  }
  return scenario;
}

Dissection dissect(const Attachment& file, const Scenario& scenario) {
  Catalogue catalogue = make_catalogue(scenario, 1);
  const Genome genome = parse_genome(file, catalogue);
  const std::string text = print_genome(genome, catalogue);
  Dissection dissection;
  for (const std::string_view line : split(text, '\n')) dissection.lines.emplace_back(line);
  dissection.lines.pop_back();  // What follows the last line end.
  // The instructions are the last lines, one each.
  const std::size_t first_line = dissection.lines.size() - genome.code.size();
  for (std::size_t address = 0; address < genome.code.size(); ++address) {
    const u32 opcode = genome.code[address].opcode;
    Genome without = genome;
    without.code[address] = blank_instruction(OP_MUTATED);
    const bool is_idle = opcode == OP_NOTHING || opcode == OP_MUTATED;
    dissection.cuts.push_back(
        {first_line + address, is_idle ? "" : print_genome(without, catalogue)});
  }
  return dissection;
}

}  // namespace

Arena arena() { return {"ocean/arena", stage, dissect}; }

}  // namespace biotope::ocean
