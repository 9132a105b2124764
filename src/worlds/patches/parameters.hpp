// The scenario's keys in the form that the step reads. parameters.cpp explains each.
#pragma once

#include "patches/state/catalogue.hpp"

namespace biotope::patches {

struct PatchLaws {
  double refill = 0;
  double drain = 0;
  double least_interaction = 0;
  double most_interaction = 0;
  double crowding = 0;

  double weapon_strength = 0;
  double armour_strength = 0;
  double size_strength = 0;
  double speed_strength = 0;
  double agent_strength = 0;
  double stake = 0;
  double armour_shield = 0;
  double escape = 0;
  double player_combat = 0;

  double similar_within = 0;
  double similarity_cost = 0;
  double base_fee = 0;
  double organelle_fee = 0;
  double size_fee = 0;
  double rivals_fee = 0;

  bool evolves = false;
  std::size_t interval = 0;
  std::size_t trial_rounds = 0;
  double own_code_share = 0;
  double speciation_distance = 0;
  double established = 0;

  double diffusion = 0;
  double migration_chance = 0;
  double migration_share = 0;
  std::size_t species_limit = 0;
  std::size_t history_rows = 0;
};

inline constexpr std::size_t most_species_in_a_patch = 64;

const Schema& schema();
/// The same, with the defaults that stored planets were hashed with. A hash leaves out the keys
/// that are at their default, so a snapshot would lose its hash to another.
const Schema& hashed_schema();
PatchLaws read_laws(const Settings& settings);

}  // namespace biotope::patches
