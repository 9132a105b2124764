// Each random organelle is a standard one with its powers scaled, and its costs scaled to match.
#include <array>

#include "core/random.hpp"
#include "ocean/dna/catalogue.hpp"
#include "ocean/dna/catalogue_entries.hpp"
#include "ocean/dna/organelle_keys.hpp"

namespace biotope::ocean {
namespace {

constexpr u64 kPurpose = 100;

/// From a half to two, and as likely to be below 1 as above.
float random_factor(Dice& dice) {
  const float factor = 1 + roll_unit(&dice);
  return roll_chance(&dice, 0.5F) ? factor : 1 / factor;
}

void scale(i32& value, float factor) { value = to_whole(to_real(value) * factor + 0.5F); }
void scale(u32& value, float factor) {
  value = as_bits(to_whole(to_real(as_whole(value)) * factor + 0.5F));
}
/// To four decimal places, so that a printed genome stays readable.
void scale(float& value, float factor) {
  value = to_real(to_whole(value * factor * 1e4F + 0.5F)) / 1e4F;
}

/// Every type keeps to itself the powers that it has: the others are 0, and stay so.
void scale_power(Organelle& organelle, float power) {
  for (i32* value : {&organelle.attack, &organelle.defence, &organelle.bite,
                     &organelle.extra_energy, &organelle.extra_hp}) {
    scale(*value, power);
  }
  for (float* value : {&organelle.force, &organelle.reach, &organelle.strength,
                       &organelle.extra_radius, &organelle.extra_mass}) {
    scale(*value, power);
  }
  for (i32* cost : {&organelle.growth_cost, &organelle.use_cost, &organelle.upkeep}) {
    scale(*cost, power);
  }
}

void scale_timing(Organelle& organelle, Dice& dice) {
  // Slow growth costs the same in all.
  const float slowness = random_factor(dice);
  scale(organelle.growth_steps, slowness);
  scale(organelle.growth_cost, 1 / slowness);

  // A flagellum pushes throughout its cooldown, so a longer one does more for each use.
  const float interval = random_factor(dice);
  scale(organelle.cooldown, interval);
  if (organelle.type == ORGANELLE_FLAGELLUM) scale(organelle.use_cost, interval);
}

Organelle random_organelle(u32 type, Dice& dice) {
  Organelle organelle = default_organelle(type);
  const bool has_power = type != ORGANELLE_HORMONE && type != ORGANELLE_NEURON_IN;
  if (has_power) scale_power(organelle, random_factor(dice));
  scale_timing(organelle, dice);
  if (type == ORGANELLE_SENSE) organelle.target = roll_below(&dice, TARGETS);
  if (type == ORGANELLE_CONNECTION) {
    constexpr std::array<u32, 4> targets = {TARGET_KIN, TARGET_KIN, TARGET_ANY_CELL, TARGET_ROCK};
    organelle.target = targets.at(roll_below(&dice, targets.size()));
    scale(organelle.length, 0.75F + roll_unit(&dice));
    organelle.rod = roll_chance(&dice, 0.75F) ? 1 : 0;
    organelle.neuron_out = roll_chance(&dice, 0.25F) ? 1 : 0;
    organelle.muscle = roll_chance(&dice, 0.25F) ? 1 : 0;
  }
  return organelle;
}

/// Senses and connections come in more kinds than the rest, so they are drawn more often.
u32 random_type(Dice& dice) {
  const u32 lot = roll_below(&dice, ORGANELLE_TYPES + 5);
  if (lot != ORGANELLE_NONE && lot < ORGANELLE_TYPES) return lot;
  return lot < ORGANELLE_TYPES + 3 ? ORGANELLE_SENSE : ORGANELLE_CONNECTION;
}

std::string descriptive_name(const Organelle& organelle) {
  const std::string& target = target_names()[organelle.target];
  if (organelle.type == ORGANELLE_SENSE) return "sense-" + target;
  if (organelle.type == ORGANELLE_CONNECTION) {
    return (organelle.rod != 0 ? "connect-" : "rope-") + target;
  }
  return organelle_type_name(organelle.type);
}

}  // namespace

Organelle draw_organelle(u32 type, std::uint64_t seed) {
  Dice dice = dice_for(random_key(seed, 0, kPurpose), 1);
  if (type == ORGANELLE_NONE) type = random_type(dice);
  return random_organelle(type, dice);
}

Catalogue random_catalogue(std::size_t size, std::uint64_t seed) {
  Dice dice = dice_for(random_key(seed, 0, kPurpose), 0);
  Catalogue catalogue;
  const auto add = [&](const Organelle& entry) { catalogue.adopt(descriptive_name(entry), entry); };
  Organelle food_sense = random_organelle(ORGANELLE_SENSE, dice);
  food_sense.target = TARGET_BUBBLE;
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
