#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/parameters/parameters.hpp"

namespace biotope {

/// An object in a world that can be pointed at, as a `Disc` or `Block` of its scene names it.
struct ObjectId {
  std::string kind;  ///< One of `Scene::kinds`.
  std::uint64_t id = 0;
  auto operator<=>(const ObjectId&) const = default;
};

/// Where an object is now. Its kind may have changed since it was named, as a cell's does in death.
struct ObjectLocation {
  ObjectId object;
  Point at;  ///< In three dimensions, its x and z.
  double radius = 0;
  double height = 0;  ///< In three dimensions, its y.
};

struct Birth {
  ObjectId child;
  std::uint64_t parent = 0;
};

// The `Edit::list` of what can be done to chosen objects, in a world that declares it.
inline constexpr std::string_view move_edit = "move";
inline constexpr std::string_view copy_edit = "copy";
inline constexpr std::string_view remove_edit = "remove";
inline constexpr std::string_view switch_edit = "switch";

void declare_object_edits(Schema& schema);

/// The key "things" of those edits, as in "cell 12, hot bubble 40".
std::string objects_text(std::span<const ObjectId> objects);
/// Throws `InputError`.
std::vector<ObjectId> parse_objects(std::string_view text, const Origin& origin);

}  // namespace biotope
