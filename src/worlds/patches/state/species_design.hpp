// What a species is made of, and how auto-evo may alter it.
#pragma once

#include "core/maths/random_stream.hpp"
#include "patches/state/catalogue.hpp"

namespace biotope::patches {

inline constexpr int code_bits = 8;
inline constexpr int most_organelles = 200;

struct Design {
  std::array<std::uint8_t, most_organelle_kinds> counts{};
  std::uint8_t code = 0;        ///< What others' agents must match.
  std::uint8_t agent_code = 0;  ///< What its own agents are made for.

  [[nodiscard]] int size() const;
  [[nodiscard]] int count_of(Ability ability, const PatchCatalogue& catalogue) const;
  bool operator==(const Design&) const = default;
};

/// From 0 for twins to about 1 for those with no organelle in common.
double distance(const Design& one, const Design& other);
/// The share of the bits of its agent's code that match the victim's own.
double match(const Design& attacker, const Design& victim);

/// As in "2 chloroplast, 1 flagellum".
std::string organelles_text(const Design& design, const PatchCatalogue& catalogue);
/// `design` with those of the keys `organelles`, `code` and `agent_code` that are given.
Design read_design(const Settings& entry, const PatchCatalogue& catalogue, Design design);

/// Saved by number.
enum class AlterationKind : std::uint8_t { none, add, remove, swap, agent_code, own_code };

struct Alteration {
  AlterationKind kind = AlterationKind::none;
  std::uint8_t from = 0;  ///< An organelle, or a code.
  std::uint8_t to = 0;

  [[nodiscard]] Design applied_to(Design design) const;
  [[nodiscard]] std::string text(const PatchCatalogue& catalogue) const;
};

/// One of that kind. What cannot be done, such as taking the last organelle, becomes a swap.
Alteration draw_alteration(AlterationKind kind, const Design& design,
                           const PatchCatalogue& catalogue, RandomStream& random);

}  // namespace biotope::patches
