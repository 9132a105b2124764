#pragma once

#include <array>

#include "core/scene/founder_colours.hpp"
#include "ocean/view/scene_content.hpp"

namespace biotope::ocean::palette {

constexpr Colour current = Colour::hex(0x8FCDEB);
constexpr Colour vent = Colour::hex(0xB455F5);
constexpr Colour hot_bubble = Colour::hex(0xC97BFF);
constexpr Colour bubble = Colour::hex(0xC4ECFF);
constexpr Colour corpse = Colour::hex(0xEDE6D6);
constexpr Colour stone = Colour::hex(0x8C8A86);
constexpr Colour neutral = Colour::hex(0x6F7783);

constexpr std::array families = founder_colours;
/// In the order of `Diet`: unknown, bubbles, corpses and prey.
inline constexpr std::array diets = {neutral, families[0], families[2], families[3]};

/// The colours of a species. A founder's species is plain; its descendants have a spot.
struct SpeciesColours {
  Colour body;
  Colour spot;
};
SpeciesColours colours_of(const SceneContent::SpeciesLook& species);

/// From 0 to 1: blue through green to yellow, ever lighter.
Colour amount(float share);
/// From -1 to 1: blue through grey to orange, lighter towards either end.
Colour hormone(float share);
/// Across the unit square: from blue to orange along x, and lighter along y. Those are the two
/// differences that red-green colour blindness leaves.
Colour kinship(Point2f at);
/// Where in that square a family begins: the corners first, and later families between them.
Point2f founder_spot(std::uint32_t rank);

}  // namespace biotope::ocean::palette
