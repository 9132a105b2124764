#include "lab/loading/saved_start.hpp"

#include <algorithm>

#include "core/parameters/value_parsing.hpp"
#include "core/scenario/file_finder.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/world/event_schedule.hpp"
#include "core/world/island.hpp"
#include "lab/loading/private_paths.hpp"
#include "store/snapshot/packed_columns.hpp"

namespace biotope {
namespace {

constexpr std::uint32_t start_format = 1;
constexpr std::uint64_t last_step_of_any_run = 1'000'000'000'000'000'000;

/// What `start_from` carries.
struct SavedStart {
  /// The scenario that built the world, with the events that are past. It has no `start_from` of
  /// its own, so a world that is saved again and again is carried only once.
  Scenario original;
  std::uint64_t step = 0;
  std::string packed;  ///< Of the world's columns.
};

std::uint64_t digest_of(std::string_view original, std::uint64_t step, std::string_view packed) {
  StateHasher hasher;
  hasher.put_text("scenario", original);
  hasher.put_one("step", step);
  hasher.put_text("world", packed);
  return hasher.digest();
}

std::string packed_start(const SavedStart& start, const Schema& schema) {
  const std::string original = print_scenario(start.original, schema);
  return pack_columns([&](StateWriter& writer) {
    writer.put_one("format", start_format);
    writer.put_text("scenario", original);
    writer.put_one("step", start.step);
    writer.put_text("world", start.packed);
    writer.put_one("digest", digest_of(original, start.step, start.packed));
  });
}

SavedStart start_of(const Scenario& scenario, const WorldKind& kind) {
  const std::string& name = scenario.settings.text(start_key);
  try {
    const MemoryState columns = unpack_columns(scenario.files.at(name).bytes);
    if (columns.get_one<std::uint32_t>("format") > start_format)
      throw InputError("it needs a newer Biotope.");
    const std::string original = columns.get_text("scenario");
    SavedStart start{{}, columns.get_one<std::uint64_t>("step"), columns.get_text("world")};
    if (columns.get_one<std::uint64_t>("digest") != digest_of(original, start.step, start.packed))
      throw InputError("it fails its checksum.");
    start.original = parse_scenario(original, scenario.name, {&kind, 1});
    return start;
  } catch (const InputError& fault) {
    throw InputError(scenario.settings.origin(start_key),
                     fmt::format("'{}' must name a world that \"Save as a scenario\" wrote, and "
                                 "this one cannot be read: {}",
                                 start_key, fault.cause()));
  }
}

bool has_saved_start(const Scenario& scenario) {
  return std::ranges::count(scenario.settings.keys(), start_key) > 0;
}

/// With the contents of the file that it names, if it names one.
bool is_same_value(const Parameter& parameter, const Settings& one, const Attachments& its_files,
                   const Settings& other, const Attachments& other_files) {
  const std::string& key = parameter.key;
  if (parameter.type != ValueType::file || !one.has(key) || !other.has(key))
    return one.value(key) == other.value(key);
  return its_files.at(one.text(key)).bytes == other_files.at(other.text(key)).bytes;
}

bool is_past(const Settings& event, std::uint64_t now) {
  return !event.has("every") && static_cast<std::uint64_t>(event.whole("step")) <= now;
}

void refuse_fixed_changes(const Scenario& scenario, const SavedStart& start, const Schema& schema) {
  const Scenario& original = start.original;
  for (const Parameter& parameter : schema.parameters) {
    if (!parameter.is_fixed || is_same_value(parameter, scenario.settings, scenario.files,
                                             original.settings, original.files))
      continue;
    throw InputError(
        scenario.settings.origin(parameter.key),
        fmt::format("'{}' shaped the saved world that '{}' names, so it must stay {}.",
                    parameter.key, start_key, to_toml(original.settings.value(parameter.key))));
  }
  for (const Settings& event : scenario.lists.at(std::string(events_list))) {
    if (!is_past(event, start.step)) continue;
    throw InputError(event.origin("step"),
                     fmt::format("an event at step {} cannot happen: this scenario starts at step "
                                 "{}. Give it a later step.",
                                 event.whole("step"), start.step));
  }
}

/// What the world's own `restore` needs: the lists that built it, with the scenario's present keys
/// and events.
Scenario as_built(const Scenario& scenario, const SavedStart& start, const Schema& schema) {
  Scenario built = scenario;
  built.files.erase(scenario.settings.text(start_key));
  built.settings.set(start_key, {});
  for (const ListSchema& list : schema.lists) {
    if (!list.is_fixed && list.key != events_list) continue;
    std::vector<Settings> entries = start.original.lists.at(list.key);
    for (Settings& entry : entries) {
      for (const Parameter& field : list.fields) {
        if (field.type != ValueType::file || !entry.has(field.key)) continue;
        const std::string name = entry.text(field.key);
        entry.set(field.key, attach(built.files, name, start.original.files.at(name)));
      }
    }
    if (!list.is_fixed) std::ranges::copy(built.lists.at(list.key), std::back_inserter(entries));
    built.lists.at(list.key) = std::move(entries);
  }
  return built;
}

/// Every world takes a column "seed" as the source of its random numbers from now on.
void reseed(MemoryState& state, std::uint64_t seed, std::uint32_t islands) {
  state.put_one("seed", seed);
  for (std::uint32_t number = 0; islands > 1 && number < islands; ++number) {
    const std::string column = island_column_name(number);
    MemoryState island = unpack_columns(state.get_text(column));
    island.put_one("seed", IslandPlace{number, islands}.seed_from(seed));
    state.put_text(column, pack_columns([&](StateWriter& writer) {
                     for (const auto& [name, values] : island.columns())
                       writer.put_bytes(name, values.type, values.bytes, Role::record);
                   }));
  }
}

/// The saved columns bring back what edits and events had made of the keys. The scenario outranks
/// them.
void apply_scenario_keys(World& world, const Scenario& scenario, const Schema& schema) {
  const Settings* in_force = world.settings();
  if (in_force == nullptr) return;
  Edit changes{std::string(parameter_edit), {}, {}};
  for (const Parameter& parameter : schema.parameters) {
    const Value& wanted = scenario.settings.value(parameter.key);
    if (!parameter.is_fixed && wanted != in_force->value(parameter.key))
      changes.values.set(parameter.key, wanted, scenario.settings.origin(parameter.key));
  }
  if (!changes.values.keys().empty()) world.apply(changes);
}

void add_entries(World& world, const Scenario& scenario, const Scenario& original,
                 const ListSchema& list) {
  for (const Settings& entry : scenario.lists.at(list.key)) {
    const auto is_the_same = [&](const Settings& old) {
      return std::ranges::all_of(list.fields, [&](const Parameter& field) {
        return is_same_value(field, entry, scenario.files, old, original.files);
      });
    };
    // A list that may change in a run, such as that of scripts, is kept when the world is saved.
    if (!list.is_fixed && std::ranges::any_of(original.lists.at(list.key), is_the_same)) continue;
    Edit edit{list.key, entry, {}};
    for (const Parameter& field : list.fields) {
      if (field.type == ValueType::file && entry.has(field.key))
        edit.files.insert(*scenario.files.find(entry.text(field.key)));
    }
    world.apply(edit);
  }
}

std::unique_ptr<World> start_saved(const WorldKind& kind, const Scenario& scenario,
                                   std::uint64_t seed, const Engine& engine) {
  const SavedStart start = start_of(scenario, kind);
  refuse_fixed_changes(scenario, start, kind.schema);
  MemoryState state = unpack_columns(start.packed);
  const std::int64_t islands =
      kind.islands != nullptr ? scenario.settings.whole("islands.count") : 1;
  reseed(state, seed, static_cast<std::uint32_t>(islands));
  std::unique_ptr<World> world =
      kind.restore(as_built(scenario, start, kind.schema), state, engine);
  apply_scenario_keys(*world, scenario, kind.schema);
  for (const ListSchema& list : kind.schema.lists) {
    if (list.key != events_list) add_entries(*world, scenario, start.original, list);
  }
  return world;
}

}  // namespace

WorldKind with_saved_starts(WorldKind kind) {
  const auto plain = std::make_shared<const WorldKind>(kind);
  kind.check = [plain](const Scenario& scenario) {
    if (!has_saved_start(scenario)) return plain->check(scenario);
    start_saved(*plain, scenario, 1, {.threads = 1});
  };
  kind.create = [plain](const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
    return has_saved_start(scenario) ? start_saved(*plain, scenario, seed, engine)
                                     : plain->create(scenario, seed, engine);
  };
  kind.restore = [plain](const Scenario& scenario, const StateReader& state, const Engine& engine) {
    if (!has_saved_start(scenario)) return plain->restore(scenario, state, engine);
    return plain->restore(as_built(scenario, start_of(scenario, *plain), plain->schema), state,
                          engine);
  };
  return kind;
}

Scenario scenario_starting_from(const World& world, const Scenario& original,
                                const WorldKind& kind) {
  const Schema& schema = kind.schema;
  SavedStart start{original, world.step_count(),
                   pack_columns([&](StateWriter& writer) { world.save(writer); })};
  std::uint64_t first_step = 0;
  if (has_saved_start(original)) {
    const SavedStart earlier = start_of(original, kind);
    start.original = as_built(original, earlier, schema);
    first_step = std::min(earlier.step, original.steps);
  }

  Scenario scenario = start.original;
  scenario.steps = std::min(start.step + original.steps - first_step, last_step_of_any_run);
  if (const Settings* in_force = world.settings()) {
    for (const Parameter& parameter : schema.parameters) {
      if (!parameter.is_fixed) scenario.settings.set(parameter.key, in_force->value(parameter.key));
    }
  }
  for (const ListSchema& list : schema.lists) {
    if (list.is_fixed) scenario.lists.at(list.key).clear();
  }
  const std::string events(events_list);
  std::erase_if(scenario.lists.at(events), [&](const auto& it) { return is_past(it, start.step); });
  std::erase_if(start.original.lists.at(events),
                [&](const auto& it) { return !is_past(it, start.step); });

  // Reading it back leaves out the files that nothing names any more.
  scenario = parse_scenario(print_scenario(scenario, schema), original.name, {&kind, 1});
  const std::string name = fmt::format("step-{}{}", start.step, start_extension);
  Attachment file{name, packed_start(start, schema)};
  if (file.bytes.size() > max_scenario_bytes / 3 * 2)  // Base64 makes it larger.
    throw InputError("this world is too large for a scenario to carry. Save a snapshot instead.");
  scenario.settings.set(start_key, attach(scenario.files, name, std::move(file)));
  return scenario;
}

Scenario fit_to_pass_on(const Scenario& scenario, const WorldKind& kind) {
  Scenario bare = without_folders(scenario, kind.schema);
  if (!has_saved_start(bare)) return bare;
  SavedStart start = start_of(bare, kind);
  start.original = without_folders(start.original, kind.schema);
  const MemoryState world = unpack_columns(start.packed);
  start.packed = pack_columns([&](StateWriter& writer) {
    PathTrimmer trimmer(writer);
    for (const auto& [name, column] : world.columns())
      trimmer.put_bytes(name, column.type, column.bytes, Role::record);
  });
  bare.files.at(bare.settings.text(start_key)).bytes = packed_start(start, kind.schema);
  return bare;
}

}  // namespace biotope
