// The scenario's keys in the form that the step reads. parameters.cpp explains each.
#pragma once

#include <optional>

#include "garden/genome/mutation.hpp"

namespace biotope::garden {

inline constexpr std::uint64_t steps_per_second = 60;
inline constexpr double step_seconds = 1.0 / steps_per_second;
/// Light is measured, bodies grow and plants do all their chemistry once in this many steps.
inline constexpr std::uint64_t steps_per_round = 15;
inline constexpr double round_seconds = steps_per_round * step_seconds;

enum Chemical : std::uint8_t { glucose, nutrient, biosynthate };
inline const Words chemical_words = {"glucose", "nutrient", "biosynthate"};
inline constexpr std::array<Chemical, 3> chemicals = {glucose, nutrient, biosynthate};
using Stock = std::array<double, chemicals.size()>;

/// What a reaction's rate is in proportion to.
enum class Driver : std::uint8_t { volume, light, soil };
inline const Words driver_words = {"volume", "light", "soil"};

struct Reaction {
  std::string name;
  std::optional<TissueKind> kind;  ///< Nothing: in every tissue.
  Driver driver = Driver::volume;
  double rate = 0;
  Stock yield{};  ///< Negative for what it uses.

  [[nodiscard]] bool runs_in(TissueKind tissue) const { return !kind || *kind == tissue; }
};

struct KingdomLaws {
  std::size_t limit = 0;
  std::size_t parts = 0;
  double life_span = 0;
};

struct SunLaws {
  bool moves = false;
  double day = 1;
  double circle = 0;
  double lean = 0;
};

struct WindLaws {
  double speed = 0;
  double gusts = 0;
  double air_density = 0;
};

struct TrialLaws {
  std::uint64_t steps = 1;
  std::size_t recheck = 1;

  /// Whether a step, counted from 1, belongs to a generation's second trial.
  [[nodiscard]] bool is_recheck(std::uint64_t step) const {
    return recheck > 1 && (step - 1) / steps % 2 == 1;
  }
};

struct GardenLaws {
  double gravity = 0;
  double density = 0;
  double friction = 0;
  double top_speed = 0;
  std::size_t substeps = 1;
  std::size_t iterations = 0;
  bool self_collision = false;

  double water_level = 0;
  double water_density = 0;
  double water_drag = 0;
  double water_viscosity = 0;
  std::size_t water_samples = 0;

  double soil_nutrient = 0;
  double soil_renewal = 0;
  double litter_seconds = 0;
  double litter_nutrient = 0;

  Stock concentration{};
  std::array<Stock, kind_count> tubes{};
  double diffusion = 0;
  double weaning = 0;
  std::vector<Reaction> reactions;

  double upkeep = 0;
  double motion_cost = 0;
  double growth_cost = 0;
  double grace = 0;

  SunLaws sun;
  WindLaws wind;
  bool plants_shade_each_other = true;
  double light_samples = 0;
  double light_reach = 0;
  double growth_speed = 0;
  double muscle_strength = 0;
  double mouth_rate = 0;
  double mouth_reach = 0;

  bool nerves_work = false;
  bool touch_works = false;
  bool sensors_are_frozen = false;
  double sight = 0;

  KingdomLaws plants;
  KingdomLaws animals;
  std::size_t plant_clusters = 0;
  double plant_strength = 1;
  double leaf_strength = 1;
  double germination = 1;
  double seed_seconds = 0;
  MutationLaws mutation;

  /// Animals are on trial for breeding: they pass through each other, and do not eat or grow.
  bool is_trial = false;
  TrialLaws trials;

  [[nodiscard]] const KingdomLaws& of(Kingdom kingdom) const {
    return kingdom == Kingdom::plant ? plants : animals;
  }
};

inline constexpr double largest_ground = 400;

const Schema& schema();

/// From the settings in force, and the scenario's reactions. Throws `InputError`.
GardenLaws read_laws(const Settings& settings, const Scenario& scenario);

// chemical_reactions.cpp: the stoichiometric table.
void declare_reactions(Schema& schema);

/// The standard three, as the scenario changes them and adds to them. Throws `InputError`.
std::vector<Reaction> read_reactions(const Scenario& scenario);

}  // namespace biotope::garden
