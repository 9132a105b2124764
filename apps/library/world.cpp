#include <algorithm>
#include <biotope/world.hpp>
#include <filesystem>
#include <limits>
#include <sstream>

#include "core/scenario_file.hpp"
#include "crossing.hpp"
#include "csv_table.hpp"
#include "lab/exports.hpp"
#include "lab/stepping.hpp"
#include "lab/worlds.hpp"
#include "model_world.hpp"
#include "render/picture.hpp"

namespace biotope::api {
namespace {

using library::for_the_user;

Engine engine_of(const Options& options) {
  const auto checked = [](const biotope::Parameter& parameter, const biotope::Value& value) {
    return checked_value(parameter, value, parameter.key, {});
  };
  checked(biotope::Parameter::whole("threads", 0, 0, 1024, "", ""), std::int64_t{options.threads});
  const auto backends = biotope::Parameter::choice("backend", Engine::backends(), "");
  return {std::get<std::string>(checked(backends, options.backend)), options.threads};
}

LoadedWorld started(const Scenario& scenario, const Options& options) {
  return start_world(world_kinds(), scenario, options.seed.value_or(1), engine_of(options));
}

const biotope::Parameter& parameter_of(const WorldKind& kind, std::string_view key) {
  const std::string wanted = lower_case(key);
  std::vector<std::string> known;
  for (const biotope::Parameter& parameter : kind.schema.parameters) {
    if (parameter.key == wanted) return parameter;
    known.push_back(parameter.key);
  }
  throw InputError(
      fmt::format("the {} has no key '{}'.{}", kind.name, excerpt(key), suggestion(wanted, known)));
}

/// A snapshot of the user's own may be replaced. One of a run is part of that run's record.
void require_room_for_a_snapshot(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  const RunPaths run{folder.parent_path()};
  std::error_code ignored;
  if (std::filesystem::equivalent(folder, run.snapshot_folder(), ignored) &&
      std::filesystem::exists(run.log(), ignored)) {
    throw biotope::InputError({path}, "lies among a run's snapshots, which only that run writes.");
  }
  if (!Snapshot::is_one(path)) refuse_to_overwrite_a_run(path);
}

}  // namespace

struct World::Inside final : Watcher {
  explicit Inside(LoadedWorld world = {}) : loaded(std::move(world)) {}
  void warn(const std::string& message) override { warnings.push_back(message); }

  [[nodiscard]] biotope::World& world() const { return *loaded.world; }
  [[nodiscard]] const WorldKind& kind() const { return *loaded.kind; }
  /// Null for a built-in world.
  [[nodiscard]] const library::ModelWorld* model() const {
    return dynamic_cast<const library::ModelWorld*>(loaded.world.get());
  }
  void apply(const Edit& edit) {
    world().apply(edit);
    ++loaded.edits;
  }

  LoadedWorld loaded;
  std::vector<std::string> warnings;
};

World::World(std::unique_ptr<Inside> inside) : inside_(std::move(inside)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World World::load(const std::string& scenario, const Options& options) {
  return for_the_user([&] {
    if (can_only_be_a_saved_world(scenario, world_kinds()))
      throw biotope::InputError({scenario}, "is a saved world. Use 'open' for it, not 'load'.");
    const Scenario read = load_scenario(scenario, world_kinds(), options.overrides);
    return World(std::make_unique<Inside>(started(read, options)));
  });
}

World World::parse(std::string_view toml, const Options& options) {
  return for_the_user([&] {
    const Scenario read = parse_scenario(toml, "scenario", world_kinds(), options.overrides);
    return World(std::make_unique<Inside>(started(read, options)));
  });
}

World World::open(const std::string& saved, const Options& options) {
  if (options.seed) throw InputError("a saved world has its own seed, and takes no other.");
  return for_the_user([&] {
    auto inside = std::make_unique<Inside>();
    inside->loaded = restore_world(world_kinds(), open_saved(saved, *inside), engine_of(options),
                                   *inside, options.overrides);
    return World(std::move(inside));
  });
}

std::string World::kind() const { return inside_->kind().name; }
std::uint64_t World::seed() const { return inside_->loaded.identity.seed; }
std::uint64_t World::planned_steps() const { return inside_->loaded.planned_steps; }
std::vector<std::string> World::warnings() const { return inside_->warnings; }

std::uint64_t World::step(std::uint64_t count) {
  return for_the_user([&] {
    biotope::World& world = inside_->world();
    const std::uint64_t first = world.step_count();
    const auto taken = [&] { return world.step_count() - first; };
    while (taken() < count && !world.ending())
      world.advance(std::min<std::uint64_t>(count - taken(), steps_between_prunings));
    return taken();
  });
}

std::uint64_t World::step_count() const { return inside_->world().step_count(); }
std::optional<std::string> World::ending() const { return inside_->world().ending(); }
std::string World::hash() const { return fmt::format("{:016x}", inside_->world().hash()); }

std::vector<Statistic> World::statistics() const {
  std::vector<Statistic> all;
  for (const auto& [name, value] : inside_->world().statistics())
    all.push_back({name, library::outward(value)});
  return all;
}

double World::statistic(std::string_view name) const {
  std::vector<std::string> known;
  for (const auto& [found, value] : inside_->world().statistics()) {
    known.push_back(found);
    if (found != name) continue;
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? *number : std::numeric_limits<double>::quiet_NaN();
  }
  throw library::unknown("statistic", name, known);
}

std::vector<std::string> World::table_names() const {
  if (inside_->model() != nullptr) return inside_->kind().exports;
  std::vector<std::string> names;
  for (const TableExport& table : inside_->kind().tables) names.emplace_back(table.name);
  return names;
}

Table World::table(std::string_view name) const {
  for (const TableExport& types : inside_->kind().tables) {
    if (types.name == name) return library::read_csv(exported(name), types);
  }
  const std::vector<std::string> known = table_names();
  if (std::ranges::count(known, name) == 0) throw library::unknown("table", name, known);
  return std::move(inside_->model()->tables().at(std::string(name)));
}

std::string World::exported(std::string_view name) const {
  std::vector<std::string> known = exports_of(inside_->kind());
  if (!inside_->kind().genome_extension.empty()) std::erase(known, "genomes");  // It is a folder.
  if (std::ranges::count(known, name) == 0) throw library::unknown("export", name, known);
  std::ostringstream out;
  out.imbue(std::locale::classic());
  for_the_user([&] {
    write_export(inside_->loaded, {"", std::string(name), "", ""}, nullptr, out);
  });
  return std::move(out).str();
}

Value World::get(std::string_view key) const {
  const std::string& declared = parameter_of(inside_->kind(), key).key;
  const Settings* settings = inside_->world().settings();
  if (settings == nullptr) throw InputError(fmt::format("the {} keeps no keys.", kind()));
  return library::outward(settings->value(declared));
}

void World::set(std::string_view key, const Value& value) {
  const biotope::Parameter& parameter = parameter_of(inside_->kind(), key);
  if (parameter.is_fixed) {
    throw InputError(fmt::format(
        "'{}' shaped the world at step 0, so it cannot change now. Give it as an override.",
        parameter.key));
  }
  for_the_user([&] {
    Edit change{std::string(parameter_edit), {}, {}};
    change.values.set(parameter.key,
                      checked_value(parameter, library::inward(value), parameter.key, {}));
    inside_->apply(change);
  });
}

void World::edit(std::string_view toml) {
  for_the_user([&] {
    for (const Edit& entry : parse_edits(toml, inside_->kind(), "edit")) inside_->apply(entry);
  });
}

void World::save(const std::string& path) const {
  for_the_user([&] {
    require_room_for_a_snapshot(path);
    write_snapshot(path, inside_->loaded.identity, inside_->world(), inside_->loaded.edits);
  });
}

Picture World::picture(int width, int height) const {
  return for_the_user([&] {
    const SceneRequest request{std::nullopt, width, height};
    check_request(request);
    biotope::Picture taken = take_picture(inside_->world().scene(request));
    return Picture{taken.width, taken.height, std::move(taken.rgb)};
  });
}

void World::save_picture(const std::string& path, int width, int height) const {
  for_the_user([&] {
    refuse_to_overwrite_a_run(path);
    biotope::save_picture(inside_->world(), path, width, height);
  });
}

}  // namespace biotope::api
