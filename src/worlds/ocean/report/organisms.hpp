// A many-celled body as one thing. A cell that has no such links is an organism by itself.
#pragma once

#include "core/world/inspection.hpp"
#include "ocean/sea/part_fetcher.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The rows of the cells that are joined to this one by links made at birth, the eldest first.
std::vector<u32> body_around(const Sea& sea, const PartFetcher& fetch, u32 row);

std::vector<ObjectId> organism_around(const Sea& sea, const PartFetcher& fetch,
                                      const ObjectId& cell);

/// Nothing unless the cell is alive.
std::optional<Inspection> organism_inspection(const Sea& sea, const ObjectId& cell);

/// Nothing for a corpse that was placed.
std::optional<Death> death_in(const Sea& sea, u32 corpse);
/// Nothing for a living cell.
std::optional<Death> death_of_cell(const Sea& sea, const ObjectId& cell);

}  // namespace biotope::ocean
