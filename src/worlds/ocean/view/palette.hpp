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

/// By how much light reaches it. Even at the surface it is darker than any cell.
inline constexpr std::array<Field::Stop, 6> water = {{{0.0F, Colour::hex(0x02060F)},
                                                      {0.25F, Colour::hex(0x06142B)},
                                                      {0.55F, Colour::hex(0x082444)},
                                                      {0.8F, Colour::hex(0x093456)},
                                                      {0.94F, Colour::hex(0x0B4264)},
                                                      {1.0F, Colour::hex(0x104C6C)}}};
inline constexpr std::array regions = {Colour::hex(0x3DDC97), Colour::hex(0xFF8A4C),
                                       Colour::hex(0xE8E8FF), Colour::hex(0xF5D547),
                                       Colour::hex(0xF078C8), Colour::hex(0x58B8FF)};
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
