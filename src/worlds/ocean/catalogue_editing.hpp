// What a program needs to show an ocean's catalogue and to write edits of it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/parameters/parameters.hpp"
#include "ocean/catalogue/catalogue.hpp"

namespace biotope {
class World;
}  // namespace biotope

namespace biotope::ocean {

/// Throws `std::bad_cast` if the world is no ocean.
const Catalogue& catalogue_of(const World& world);

/// An entry of [[organelles]] that gives this organelle: its name, its type, and the keys that the
/// type uses.
Settings organelle_entry(const std::string& name, const Organelle& organelle);

/// The keys that a type uses, with its own defaults and choices. Throws `InputError` for a name
/// that is no type's.
std::vector<Parameter> organelle_fields(std::string_view type);

/// An entry whose costs follow from its power, as in a random catalogue. With no type, of any.
Settings random_organelle_entry(const std::string& name, std::string_view type, std::uint64_t seed);

}  // namespace biotope::ocean
