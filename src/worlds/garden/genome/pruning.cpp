#include "garden/genome/mutator.hpp"

namespace biotope::garden {
namespace {

void cut_inputs_from_lost_neurons(GardenGenome& genome) {
  Words known = sensor_words;
  for (const Tissue& tissue : genome.tissues) {
    for (const Neuron& neuron : tissue.neurons) known.push_back(neuron.name);
  }
  const auto is_lost = [&](const Term& term) { return place_of(term.name, known) == known.size(); };
  for (Tissue& tissue : genome.tissues) {
    std::erase_if(tissue.target.terms, is_lost);
    for (Neuron& neuron : tissue.neurons) std::erase_if(neuron.inputs.terms, is_lost);
  }
}

}  // namespace

std::vector<std::size_t> least_depths(const GardenGenome& genome) {
  std::vector<std::size_t> depths(genome.tissues.size(), unreachable);
  depths.front() = 0;
  for (std::size_t pass = 1; pass < depths.size(); ++pass) {
    for (const Rule& rule : genome.rules) {
      if (!rule.makes_a_tissue() || depths[rule.tissue] == unreachable) continue;
      const std::size_t joints = rule.action == Action::bud ? 1 : 0;
      depths[rule.into] = std::min(depths[rule.into], depths[rule.tissue] + joints);
    }
  }
  return depths;
}

void prune_tissues(GardenGenome& genome) {
  const std::vector<std::size_t> depths = least_depths(genome);
  std::erase_if(genome.rules, [&](const Rule& rule) { return depths[rule.tissue] == unreachable; });
  std::vector<Tissue> kept;
  std::vector<std::size_t> new_places;
  for (std::size_t place = 0; place < depths.size(); ++place) {
    new_places.push_back(kept.size());
    if (depths[place] != unreachable) kept.push_back(std::move(genome.tissues[place]));
  }
  genome.tissues = std::move(kept);
  for (Rule& rule : genome.rules) {
    rule.tissue = new_places[rule.tissue];
    rule.into = new_places[rule.into];
  }
  cut_inputs_from_lost_neurons(genome);
}

}  // namespace biotope::garden
