// The kinds of change that `mutated` chooses among, and what they share.
#pragma once

#include <algorithm>
#include <cmath>

#include "garden/genome/genes.hpp"
#include "garden/genome/mutation.hpp"

namespace biotope::garden {

/// To four places, so that an evolved genome stays readable.
inline double rounded(double value, double least, double most) {
  return std::clamp(std::round(value * 1e4) / 1e4, least, most) + 0.0;
}

inline double rounded_weight(double value) {
  return rounded(value, -heaviest_weight, heaviest_weight);
}

/// The first of `stem`1, `stem`2 and so on that none of the items has.
template <class Item>
std::string unused_name(const std::string& stem, const std::vector<Item>& items) {
  for (int number = 1;; ++number) {
    std::string name = stem + std::to_string(number);
    if (std::ranges::count(items, name, &Item::name) == 0) return name;
  }
}

/// A genome that is being changed, and the chance that changes it.
struct Mutator {
  GardenGenome& genome;
  const MutationLaws& laws;
  RandomStream& random;

  [[nodiscard]] double noise(double deviation) const {
    return random.bell() * deviation * laws.size;
  }
  /// Each doubling between the two is as likely as any other.
  [[nodiscard]] double between(double least, double most) const {
    return rounded(least * std::pow(most / least, random.unit()), least, most);
  }
  template <class Enum>
  [[nodiscard]] Enum any(const Words& words) const {
    return static_cast<Enum>(random.below(words.size()));
  }

  template <class Owner>
  void tune(const Gene<Owner>& gene, Owner& owner) const {
    double& value = owner.*gene.value;
    const double moved = gene.drift > 0 ? value + noise(gene.drift) : value * std::exp(noise(0.15));
    value = rounded(moved, gene.parameter.least, gene.parameter.most);
  }
  template <class Items>
  void erase_one(Items& items) const {
    if (!items.empty()) items.erase(items.begin() + random.below(items.size()));
  }
};

// body_mutation.cpp
/// Moves one number of a rule, or a tissue's size.
void tune_body(const Mutator& mutator);
/// Adds, removes or redirects a rule or a tissue, and then drops what can no longer grow.
void rebuild_body(const Mutator& mutator);

// nerve_mutation.cpp
/// Moves one number of the nerves, the muscles or the brain.
void tune_nerves(const Mutator& mutator);
/// Adds or cuts an input, adds a neuron, or changes a transfer function.
void rewire(const Mutator& mutator);
/// Gives a tissue of the genome a few neurons, wired at random to each other, to its sensors, to
/// those of the tissue that it grows on, and to its muscle.
void innervate(const Mutator& mutator, Tissue& tissue, const Tissue& parent);

// pruning.cpp
inline constexpr std::size_t unreachable = SIZE_MAX;
/// For each tissue, the fewest joints between the first cube and a part that is made of it.
std::vector<std::size_t> least_depths(const GardenGenome& genome);

}  // namespace biotope::garden
