#pragma once

#include <array>

#include "core/founder_colours.hpp"
#include "ocean/view/portrait.hpp"

namespace biotope::ocean::palette {

constexpr Colour abyss = Colour::hex(0x030812);
constexpr Colour current = Colour::hex(0x8FCDEB);
constexpr Colour vent = Colour::hex(0xB455F5);
constexpr Colour hot_bubble = Colour::hex(0xC97BFF);
constexpr Colour bubble = Colour::hex(0xC4ECFF);
constexpr Colour corpse = Colour::hex(0xEDE6D6);
constexpr Colour stone = Colour::hex(0x8C8A86);
constexpr Colour neutral = Colour::hex(0x6F7783);
constexpr Colour white = Colour::hex(0xFFFFFF);

constexpr std::array families = founder_colours;
/// In the order of `Diet`: unknown, bubbles, corpses and prey.
inline constexpr std::array diets = {neutral, families[0], families[2], families[3]};

/// The colours of a species. A founder's species is plain; its descendants wear a spot.
struct Livery {
  Colour body;
  Colour spot;
};
Livery livery_of(const Portrait::Species& species);

/// From 0 to 1: blue through green to yellow, ever lighter.
Colour amount(float share);
/// From -1 to 1: blue through grey to orange, lighter towards either end.
Colour hormone(float share);
/// Across the unit square: from blue to orange along x, and lighter along y. Those are the two
/// differences that red-green colour blindness leaves.
Colour kinship(Spot at);
/// Where in that square a family begins: the corners first, and later families between them.
Spot founder_spot(std::uint32_t rank);

/// The dot that stands for an organelle inside a cell; transparent if it shows on the outside.
Colour organelle(OrganelleType type);

}  // namespace biotope::ocean::palette
