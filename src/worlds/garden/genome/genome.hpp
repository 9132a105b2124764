// What a genome says. docs/worlds/garden/genomes.md explains each key.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/named_entries.hpp"
#include "core/scenario/scenario.hpp"

namespace biotope::garden {

inline constexpr std::string_view genome_extension = ".genome";
inline constexpr std::size_t most_tissues = 16;
inline constexpr std::size_t most_rules = 32;
inline constexpr std::size_t most_neurons = 16;  ///< In one tissue.
inline constexpr std::size_t most_terms = 16;    ///< In one sum, or one rule's conditions.
inline constexpr double heaviest_weight = 100;
inline constexpr double thinnest = 0.01;

// Each list of words is in the order of its enumeration, whose numbers snapshots hold.

enum class Kingdom : std::uint8_t { plant, animal };
inline const Words kingdom_words = {"plant", "animal"};

enum class AnimalDiet : std::uint8_t { plants, animals, both };
inline const Words diet_words = {"plants", "animals", "both"};

enum class TissueKind : std::uint8_t { wood, leaf, root, flesh, mouth, store };
inline const Words kind_words = {"wood", "leaf", "root", "flesh", "mouth", "store"};
inline constexpr std::size_t kind_count = 6;

/// `alternate` is pitch under a parent that yaws, and otherwise yaw. No part keeps it.
enum class Hinge : std::uint8_t { none, pitch, yaw, roll, alternate };
inline const Words hinge_words = {"none", "pitch", "yaw", "roll", "alternate"};

enum class Face : std::uint8_t { front, back, left, right, top, bottom };
inline const Words face_words = {"front", "back", "left", "right", "top", "bottom"};

enum class Action : std::uint8_t { bud, lengthen, thicken, become, seed };
inline const Words action_words = {"bud", "lengthen", "thicken", "become", "seed"};

/// What a rule can know of its part. The first three are in the order of the chemicals.
enum class PartTrait : std::uint8_t {
  glucose,
  nutrient,
  biosynthate,
  depth,
  age,
  light,
  length,
  width,
  thickness,
  height,
  children,
  stress
};
inline const Words trait_words = {"glucose",   "nutrient", "biosynthate", "depth",
                                  "age",       "light",    "length",      "width",
                                  "thickness", "height",   "children",    "stress"};

enum class Sensor : std::uint8_t {
  touch,
  angle,
  spin,
  load,
  tilt,
  lean,
  wet,
  taste,
  glucose,
  nutrient,
  biosynthate,
  seeking,
  bearing,
  distance
};
inline const Words sensor_words = {"touch",       "angle",   "spin",    "load",    "tilt",
                                   "lean",        "wet",     "taste",   "glucose", "nutrient",
                                   "biosynthate", "seeking", "bearing", "distance"};
inline constexpr std::size_t sensor_count = 14;

enum class Transfer : std::uint8_t { step, linear, ramp, soft };
inline const Words transfer_words = {"step", "linear", "ramp", "soft"};

enum class BrainGoal : std::uint8_t { food, light, water, threat, nothing };
inline const Words goal_words = {"food", "light", "water", "threat", "nothing"};
inline constexpr std::size_t goal_count = 4;

/// What the brain knows.
inline const Words need_words = {"hunger", "darkness", "dryness", "danger"};

enum class Whose : std::uint8_t { own, parent, child };

struct Term {
  double weight = 1;
  Whose whose = Whose::own;
  std::string name;
  bool operator==(const Term&) const = default;
};

/// As in "0.5 - 2 * child.touch".
struct Sum {
  double constant = 0;
  std::vector<Term> terms;
  bool operator==(const Sum&) const = default;
};

struct Neuron {
  std::string name;
  Sum inputs;
  double threshold = 0;
  double memory = 0;
  Transfer transfer = Transfer::step;
  bool operator==(const Neuron&) const = default;
};

struct Tissue {
  std::string name;
  TissueKind kind = TissueKind::wood;
  double size = 0;
  Hinge hinge = Hinge::none;
  double stiffness = 0;
  double damping = 0;
  double torque = 0;
  double stop = 0;
  Sum target;
  std::vector<Neuron> neurons;
  bool operator==(const Tissue&) const = default;
};

struct Condition {
  PartTrait trait = PartTrait::depth;
  bool is_above = false;
  double bound = 0;
  bool operator==(const Condition&) const = default;
};

struct Rule {
  std::size_t tissue = 0;
  std::vector<Condition> conditions;
  Action action = Action::bud;
  std::size_t into = 0;
  Face face = Face::front;
  bool mirror = false;
  double along = 0;
  double pitch = 0;
  double yaw = 0;
  double roll = 0;
  double jitter = 0;
  double sunward = 0;
  double level = 0;
  double length = 0;
  double width = 0;
  double thickness = 0;
  double speed = 0;

  /// Whether it uses `into`.
  [[nodiscard]] bool makes_a_tissue() const {
    return action == Action::bud || action == Action::become;
  }
  bool operator==(const Rule&) const = default;
};

struct GardenGenome {
  std::string species;
  Kingdom kingdom = Kingdom::plant;
  AnimalDiet diet = AnimalDiet::plants;
  std::vector<Tissue> tissues;  ///< The first is that of the first cube.
  std::vector<Rule> rules;
  std::array<Sum, goal_count> urges;
  bool operator==(const GardenGenome&) const = default;
};

/// Throws `InputError`, naming the line.
GardenGenome parse_genome(const Attachment& file);
/// Text that `parse_genome` reads back as the same genome.
std::string print_genome(const GardenGenome& genome);

template <class Enum>
const std::string& word_for(Enum value, const Words& words) {
  return words[static_cast<std::size_t>(value)];
}

/// What it lives on, in a word.
inline std::string diet_of(const GardenGenome& genome) {
  return genome.kingdom == Kingdom::plant ? "light" : word_for(genome.diet, diet_words);
}

// formula.cpp: the two small languages inside a genome's strings: sums and conditions.
/// Takes any names; the caller knows which are allowed. Throws `InputError`.
Sum parse_sum(std::string_view text, const Origin& origin);
std::string print_sum(const Sum& sum);

/// As in "depth < 9 and light > 0.5". Throws `InputError`.
std::vector<Condition> parse_conditions(std::string_view text, const Origin& origin);
std::string print_conditions(const std::vector<Condition>& conditions);

/// Whether a sum could name it.
bool is_name(std::string_view text);

}  // namespace biotope::garden
