#pragma once

#include <string>
#include <vector>

#include "core/world/genealogy.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

enum class Diet { unknown, bubbles, corpses, prey };
inline constexpr std::size_t diet_count = 4;

/// By handle: where a genome's carriers got most of their food. One whose carriers have not eaten
/// yet counts as its parent does.
std::vector<Diet> diets_of(const GenomePool& genomes);
Diet diet_of(const GenomePool& genomes, u32 handle);
/// Empty if it is unknown.
const char* diet_name(Diet diet);

FamilyTree ancestry_of(const Sea& sea);
/// What `outline_of` would leave of that.
FamilyTree outline_of_ancestry(const Sea& sea, std::span<const u64> watched);

/// Empty for an id that the sea does not know.
std::string genome_text_of(const Sea& sea, u64 id);

}  // namespace biotope::ocean
