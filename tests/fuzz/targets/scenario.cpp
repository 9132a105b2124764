#include "core/parameters/value_parsing.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/world/event_schedule.hpp"
#include "fuzz/targets/exercise.hpp"
#include "fuzz/targets/small_worlds.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::fuzz {
namespace {

void reprint_edits(const Scenario& scenario, const WorldKind& kind) {
  for (const Event& event : schedule_of(scenario, kind.schema)) {
    for (const Edit& edit : event.edits) {
      demand_accepted("the printed edit", [&] {
        demand(parse_edits(print_edit(edit), kind).size() == 1, "an edit reads back as one");
      });
    }
  }
}

void read_scenario(std::string_view bytes) {
  const Scenario scenario = parse_scenario(bytes, input_name, world_kinds());
  const WorldKind& kind = find_kind(world_kinds(), scenario.world);
  const std::string printed = print_scenario(scenario, kind.schema);
  demand_accepted("the printed scenario", [&] {
    const Scenario again = parse_scenario(printed, input_name, world_kinds());
    demand(print_scenario(again, kind.schema) == printed, "a printed scenario reads back the same");
  });
  reprint_edits(scenario, kind);
  live_through(shrunk(scenario), 2);
}

Seeds scenario_seeds() {
  Seeds seeds = small_worlds();
  for (const auto& [name, text] : built_in(scenario_extension)) {
    try {
      const Scenario scenario = parse_scenario(text, name, world_kinds());
      find_kind(world_kinds(), scenario.world).check(shrunk(scenario));
      seeds[name] = text;
    } catch (const InputError&) {
      continue;  // It places things beyond the edge of a world that has shrunk.
    }
  }
  return seeds;
}

/// A value at an edge of what the key allows, or between them.
std::string any_value(const Parameter& key, std::minstd_rand& dice) {
  const auto number = [&] {
    const std::array<double, 5> shares = {0, 1, 0.5, 1e-3, 1e-12};
    const double value = key.least + shares[dice() % shares.size()] * (key.most - key.least);
    return dice() % 4 == 0 ? std::clamp(static_cast<double>(dice() % 4), key.least, key.most)
                           : value;
  };
  switch (key.type) {
    case ValueType::flag:
      return to_toml(dice() % 2 == 0);
    case ValueType::whole:
      return to_toml(static_cast<std::int64_t>(number()));
    case ValueType::number:
      return to_toml(number());
    case ValueType::point:
      return to_toml(Point{number(), number()});
    case ValueType::choice:
      return to_toml(key.choices[dice() % key.choices.size()]);
    case ValueType::text:
    case ValueType::file:
      break;
  }
  return to_toml(key.fallback);
}

/// Chance alone would seldom spell a key, so half of the mutations add one from the world's schema.
void mutate_scenario(std::string& text, Mutagen& mutagen) {
  std::minstd_rand& dice = mutagen.dice;
  const auto kind = std::ranges::find_if(world_kinds(), [&](const WorldKind& it) {
    return text.find('"' + it.name) != std::string::npos;
  });
  if (kind == world_kinds().end() || dice() % 2 == 0) return mutagen.mutate(text, SIZE_MAX);
  const auto line_for = [&](const Parameter& key) {
    return fmt::format("{} = {}\n", key.key, any_value(key, dice));
  };
  const Schema& schema = kind->schema;
  if (dice() % 3 != 0) {
    text.insert(0, line_for(schema.parameters[dice() % schema.parameters.size()]));
    return;
  }
  const ListSchema& list = schema.lists[dice() % schema.lists.size()];
  text += fmt::format("\n[[{}]]\n", list.key);
  for (const Parameter& field : list.fields) {
    if (field.is_required || dice() % list.fields.size() < 2) text += line_for(field);
  }
}

}  // namespace

Target scenario_target() { return {"scenario", read_scenario, scenario_seeds, mutate_scenario}; }

}  // namespace biotope::fuzz
