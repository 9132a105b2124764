#include "ocean/view/palette.hpp"

#include "core/random.hpp"

namespace biotope::ocean::palette {

Livery livery_of(const Portrait::Species& species) {
  const std::size_t hue = species.family % families.size();
  const std::size_t round = species.family / families.size();
  if (species.variant == 0 && round == 0) return {families.at(hue), {}};

  // Founders beyond the palette's end are told apart as descendants are.
  Dice dice = dice_for(species.family, species.variant);
  const Colour other =
      families.at((hue + 1 + roll_below(&dice, families.size() - 1)) % families.size());
  const Colour tinted = families.at(hue).towards(other, 0.04 + 0.12 * roll_unit(&dice));
  const bool is_pale = roll_chance(&dice, 0.5F);
  const Colour body = tinted.towards(is_pale ? white : abyss, 0.03 + 0.12 * roll_unit(&dice));
  return {body, other.towards(is_pale ? abyss : white, 0.3 + 0.5 * roll_unit(&dice))};
}

Colour organelle(OrganelleType type) {
  switch (type) {
    case ORGANELLE_SENSE:
      return white;
    case ORGANELLE_EAT_DEAD:
      return abyss;
    case ORGANELLE_HORMONE:
      return Colour::hex(0xB455F5);
    case ORGANELLE_NEURON_IN:
      return Colour::hex(0xFFF3A0);
    case ORGANELLE_CONNECTION:
      return Colour::hex(0x8FA3B8);
    default:
      return {};
  }
}

}  // namespace biotope::ocean::palette
