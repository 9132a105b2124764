#include "garden/genome/mutation.hpp"

#include <algorithm>
#include <cmath>

#include "garden/genome/genes.hpp"

namespace biotope::garden {
namespace {

/// To four places, so that an evolved genome stays readable.
double rounded(double value, double least, double most) {
  return std::clamp(std::round(value * 1e4) / 1e4, least, most) + 0.0;
}

double rounded_weight(double value) { return rounded(value, -heaviest_weight, heaviest_weight); }

template <class Items>
void erase_one(Items& items, RandomStream& random) {
  if (!items.empty()) items.erase(items.begin() + random.below(items.size()));
}

class Mutator {
 public:
  Mutator(GardenGenome& genome, const MutationLaws& laws, RandomStream& random)
      : genome_(genome), laws_(laws), random_(random) {}

  void change_something() {
    const bool is_structural = random_.happens(laws_.structure);
    if (genome_.kingdom == Kingdom::plant || random_.happens(laws_.bodies)) {
      is_structural ? rearrange_rules() : tune_body();
    } else {
      is_structural ? rewire() : tune_nerves();
    }
  }

 private:
  double noise(double deviation) { return random_.bell() * deviation * laws_.size; }

  template <class Owner>
  void tune(const Gene<Owner>& gene, Owner& owner) {
    double& value = owner.*gene.value;
    const double moved = gene.drift > 0 ? value + noise(gene.drift) : value * std::exp(noise(0.15));
    value = rounded(moved, gene.parameter.least, gene.parameter.most);
  }

  void tune(Condition& condition) {
    const bool counts =
        condition.trait == PartTrait::depth || condition.trait == PartTrait::children;
    const double by =
        counts ? (random_.happens(0.5) ? 1 : -1) : noise(0.02 + 0.15 * std::abs(condition.bound));
    condition.bound = rounded(condition.bound + by, -1e6, 1e6);
  }

  void tune(Sum& sum) {
    const std::size_t place = random_.below(sum.terms.size() + 1);
    double& weight = place < sum.terms.size() ? sum.terms[place].weight : sum.constant;
    weight = rounded_weight(weight + noise(0.1 + 0.15 * std::abs(weight)));
  }

  void tune_body() {
    if (genome_.rules.empty() || random_.happens(0.15)) {
      tune(tissue_genes().front(), random_.among(genome_.tissues));
      return;
    }
    Rule& rule = random_.among(genome_.rules);
    const std::vector<Gene<Rule>>& genes = rule_genes(rule.action);
    if (!rule.conditions.empty() && (genes.empty() || random_.happens(0.4))) {
      tune(random_.among(rule.conditions));
    } else if (!genes.empty()) {
      tune(random_.among(genes), rule);
    }
  }

  void rearrange_rules() {
    if (genome_.rules.empty()) return;
    Rule& rule = random_.among(genome_.rules);
    const bool buds = rule.action == Action::bud;
    switch (random_.below(8)) {
      case 0:
        erase_one(genome_.rules, random_);
        break;
      case 1:
        if (genome_.rules.size() < most_rules) genome_.rules.push_back(varied(rule));
        break;
      case 2:
        rule = varied(rule);
        break;
      case 3:
        rule.mirror = buds && !rule.mirror;
        break;
      case 4:
        if (buds || rule.action == Action::become)
          rule.into = random_.below(genome_.tissues.size());
        break;
      case 5:
        erase_one(rule.conditions, random_);
        break;
      case 6:
        if (rule.conditions.size() < most_terms) rule.conditions.push_back(any_condition());
        break;
      default:
        random_.among(genome_.tissues).hinge =
            static_cast<Hinge>(random_.below(hinge_words.size()));
    }
  }

  Rule varied(Rule rule) {
    if (rule.action == Action::bud && random_.happens(0.7)) {
      rule.face = static_cast<Face>(random_.below(face_words.size()));
    } else {
      rule.tissue = random_.below(genome_.tissues.size());
    }
    return rule;
  }

  Condition any_condition() {
    const auto trait = static_cast<PartTrait>(random_.below(trait_words.size()));
    const bool is_above = random_.happens(0.5);
    const double span = trait == PartTrait::age ? 60 : trait == PartTrait::depth ? 10 : 1;
    return {trait, is_above, rounded(random_.unit() * span, 0, span)};
  }

  /// Tissues that move or think; failing that, any.
  Tissue& any_nervous_tissue() {
    std::vector<Tissue*> nervous;
    for (Tissue& tissue : genome_.tissues) {
      if (tissue.hinge != Hinge::none || !tissue.neurons.empty()) nervous.push_back(&tissue);
    }
    return nervous.empty() ? random_.among(genome_.tissues) : *random_.among(nervous);
  }

  Sum& any_sum(Tissue& tissue) {
    const std::size_t place = random_.below(tissue.neurons.size() + 1);
    return place < tissue.neurons.size() ? tissue.neurons[place].inputs : tissue.target;
  }

  void tune_nerves() {
    Tissue& tissue = any_nervous_tissue();
    const double choice = random_.unit();
    if (choice < 0.05) {
      tune(random_.among(genome_.urges));
    } else if (choice < 0.25) {
      tune(tissue_genes()[1 + random_.below(tissue_genes().size() - 1)], tissue);
    } else if (choice < 0.4 && !tissue.neurons.empty()) {
      Neuron& neuron = random_.among(tissue.neurons);
      tune(random_.among(neuron_genes()), neuron);
    } else {
      tune(any_sum(tissue));
    }
  }

  Term any_term(const Tissue& tissue) {
    Term term{rounded_weight(noise(0.4)), static_cast<Whose>(random_.below(3)), {}};
    const Tissue& source = term.whose == Whose::own ? tissue : random_.among(genome_.tissues);
    const bool takes_a_neuron = !source.neurons.empty() && random_.happens(0.5);
    term.name = takes_a_neuron ? random_.among(source.neurons).name : random_.among(sensor_words);
    return term;
  }

  static void add(Sum& sum, Term term) {
    if (sum.terms.size() < most_terms) sum.terms.push_back(std::move(term));
  }

  void add_neuron(Tissue& tissue) {
    if (tissue.neurons.size() == most_neurons) return;
    Neuron neuron;
    for (int number = 1; neuron.name.empty(); ++number) {
      const std::string name = "n" + std::to_string(number);
      if (std::ranges::count(tissue.neurons, name, &Neuron::name) == 0) neuron.name = name;
    }
    neuron.transfer = static_cast<Transfer>(random_.below(transfer_words.size()));
    add(neuron.inputs, any_term(tissue));
    const double weight = rounded_weight(noise(0.3));
    add(any_sum(tissue), {weight, Whose::own, neuron.name});
    tissue.neurons.push_back(std::move(neuron));
  }

  void rewire() {
    Tissue& tissue = any_nervous_tissue();
    const double choice = random_.unit();
    if (choice < 0.5) {
      Sum& sum = any_sum(tissue);
      add(sum, any_term(tissue));
    } else if (choice < 0.75) {
      erase_one(any_sum(tissue).terms, random_);
    } else if (choice < 0.85) {
      add_neuron(tissue);
    } else if (choice < 0.9) {
      Sum& urge = random_.among(genome_.urges);
      add(urge, {rounded_weight(noise(0.4)), Whose::own, random_.among(need_words)});
    } else if (!tissue.neurons.empty()) {
      Neuron& neuron = random_.among(tissue.neurons);
      neuron.transfer = static_cast<Transfer>(random_.below(transfer_words.size()));
    }
  }

  GardenGenome& genome_;
  const MutationLaws& laws_;
  RandomStream& random_;
};

}  // namespace

GardenGenome mutated(GardenGenome genome, const MutationLaws& laws, RandomStream& random) {
  Mutator mutator(genome, laws, random);
  // Exponential gaps make the number of changes Poisson.
  double left = laws.rate;
  while ((left += std::log(1 - random.unit())) > 0) mutator.change_something();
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
