#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/world/object_id.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// A object of this kind is known by its vent's number. All others are known by a body's id.
inline constexpr std::string_view vent_kind = "vent";

/// As a scene names it.
std::string_view kind_of(i32 tag);

/// For each object its row, or NO_HANDLE if it is gone or is no body. One pass finds them all.
std::vector<u32> rows_holding(const Bodies& bodies, std::span<const ObjectId> objects);

/// Null unless the object is a vent that is still there.
const Vent* vent_named(const Sea& sea, const ObjectId& object);

/// Where the bubbles of a vent start, at this distance from its middle.
Place vent_mouth(const Sea& sea, const Vent& vent, double across = 0);

std::vector<ObjectLocation> locations_of(const Sea& sea, std::span<const ObjectId> objects);

std::vector<Birth> cells_born_after(const Sea& sea, u64 id);

}  // namespace biotope::ocean
