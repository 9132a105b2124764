#pragma once

#include "core/chronicle/census.hpp"
#include "ocean/sea/part_fetcher.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The living species, with what their cells are seen to do. A species' id is its tag.
Census census_of_the_living(const Sea& sea, const PartFetcher& fetch);

/// Gives each species its recent deaths, and adds those that have lately died out.
void add_deaths(const Sea& sea, Census& census);

}  // namespace biotope::ocean
