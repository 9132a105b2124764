// Starting, opening and saving worlds.
#include <fstream>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/creature_card.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/world/event_schedule.hpp"
#include "floor/floor.hpp"
#include "garden/garden.hpp"
#include "herd/herd.hpp"
#include "lab/exports/exports.hpp"
#include "lab/islands/multi_island_world.hpp"
#include "lab/loading/saved_start.hpp"
#include "lab/loading/view_target.hpp"
#include "lab/seed_list.hpp"
#include "ocean/ocean.hpp"
#include "patches/patches.hpp"
#include "web/engine/requests.hpp"

namespace biotope::web {
namespace {

std::unique_ptr<OpenWorld> the_open_world;

struct WarningList final : RunListener {
  void warn(const std::string& message) override { messages.push_back(message); }
  std::vector<std::string> messages;
};

Json make_open(WatchedWorld watched, const std::vector<std::string>& warnings = {}) {
  Json description = description_of(watched);
  description["warnings"] = warnings;
  the_open_world = std::make_unique<OpenWorld>(std::move(watched));
  return description;
}

Json start_with_seed(const Scenario& scenario, const Json& start) {
  const std::uint64_t seed = parse_seed(start.at("seed").get<std::string>(), "the seed");
  return make_open(WatchedWorld::start(page_kinds(), scenario, seed));
}

/// Its scenario, with the keys as the user has left them. Events change keys too, but a new world
/// will have those events again.
Scenario as_set_by_hand(const OpenWorld& open) {
  Scenario scenario = open.home();
  const Scenario& original = open.watched.scenario();
  for (const Event& event : schedule_of(original, open.watched.kind().schema)) {
    for (const Edit& change : event.edits) {
      if (change.list != parameter_edit) continue;
      for (const std::string& key : change.values.keys())
        scenario.settings.set(key, original.settings.value(key));
    }
  }
  for (const auto& [key, value] : open.keys_set_by_hand) scenario.settings.set(key, value);
  return scenario;
}

}  // namespace

std::span<const WorldKind> page_kinds() {
  static const std::array kinds = {
      with_saved_starts(with_islands(ocean::kind())), with_saved_starts(garden::kind()),
      with_saved_starts(patches::kind()), with_saved_starts(herd::kind()),
      with_saved_starts(floors::kind())};
  return kinds;
}

OpenWorld& open_world() {
  if (!the_open_world) throw InputError("no world is open.");
  return *the_open_world;
}

Json gallery(const Json& /*none*/) {
  Json worlds = Json::array();
  for (const WorldKind& kind : page_kinds()) {
    Json scenarios = Json::array();
    for (const Scenario& scenario : gallery_of(kind))
      scenarios.push_back({{"name", scenario.name}, {"description", scenario.description}});
    worlds.push_back({{"name", kind.name}, {"scenarios", scenarios}});
  }
  return worlds;
}

Json identify(const Json& file) {
  const std::string path = file.at("path");
  if (const std::optional<std::string> type = type_of_export(path); type == "a web page")
    throw InputError({path},
                     "is a web page of its own. Open it in a new tab, or by a double click.");
  const ViewTarget target = ViewTarget::named(path, page_kinds());
  if (target.type != ViewTargetType::genome)
    return {{"type", target.starts_a_world() ? "start" : "saved"}};
  const Attachment genome{path, target.text()};
  target.kind->check_genome(genome);
  const std::string bytes = read_file(path);
  const std::string title = is_a_png(bytes) ? read_card({path, bytes}).name : "";
  // An evolved genome still names its founder's species.
  const bool is_renamed = genome.bytes.find(title) == std::string::npos;
  return {{"type", "genome"},
          {"world", target.kind->name},
          {"genome",
           {{"name", title.empty() ? path : title},
            {"text", genome.bytes},
            {"nickname", is_renamed ? title : ""}}}};
}

Json create(const Json& start) {
  const ViewTarget target = ViewTarget::named(start.at("scenario"), page_kinds());
  if (!target.starts_a_world()) throw InputError({target.name}, "is no scenario.");
  return start_with_seed(target.scenario(page_kinds(), start.at("overrides")), start);
}

Json restart(const Json& start) {
  const OpenWorld& open = open_world();
  const std::string& name = open.watched.scenario().name;
  Scenario scenario =
      parse_scenario(print_scenario(as_set_by_hand(open), open.watched.kind().schema), name,
                     page_kinds(), start.at("overrides"));
  scenario.name = name;
  return start_with_seed(scenario, start);
}

Json open(const Json& file) {
  WarningList warnings;
  WatchedWorld watched =
      WatchedWorld::open(page_kinds(), Snapshot(file.at("path").get<std::string>()), warnings);
  return make_open(std::move(watched), warnings.messages);
}

Json save(const Json& file) {
  const WatchedWorld& watched = open_world().watched;
  std::ofstream out(file.at("path").get<std::string>(), std::ios::binary);
  write_with_history(out, watched.loaded(), watched.history());
  if (!out.flush()) throw std::bad_alloc();
  return {{"name", run_name(watched.loaded().identity)}, {"step", watched.world().step_count()}};
}

Json link(const Json& /*none*/) {
  const WatchedWorld& watched = open_world().watched;
  const Schema& schema = watched.kind().schema;
  const Scenario wanted = as_set_by_hand(open_world());
  if (std::ranges::count(builtins(), wanted.name, &Builtin::name) == 0) return nullptr;
  const Settings usual = load_scenario(wanted.name, page_kinds()).settings;
  std::vector<std::string> overrides;
  for (const Parameter& parameter : schema.parameters) {
    const Value& value = wanted.settings.value(parameter.key);
    if (value == usual.value(parameter.key)) continue;
    if (parameter.type == ValueType::file) return nullptr;
    overrides.push_back(parameter.key + "=" + typed_form(value));
  }
  // Its lists may differ too, and a link does not hold those.
  if (print_scenario(load_scenario(wanted.name, page_kinds(), overrides), schema) !=
      print_scenario(wanted, schema))
    return nullptr;
  return {{"scenario", wanted.name},
          {"seed", std::to_string(watched.loaded().identity.seed)},
          {"overrides", overrides}};
}

}  // namespace biotope::web
