#pragma once

#include <string>

#include "core/scenario.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Appends an entry with its list's defaults.
Settings& add_entry(Scenario& scenario, const std::string& list);

/// Carries a file under a name that no other has, and returns that name.
std::string add_file(Scenario& scenario, const std::string& stem, const std::string& extension,
                     std::string bytes);

/// A place as `at` takes it: inside the sea.
Point written_place(const Sea& sea, Place place);

/// The cells as founders, and the stones and food.
void write_bodies(Scenario& scenario, const Sea& sea);

}  // namespace biotope::ocean
