#include "lab/loading/view_target.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/parameters/value_parsing.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "lab/exports/exports.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/portraits/cards.hpp"
#include "lab/watching/releasing.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

/// A larger file is not tried as a genome unless its name says that it is one.
constexpr std::uintmax_t largest_unnamed_genome = 1 << 20;

/// For each world, a scenario that shows the genome or the script whose quoted name is at FILE.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> demo_scenarios = {
    {{"ocean", R"(base = "ocean/arena"
founders = [{ genome = FILE, count = 30, energy = 3000 }])"},
     {"garden", R"(world = "garden"
ground.size = 60
founders = [{ genome = FILE, at = [0, 0] }])"},
     {"herd", R"(base = "herd/script"
behaviours = [{ name = "script", script = FILE }]
species = [
  { name = "scripted", behaviours = "script 3, avoid, straight 0.3", speed = 0.6, sight = 16, frame = 330 },
  { name = "sheep", colour = "#d9d2c3", behaviours = "random, avoid 2", size = 0.9, speed = 0.1 },
]
founders = [{ species = "scripted", count = 24 }, { species = "sheep", count = 12 }]
place.target = [{ at = [80, 50] }])"}}};

bool is_on_disk(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_a_file(const std::string& path) { return is_on_disk(path) && !is_folder(path); }

fs::path folder_above(const fs::path& path) {
  const fs::path above = (path / "..").lexically_normal();
  return above.has_filename() ? above : above.parent_path();
}

bool is_a_sweep(const fs::path& folder) { return is_on_disk(folder / "sweep.json"); }

bool is_a_run(const fs::path& folder) { return is_folder(RunPaths{folder}.snapshot_folder()); }

/// The run or the sweep that wrote a file or a folder within it. A scenario or a snapshot there
/// stands for itself.
std::optional<ViewTarget> enclosing_run_or_sweep(const fs::path& part) {
  const fs::path folder = folder_above(part);
  const std::string name = fs::absolute(part / "").lexically_normal().parent_path().filename();
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
  };
  if (is_a_run(folder) &&
      (name.starts_with("run.sqlite") || is_one_of({"snapshots", "final.png", "report.html"})))
    return ViewTarget{ViewTargetType::saved, folder};
  if (is_a_sweep(folder) &&
      is_one_of({"sweep.json", "results.csv", "means.csv", "report.html", "runs"}))
    return ViewTarget{ViewTargetType::sweep, folder};
  if (is_folder(part) && is_a_sweep(folder_above(folder)) && is_on_disk(part / "scenario.toml"))
    return ViewTarget{ViewTargetType::sweep, folder_above(folder)};
  // A sweep keeps the summary of each run beside that run.
  if (name.starts_with("seed-") && name.ends_with(".json") && is_a_run(folder / part.stem()))
    return ViewTarget{ViewTargetType::saved, folder / part.stem()};
  return std::nullopt;
}

std::optional<ViewTarget> code_named(const std::string& name, std::span<const WorldKind> kinds) {
  const std::string lowered = lower_case(name);
  for (const WorldKind& kind : kinds) {
    if (kind.names_a_genome(name)) return ViewTarget{ViewTargetType::genome, name, &kind};
    for (const auto& [type, extension] :
         {std::pair(ViewTargetType::genome, kind.genome_extension),
          std::pair(ViewTargetType::script, kind.script_extension)}) {
      if (extension.empty()) continue;
      // Notepad adds ".txt" unasked.
      if (lowered.ends_with(extension) || lowered.ends_with(extension + ".txt") ||
          (!is_a_file(name) && find_builtin(kind.name, name, extension) != nullptr &&
           find_builtin(kind.name, name, scenario_extension) == nullptr))
        return ViewTarget{type, name, &kind};
    }
  }
  return std::nullopt;
}

/// An exported genome has whatever name its user gave it.
std::optional<ViewTarget> unnamed_genome(const std::string& path,
                                         std::span<const WorldKind> kinds) {
  for (const WorldKind& kind : kinds) {
    try {
      if (!kind.check_genome) continue;
      kind.check_genome({path, read_text_file(path, largest_unnamed_genome)});
      return ViewTarget{ViewTargetType::genome, path, &kind};
    } catch (const InputError&) {
      continue;
    }
  }
  return std::nullopt;
}

bool holds_genomes(const std::string& folder, std::span<const WorldKind> kinds) {
  std::error_code ignored;
  const fs::directory_iterator first(folder, ignored);
  return first != fs::directory_iterator() &&
         code_named(first->path(), kinds).value_or(ViewTarget()).type == ViewTargetType::genome;
}

}  // namespace

ViewTarget ViewTarget::named(const std::string& name, std::span<const WorldKind> kinds) {
  if (is_saved_world(name)) return {ViewTargetType::saved, name};
  if (is_a_sweep(name)) return {ViewTargetType::sweep, name};
  if (const auto whole = is_on_disk(name) ? enclosing_run_or_sweep(name) : std::nullopt)
    return *whole;
  if (is_folder(name) && !is_built_in(name, kinds)) {
    if (holds_genomes(name, kinds))
      throw InputError({name}, "is a folder of genomes. Open one of them.");
    throw InputError({name}, "is a folder, but neither a run nor a sweep.");
  }
  if (is_a_png_file(name)) {
    const WorldKind& kind = find_kind(kinds, read_card({name, read_file(name)}).world, {name});
    if (!kind.check_genome) throw InputError({name}, "is the card of a world that has no genomes.");
    return {ViewTargetType::genome, name, &kind};
  }
  if (const auto code = code_named(name, kinds)) return *code;
  if (std::error_code ignored; fs::is_regular_file(name, ignored)) {
    if (const auto genome = unnamed_genome(name, kinds)) return *genome;
    if (const std::optional<std::string> type = type_of_export(name)) {
      throw InputError({name}, fmt::format("is {}. The window opens scenarios, genomes, scripts, "
                                           "snapshots, run folders and sweeps.",
                                           *type));
    }
  }
  return {ViewTargetType::scenario, name};
}

Scenario ViewTarget::scenario(std::span<const WorldKind> kinds,
                              const std::vector<std::string>& overrides) const {
  if (type == ViewTargetType::scenario) return load_scenario(name, kinds, overrides);
  // So that a fault is told as the file's own, and not as one of the scenario around it.
  const Attachment file{name, text()};
  if (type == ViewTargetType::genome) kind->check_genome(file);
  std::string toml(std::ranges::find(demo_scenarios, kind->name, [](const auto& it) {
                     return it.first;
                   })->second);
  toml.replace(toml.find("FILE"), 4, to_toml(fs::path(name).filename().string()));
  Scenario demo = parse_scenario(toml, name, kinds, overrides);
  if (type != ViewTargetType::genome || !kind->takes_designs) return demo;
  for (Settings& founders : demo.lists.at(std::string(founders_list))) {
    if (founders.has("genome") && !founders.has("fed_for"))
      FounderFeeder().feed(founders, demo.files, *kind, demo);
  }
  return demo;
}

std::string ViewTarget::text() const {
  const std::string& extension =
      type == ViewTargetType::genome ? kind->genome_extension : kind->script_extension;
  const Builtin* builtin = is_a_file(name) ? nullptr : find_builtin(kind->name, name, extension);
  return builtin != nullptr ? std::string(builtin->bytes) : read_genome_file(name, *kind);
}

}  // namespace biotope
