#pragma once

#include <array>

#include "core/scene/scene.hpp"

namespace biotope {

/// In order of release, for pictures and plots alike. Any two stay far apart, and far from
/// off-white, with each kind of colour blindness.
inline constexpr std::array<Colour, 6> founder_colours = {
    Colour::hex(0xFFD338), Colour::hex(0x7CC86C), Colour::hex(0x14D2DC),
    Colour::hex(0xF14F19), Colour::hex(0xE1608A), Colour::hex(0x4080FF)};

/// Those colours, then darker, then paler, and round again.
inline Colour colour_of_species(std::size_t species) {
  const std::size_t round = species / founder_colours.size() % 3;
  return founder_colours[species % founder_colours.size()].towards(
      Colour::hex(round == 1 ? 0 : 0xFFFFFF), round == 0 ? 0 : 0.4);
}

}  // namespace biotope
