#include "ocean/view/palette.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/maths/random_key.hpp"

namespace biotope::ocean::palette {

namespace {

/// Any hue but the red of jaws and the purple of vents.
SpeciesColours free_colours(Dice& dice) {
  const Colour hue = along(
      {Colour::hex(0xFFA23E), Colour::hex(0xF5E04A), Colour::hex(0x7BE04F), Colour::hex(0x2FE0B0),
       Colour::hex(0x4FC8FF), Colour::hex(0x9AA8FF), Colour::hex(0xFF9AD5)},
      roll_unit(&dice));
  const Colour body = hue.towards(white, 0.35 * roll_unit(&dice));
  return {body, body.towards(roll_chance(&dice, 0.5F) ? abyss : white, 0.6)};
}

}  // namespace

Colour amount(float share) {
  return along({Colour::hex(0x6C48D8), Colour::hex(0x258EAC), Colour::hex(0x36CB9C),
                Colour::hex(0x8FDB55), Colour::hex(0xFDE725)},
               share);
}

Colour hormone(float share) {
  // The square root keeps a tenth of the limit well apart from nothing.
  const float stretched = std::copysign(std::sqrt(std::abs(share)), share);
  return along({Colour::hex(0x8FDCFF), Colour::hex(0x3C8FEA), neutral, Colour::hex(0xE8742A),
                Colour::hex(0xFFD070)},
               (stretched + 1) / 2);
}

Colour kinship(Point2f at) {
  const Colour dark =
      along({Colour::hex(0x2A6BFF), Colour::hex(0xE048D0), Colour::hex(0xF85818)}, at.x);
  const Colour light =
      along({Colour::hex(0x70F8FF), Colour::hex(0x88F290), Colour::hex(0xFFF020)}, at.x);
  return dark.towards(light, at.y);
}

Point2f founder_spot(std::uint32_t rank) {
  constexpr std::array<Point2f, 6> first = {
      {{0.9F, 0.9F}, {0.1F, 0.1F}, {0.1F, 0.9F}, {0.9F, 0.1F}, {0.5F, 0.1F}, {0.5F, 0.9F}}};
  if (rank < first.size()) return first.at(rank);
  Dice dice = dice_for(1, rank);
  return {roll_unit(&dice), roll_unit(&dice)};
}

SpeciesColours colours_of(const SceneContent::SpeciesLook& species) {
  if (species.colour.alpha > 0) return {species.colour, {}};
  const std::size_t hue = species.family % families.size();
  const std::size_t round = species.family / families.size();
  if (species.variant == 0 && round == 0) return {families.at(hue), {}};

  // Founders beyond the palette's end are told apart as descendants are.
  Dice dice = dice_for(species.family, species.variant);
  if (species.takes_any_hue) return free_colours(dice);
  const Colour other =
      families.at((hue + 1 + roll_below(&dice, families.size() - 1)) % families.size());
  const Colour tinted = families.at(hue).towards(other, 0.04 + 0.12 * roll_unit(&dice));
  const bool is_pale = roll_chance(&dice, 0.5F);
  const Colour body = tinted.towards(is_pale ? white : abyss,
                                     (is_pale ? 1 : 0.6) * (0.03 + 0.12 * roll_unit(&dice)));
  return {body, other.towards(is_pale ? abyss : white, 0.3 + 0.5 * roll_unit(&dice))};
}

}  // namespace biotope::ocean::palette
