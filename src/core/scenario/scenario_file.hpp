#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/scenario.hpp"
#include "core/world/world.hpp"

namespace biotope {

/// The `Origin::file` of a value that came from an override.
inline constexpr std::string_view override_origin = "--set";

/// Reads a file, a built-in ("ocean/vents") or a world's default ("ocean"), and checks it against
/// the world's schema. Each override reads "sea.width=256" or "founders.1.count=50".
Scenario load_scenario(const std::string& name_or_path, std::span<const WorldKind> kinds,
                       const std::vector<std::string>& overrides = {});

/// The same from text. `origin` names it in errors, and paths are relative to its folder.
Scenario parse_scenario(std::string_view text, const std::string& origin,
                        std::span<const WorldKind> kinds,
                        const std::vector<std::string>& overrides = {});

/// A world's built-in scenarios, with its default first and its benchmarks last.
std::vector<Scenario> gallery_of(const WorldKind& kind);

/// Reads text that holds only list entries, hand edits and [files], as edits in the order written.
std::vector<Edit> parse_edits(std::string_view text, const WorldKind& kind,
                              const std::string& origin = "edits");

/// Text that `parse_edits` reads back as the same edit.
std::string print_edit(const Edit& edit);

/// A file that needs no other and reads back as the same scenario, with every key explained.
std::string print_scenario(const Scenario& scenario, const Schema& schema);

/// The kind called `name`, in any letter case. Throws `InputError` if there is none.
const WorldKind& find_kind(std::span<const WorldKind> kinds, std::string_view name,
                           const Origin& origin = {});

}  // namespace biotope
