#include "garden/genome/mutation.hpp"

#include "garden/genome/mutator.hpp"

namespace biotope::garden {

GardenGenome mutated(GardenGenome genome, const MutationLaws& laws, RandomStream& random) {
  const Mutator mutator{genome, laws, random};
  // Exponential gaps make the number of changes Poisson.
  double left = laws.rate;
  while ((left += std::log(1 - random.unit())) > 0) {
    const bool is_structural = random.happens(laws.structure);
    if (genome.kingdom == Kingdom::plant || random.happens(laws.bodies)) {
      is_structural ? rebuild_body(mutator) : tune_body(mutator);
    } else {
      is_structural ? rewire(mutator) : tune_nerves(mutator);
    }
  }
  return genome;
}

GardenGenome scrambled(GardenGenome genome, double deviation, RandomStream& random) {
  if (deviation == 0) return genome;
  const auto scramble = [&](Sum& sum) {
    if (sum.terms.empty()) return;
    sum.constant = rounded_weight(sum.constant + deviation * random.bell());
    for (Term& term : sum.terms)
      term.weight = rounded_weight(term.weight + deviation * random.bell());
  };
  for (Tissue& tissue : genome.tissues) {
    scramble(tissue.target);
    for (Neuron& neuron : tissue.neurons) scramble(neuron.inputs);
  }
  return genome;
}

}  // namespace biotope::garden
