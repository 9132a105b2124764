#pragma once

#include <optional>

#include "core/scenario/creature_card.hpp"
#include "core/world/world.hpp"

namespace biotope {

inline constexpr int card_side = 512;

/// Whether the file begins as a PNG does.
bool is_a_png_file(const std::string& path);
/// A file's text, or the genome of a card.
std::string read_genome_file(const std::string& path, const WorldKind& kind);

/// Fills in the name and the notes that the card lacks, and returns its picture.
Scene card_picture(CreatureCard& card, Portrait portrait);
/// Throws `NoOpenGl` if this machine cannot draw.
void save_card(CreatureCard card, Portrait portrait, const std::string& path);

/// As in "From ocean/origins with seed 1, where it arose at step 300".
std::string origin_in(const std::string& scenario, std::uint64_t seed, std::uint64_t step);

}  // namespace biotope
