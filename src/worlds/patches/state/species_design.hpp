// What a species is made of, and how auto-evo may alter it.
#pragma once

#include "core/maths/random_stream.hpp"
#include "patches/state/catalogue.hpp"

namespace biotope::patches {

inline constexpr int code_bits = 8;
inline constexpr int most_organelles = 200;

struct SpeciesDesign {
  std::array<std::uint8_t, most_organelle_kinds> counts{};
  std::uint8_t code = 0;        ///< What others' agents must match.
  std::uint8_t agent_code = 0;  ///< What its own agents are made for.

  [[nodiscard]] int size() const;
  [[nodiscard]] int count_of(Ability ability, const PatchCatalogue& catalogue) const;
  bool operator==(const SpeciesDesign&) const = default;
};

/// From 0 for twins to about 1 for those with no organelle in common.
double distance(const SpeciesDesign& one, const SpeciesDesign& other);
/// The share of the bits of its agent's code that match the victim's own.
double match(const SpeciesDesign& attacker, const SpeciesDesign& victim);

/// As in "2 chloroplast, 1 flagellum".
std::string organelles_text(const SpeciesDesign& design, const PatchCatalogue& catalogue);
/// `design` with those of the keys `organelles`, `code` and `agent_code` that are given.
SpeciesDesign read_design(const Settings& entry, const PatchCatalogue& catalogue,
                          SpeciesDesign design);

/// Saved by number.
enum class AlterationKind : std::uint8_t { none, add, remove, swap, agent_code, own_code };

struct Alteration {
  AlterationKind kind = AlterationKind::none;
  std::uint8_t from = 0;  ///< An organelle, or a code.
  std::uint8_t to = 0;

  [[nodiscard]] SpeciesDesign applied_to(SpeciesDesign design) const;
  [[nodiscard]] std::string text(const PatchCatalogue& catalogue) const;
};

/// One of that kind. What cannot be done, such as taking the last organelle, becomes a swap.
Alteration draw_alteration(AlterationKind kind, const SpeciesDesign& design,
                           const PatchCatalogue& catalogue, RandomStream& random);

}  // namespace biotope::patches
