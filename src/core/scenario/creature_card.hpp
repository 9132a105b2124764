// A card is a PNG picture of a creature, whose text chunks hold its genome.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/scenario/scenario.hpp"

namespace biotope {

struct CreatureCard {
  std::string world;
  std::string genome;
  std::string name{};
  std::string notes{};
  std::string origin{};  ///< Where it evolved, or when it was designed.
  std::string design{};  ///< The text that the genome was compiled from, if any.

  /// The genome, decoded as any text file is.
  [[nodiscard]] std::string genome_text() const;
};

inline bool is_a_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// Nothing for a picture that holds no genome. Throws `InputError` for a damaged one.
std::optional<CreatureCard> card_in(const Attachment& file);
/// The same, but it throws for both.
CreatureCard read_card(const Attachment& file);
/// `rgb` runs row by row from the top.
std::string encode_card(const CreatureCard& card, std::span<const std::uint8_t> rgb, int width);

/// The text of a file, or the genome of a card. Throws `InputError` for the card of another world.
std::string genome_in(const Attachment& file, std::string_view world);

}  // namespace biotope
