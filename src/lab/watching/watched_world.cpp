#include "lab/watching/watched_world.hpp"

#include "core/scenario/file_finder.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/state/saved_texts.hpp"

namespace biotope {
namespace {

/// Windows' separator too, since a scenario may have been typed there.
std::string bare_name(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

/// Passes a world's columns on. One whose name ends in ".origin" lists paths, and loses the
/// folders.
class PathTrimmer final : public StateWriter {
 public:
  explicit PathTrimmer(StateWriter& next) : next_(next) {}

  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role role) override {
    if (role != Role::record || type != ColumnType::u8 || !name.ends_with(".origin"))
      return next_.put_bytes(name, type, bytes, role);
    MemoryState column;
    column.put_bytes(name, type, bytes, role);
    std::vector<std::string> paths = unpacked(column, name);
    std::ranges::transform(paths, paths.begin(), bare_name);
    put_texts(next_, name, paths, role);
  }

 private:
  StateWriter& next_;
};

/// With each file that it carries under its bare name.
std::string text_without_folders(const Scenario& scenario, const Schema& schema) {
  Scenario bare = scenario;
  bare.files.clear();
  const auto rename = [&](Settings& values, const std::vector<Parameter>& parameters) {
    for (const Parameter& parameter : parameters) {
      if (parameter.type != ValueType::file || !values.has(parameter.key)) continue;
      const std::string name = values.text(parameter.key);
      values.set(parameter.key, attach(bare.files, bare_name(name), scenario.files.at(name)));
    }
  };
  rename(bare.settings, schema.parameters);
  rename(bare.settings, {Parameter::file(start_key, start_extension, "")});
  for (const ListSchema& list : schema.lists) {
    for (Settings& entry : bare.lists.at(list.key)) rename(entry, list.fields);
  }
  return print_scenario(bare, schema);
}

}  // namespace

WatchedWorld WatchedWorld::start(std::span<const WorldKind> kinds, const Scenario& scenario,
                                 std::uint64_t seed) {
  LoadedWorld loaded = start_world(kinds, scenario, seed, {});
  RunHistory history = RunHistory::of(*loaded.world, *loaded.kind);
  return {std::move(loaded), std::move(history)};
}

WatchedWorld WatchedWorld::open(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                                RunListener& listener) {
  LoadedWorld loaded = restore_world(kinds, snapshot, {}, listener);
  RunHistory history = RunHistory::carried_by(snapshot, *loaded.world, *loaded.kind);
  return {std::move(loaded), std::move(history)};
}

WatchedWorld::WatchedWorld(LoadedWorld loaded, RunHistory history)
    : loaded_(std::move(loaded)), scenario_(loaded_.scenario()), history_(std::move(history)) {
  record_step();
}

void WatchedWorld::record_step() {
  history_.statistics.observe(world());
  Chronicler& chronicler = history_.chronicler;
  if (!chronicler.is_due(world().step_count())) return;
  for (ChronicleEntry& entry :
       chronicler.take(chronicler.abridged(world().census()), world().chronicle_terms()))
    history_.chronicle.push_back(std::move(entry));
}

void WatchedWorld::step() {
  loaded_.world->step();
  record_step();
  if (tracker_) tracker_->observe(world());
}

void WatchedWorld::edit(const Edit& edit) {
  loaded_.world->apply(as_logged(edit, kind()));
  ++loaded_.edits;
  if (tracker_) tracker_->observe(world());
}

void WatchedWorld::track(const std::optional<ObjectId>& part, bool is_whole) {
  tracker_.reset();
  if (part) tracker_.emplace(*part, is_whole, world());
}

void write_with_history(std::ostream& out, const LoadedWorld& loaded, const RunHistory& history) {
  RunIdentity identity = loaded.identity;
  identity.scenario_name = without_folders(identity.scenario_name);
  const Scenario scenario = loaded.scenario();
  if (std::ranges::any_of(scenario.files,
                          [](const auto& file) { return bare_name(file.first) != file.first; }))
    identity.scenario_text = text_without_folders(scenario, loaded.kind->schema);
  write_snapshot(out, identity, loaded.now(), [&](StateWriter& writer) {
    PathTrimmer trimmer(writer);
    loaded.world->save(trimmer);
    history.save(writer);
  });
}

}  // namespace biotope
