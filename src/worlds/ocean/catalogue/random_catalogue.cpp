// Each random organelle is a standard one with its powers scaled, and its costs scaled to match.
#include <algorithm>

#include "core/maths/random_key.hpp"
#include "ocean/catalogue/catalogue.hpp"
#include "ocean/catalogue/organelle_types.hpp"
#include "ocean/organelles/list.h"

namespace biotope::ocean {
namespace {

constexpr u64 catalogue_purpose = 100;

/// From a half to two, and as likely to be below 1 as above.
float random_factor(Dice& dice) {
  const float factor = 1 + roll_unit(&dice);
  return roll_chance(&dice, 0.5F) ? factor : 1 / factor;
}

Organelle random_organelle(u32 number, Dice& dice) {
  const OrganelleType& type = organelle_type(number);
  Organelle organelle = default_organelle(number);
  if (std::ranges::any_of(type.keys, &OwnKey::is_power)) {
    const float strength = random_factor(dice);
    for (const OrganelleKey& key : organelle_keys()) {
      if (key.applies_to(number) && key.types.at(number).is_power) key.scale(organelle, strength);
    }
  }
  // Slow growth costs the same in all.
  const float slowness = random_factor(dice);
  organelle_key("growth_steps").scale(organelle, slowness);
  organelle_key("growth_cost").scale(organelle, 1 / slowness);

  const float interval = random_factor(dice);
  organelle_key("cooldown").scale(organelle, interval);
  if (type.works_through_cooldown) organelle_key("use_cost").scale(organelle, interval);
  if (type.vary != nullptr) type.vary(organelle, dice);
  return organelle;
}

/// Senses and connections come in more kinds than the rest, so they are drawn more often.
u32 random_type(Dice& dice) {
  const u32 lot = roll_below(&dice, LAST_ORIGINAL_TYPE + 6);
  if (lot != ORGANELLE_NONE && lot <= LAST_ORIGINAL_TYPE) return lot;
  return lot <= LAST_ORIGINAL_TYPE + 3 ? ORGANELLE_SENSE : ORGANELLE_CONNECTION;
}

std::string descriptive_name(const Organelle& organelle) {
  const OrganelleType& type = organelle_type(organelle.type);
  return type.entry_name != nullptr ? type.entry_name(organelle) : type.name;
}

}  // namespace

Organelle draw_organelle(u32 type, std::uint64_t seed) {
  Dice dice = dice_for(random_key(seed, 0, catalogue_purpose), 1);
  if (type == ORGANELLE_NONE) type = random_type(dice);
  return random_organelle(type, dice);
}

Catalogue random_catalogue(std::size_t size, std::uint64_t seed) {
  Dice dice = dice_for(random_key(seed, 0, catalogue_purpose), 0);
  Catalogue catalogue;
  const auto add = [&](const Organelle& entry) { catalogue.adopt(descriptive_name(entry), entry); };
  Organelle food_sense = random_organelle(ORGANELLE_SENSE, dice);
  set_key(food_sense, "target", TARGET_BUBBLE);
  add(food_sense);
  add(random_organelle(ORGANELLE_FLAGELLUM, dice));
  add(random_organelle(ORGANELLE_EAT_DEAD, dice));
  while (catalogue.entries().size() < size) {
    const u32 type = random_type(dice);
    add(random_organelle(type, dice));
  }
  return catalogue;
}

}  // namespace biotope::ocean
