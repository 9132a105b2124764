#include <algorithm>
#include <filesystem>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "lab/sweep/sweep_folder.hpp"

namespace biotope::sweep {
namespace {

bool is_a_file(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent);
}

/// A key that is left at its default has no line.
bool agrees_where_typed(const Settings& asked, const Settings& kept) {
  return std::ranges::all_of(asked.keys(), [&](const std::string& key) {
    const Origin& origin = asked.origin(key);
    const bool is_typed = origin.line > 0 && is_a_file(origin.file);
    return !is_typed || (kept.has(key) && kept.value(key) == asked.value(key));
  });
}

bool may_differ_only_by_version(const Scenario& asked, const Scenario& kept) {
  // A description that no built-in has any more may be one that was reworded.
  const bool is_another_built_in =
      asked.description != kept.description &&
      std::ranges::any_of(builtins(), [&](const Builtin& builtin) {
        return builtin.bytes.find('"' + kept.description + '"') != std::string_view::npos;
      });
  if (asked.world != kept.world || is_another_built_in ||
      !agrees_where_typed(asked.settings, kept.settings))
    return false;
  for (const auto& [list, entries] : asked.lists) {
    const std::vector<Settings>& kept_entries = kept.lists.at(list);
    for (std::size_t place = 0; place < entries.size(); ++place) {
      if (!agrees_where_typed(entries[place],
                              place < kept_entries.size() ? kept_entries[place] : Settings()))
        return false;
    }
  }
  return std::ranges::all_of(asked.files, [&](const auto& file) {
    const auto same = kept.files.find(file.first);
    return !is_a_file(file.second.origin) ||
           (same != kept.files.end() && same->second.bytes == file.second.bytes);
  });
}

}  // namespace

std::optional<std::string> stored_scenario_in_place_of(const Scenario& asked,
                                                       const std::string& folder,
                                                       std::span<const WorldKind> kinds,
                                                       RunListener& listener) {
  const WorldKind& kind = find_kind(kinds, asked.world);
  std::string path = std::filesystem::path(folder) / "scenario.toml";
  if (!SweepFolder::has_other_rules(folder, kind) || !is_a_file(path)) return std::nullopt;
  const Scenario kept = load_scenario(path, kinds);
  if (!may_differ_only_by_version(asked, kept) ||
      print_scenario(asked, kind.schema) == print_scenario(kept, kind.schema))
    return std::nullopt;
  listener.warn(
      fmt::format("in this version, {} with these options is not quite the scenario that the sweep "
                  "began with. All its runs use {} instead.",
                  asked.name, path));
  return path;
}

}  // namespace biotope::sweep
