// What the parts of a design do, in words, from the planet's own catalogue and laws.
#pragma once

#include "patches/state/planet.hpp"

namespace biotope::patches {

/// `kind` is its place in the catalogue.
std::string organelle_help(const Planet& planet, std::size_t kind);
/// What a whole design pays, and how it spends its turns.
std::string design_help(const Planet& planet, const SpeciesDesign& design);

}  // namespace biotope::patches
