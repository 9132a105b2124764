#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/parameters.hpp"

namespace biotope {

/// Something in a world that can be pointed at, as a `Disc` or `Block` of its scene names it.
struct Thing {
  std::string kind;  ///< One of `Scene::kinds`.
  std::uint64_t id = 0;
  auto operator<=>(const Thing&) const = default;
};

/// Where a thing is now. Its kind may have changed since it was named, as a cell's does in death.
struct Sighting {
  Thing thing;
  Point at;  ///< In three dimensions, its x and z.
  double radius = 0;
  double height = 0;  ///< In three dimensions, its y.
};

struct Birth {
  Thing child;
  std::uint64_t parent = 0;
};

// The `Edit::list` of what can be done to chosen things, in a world that declares it.
inline constexpr std::string_view move_edit = "move";
inline constexpr std::string_view copy_edit = "copy";
inline constexpr std::string_view remove_edit = "remove";
inline constexpr std::string_view switch_edit = "switch";

void declare_thing_edits(Schema& schema);

/// The `things` of those edits, as in "cell 12, hot bubble 40".
std::string things_text(std::span<const Thing> things);
/// Throws `InputError`.
std::vector<Thing> parse_things(std::string_view text, const Origin& origin);

}  // namespace biotope
