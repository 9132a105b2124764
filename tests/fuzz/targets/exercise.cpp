#include "fuzz/targets/exercise.hpp"

#include <algorithm>
#include <sstream>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "lab/exports/exports.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::fuzz {
namespace {

/// One without a dot stands for any key that ends in it. Their true limits are the business of
/// tests/cli.
const std::map<std::string_view, std::int64_t> costly_keys = {
    {"animals.parts", 24},   {"bench.bodies", 4},       {"breed.heats", 1},
    {"breed.population", 2}, {"breed.seconds", 1},      {"cells.limit", 400},
    {"cells.ticks", 8},      {"classic.population", 4}, {"classic.tries", 2},
    {"count", 12},           {"evolution.rounds", 4},   {"fresh.floors", 2},
    {"fresh.plans", 2},      {"ground.size", 8},        {"headstart", 2},
    {"light.samples", 5},    {"islands.count", 3},      {"map.height", 100},
    {"map.width", 160},      {"physics.substeps", 2},   {"physics.iterations", 20},
    {"planet.random", 6},    {"plants.parts", 24},      {"racing.heats", 2},
    {"racing.newcomers", 4}, {"racing.tribes", 2},      {"script.instructions", 20'000},
    {"sea.height", 96},      {"sea.width", 96},         {"terrain.rocks", 3},
    {"terrain.traps", 3},    {"terrain.walls", 3},      {"water.samples", 32}};

void look_at(const WorldKind& kind, const World& world) {
  // The hash chooses among the ways of drawing, so that an input is always treated alike.
  const std::uint64_t choice = world.hash();
  SceneRequest request{.width = 400};
  if (!kind.colourings.empty())
    request.colouring = kind.colourings[choice % kind.colourings.size()];
  if (choice % 7 == 0) request.overlays = kind.overlays;
  for (const SpeciesSummary& species : world.inspector().species())
    request.chosen = {species.member.creature};
  const Scene scene = world.scene(request);

  std::vector<ObjectId> objects = request.chosen;
  for (const std::string& thing_kind : scene.kinds) {
    const std::vector<std::uint64_t> ids = scene.ids(thing_kind);
    if (!thing_kind.empty() && !ids.empty())
      objects.push_back({thing_kind, ids[choice % ids.size()]});
  }
  for (const ObjectLocation& location : world.inspector().locate(objects)) {
    std::ignore = world.inspector().inspect(location.object);
    std::ignore = world.inspector().describe(location.at);
  }
  std::ignore = world.statistics();
  std::ignore = world.inspector().born_after(0);
  std::ignore = world.ending();
  std::ignore = world.events();
}

void export_from(const WorldKind& kind, const World& world) {
  std::ostringstream out;
  const FamilyTree tree = family_tree(world, nullptr);
  write_newick(tree, out);
  write_phylogeny(tree, out);
  if (!tree.empty()) out << world.genealogy().genome_text(tree.back().id);
  for (const std::string& what : kind.exports) {
    try {
      world.write_export(what, out);
    } catch (const InputError&) {
      continue;  // As a garden does that has bred no champion.
    }
  }
}

}  // namespace

void demand(bool holds, std::string_view promise) {
  if (!holds) throw std::logic_error(fmt::format("it is not so that {}", promise));
}

void demand_accepted(std::string_view what, const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& refusal) {
    throw std::logic_error(fmt::format("{} is refused: {}", what, refusal.what()));
  }
}

Seeds built_in(std::string_view extension) {
  Seeds seeds;
  for (const Builtin& file : builtins()) {
    std::string name(file.path);
    std::ranges::replace(name, '/', '-');
    if (file.extension() == extension) seeds[name] = file.bytes;
  }
  return seeds;
}

bool shrink(Settings& settings) {
  bool has_shrunk = false;
  for (const std::string& key : settings.keys()) {
    auto limit = costly_keys.find(key);
    if (limit == costly_keys.end()) limit = costly_keys.find(key.substr(key.rfind('.') + 1));
    if (limit == costly_keys.end()) continue;
    const bool is_whole = std::holds_alternative<std::int64_t>(settings.value(key));
    const Value most = is_whole ? Value(limit->second) : Value(static_cast<double>(limit->second));
    if (is_whole ? settings.whole(key) <= limit->second
                 : settings.number(key) <= std::get<double>(most))
      continue;
    settings.set(key, most, settings.origin(key));
    has_shrunk = true;
  }
  return has_shrunk;
}

Scenario shrunk(Scenario scenario) {
  shrink(scenario.settings);
  for (auto& [list, entries] : scenario.lists) {
    for (Settings& entry : entries) shrink(entry);
  }
  return scenario;
}

void exercise(const WorldKind& kind, World& world, int steps) {
  // A step may mend or bury what was wrong, so it is looked at before as well as after.
  look_at(kind, world);
  export_from(kind, world);
  for (int step = 0; step < steps; ++step) world.step();
  look_at(kind, world);
}

void live_through(const Scenario& scenario, int steps) {
  const WorldKind& kind = find_kind(world_kinds(), scenario.world);
  const std::unique_ptr<World> world = kind.create(scenario, 1, one_thread);
  exercise(kind, *world, steps);
  MemoryState saved;
  world->save(saved);
  demand_accepted("the saved world", [&] {
    demand(kind.restore(scenario, saved, one_thread)->hash() == world->hash(),
           "a saved world comes back the same");
  });
}

}  // namespace biotope::fuzz
