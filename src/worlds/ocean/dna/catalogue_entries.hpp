// One entry of a catalogue at a time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "ocean/dna/catalogue.hpp"

namespace biotope::ocean {

/// Applies one entry of [[organelles]] and returns its index. On an `InputError` the catalogue is
/// unchanged.
std::size_t amend(Catalogue& catalogue, const Settings& given);

/// One such as a random catalogue holds. ORGANELLE_NONE draws the type too.
Organelle draw_organelle(u32 type, std::uint64_t seed);

}  // namespace biotope::ocean
