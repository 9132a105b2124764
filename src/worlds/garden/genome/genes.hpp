// The numbers of a genome, each declared once for reading, printing and mutation.
#pragma once

#include "garden/genome/genome.hpp"

namespace biotope::garden {

template <class Owner>
struct Gene {
  Parameter parameter;
  double Owner::*value;
  /// The deviation of a mutation; 0 for a size, which changes by a share of itself.
  double drift = 0;
};

const std::vector<Gene<Tissue>>& tissue_genes();
const std::vector<Gene<Neuron>>& neuron_genes();
/// Only those that the action uses.
const std::vector<Gene<Rule>>& rule_genes(Action action);

}  // namespace biotope::garden
