#include "garden/genome/mutator.hpp"

namespace biotope::garden {
namespace {

void add_term(Sum& sum, Term term) {
  if (sum.terms.size() < most_terms) sum.terms.push_back(std::move(term));
}

class NerveMutator : Mutator {
 public:
  explicit NerveMutator(const Mutator& mutator) : Mutator(mutator) {}

  void tune_a_number() const {
    Tissue& tissue = any_nervous_tissue();
    const double choice = random.unit();
    if (choice < 0.05 && !laws.keeps_to_trials) {
      tune_weight(random.among(genome.urges));
    } else if (choice < 0.25) {
      tune(tissue_genes()[1 + random.below(tissue_genes().size() - 1)], tissue);
    } else if (choice < 0.4 && !tissue.neurons.empty()) {
      Neuron& neuron = random.among(tissue.neurons);
      tune(random.among(neuron_genes()), neuron);
    } else {
      tune_weight(any_sum(tissue));
    }
  }

  void change_the_wiring() const {
    Tissue& tissue = any_nervous_tissue();
    const double choice = random.unit();
    if (choice < 0.5) {
      Sum& sum = any_sum(tissue);
      add_term(sum, any_term(tissue));
    } else if (choice < 0.75) {
      erase_one(any_sum(tissue).terms);
    } else if (choice < 0.85) {
      add_neuron(tissue);
    } else if (choice < 0.9 && !laws.keeps_to_trials) {
      Sum& urge = random.among(genome.urges);
      add_term(urge, {rounded_weight(noise(0.4)), Whose::own, random.among(need_words)});
    } else if (!tissue.neurons.empty()) {
      Neuron& neuron = random.among(tissue.neurons);
      neuron.transfer = any<Transfer>(transfer_words);
    }
  }

  void wire_at_random(Tissue& tissue, const Tissue& parent) const {
    for (std::size_t left = 1 + random.below(2); left > 0; --left) {
      Neuron neuron;
      neuron.name = unused_name("n", tissue.neurons);
      neuron.memory = between(0.03, 0.3);
      neuron.transfer = Transfer::soft;
      tissue.neurons.push_back(std::move(neuron));
    }
    // Weights must be well above 1, or no loop could keep itself going.
    const auto read = [&](Sum& sum, Whose whose, const std::string& name) {
      add_term(sum, {rounded_weight(3 * random.bell()), whose, name});
    };
    const std::string& angle = word_for(Sensor::angle, sensor_words);
    // A limb that hardly heeds its nerves is a spring, which disturbs a working body less.
    const double drive = random.happens(0.3) ? 0.1 : 1;
    for (Neuron& neuron : tissue.neurons) {
      for (const Neuron& source : tissue.neurons) read(neuron.inputs, Whose::own, source.name);
      read(neuron.inputs, Whose::own, angle);
      if (random.happens(0.5)) read(neuron.inputs, Whose::own, random.among(laws.sensors));
      const bool hears_a_neuron = !parent.neurons.empty() && random.happens(0.5);
      read(neuron.inputs, Whose::parent,
           hears_a_neuron ? random.among(parent.neurons).name : angle);
      neuron.threshold = rounded_weight(0.2 * random.bell());
      add_term(tissue.target, {rounded_weight(drive * random.bell()), Whose::own, neuron.name});
    }
  }

 private:
  void tune_weight(Sum& sum) const {
    const std::size_t place = random.below(sum.terms.size() + 1);
    double& weight = place < sum.terms.size() ? sum.terms[place].weight : sum.constant;
    weight = rounded_weight(weight + noise(0.1 + 0.15 * std::abs(weight)));
  }

  /// Tissues that move or think; failing that, any.
  [[nodiscard]] Tissue& any_nervous_tissue() const {
    std::vector<Tissue*> nervous;
    for (Tissue& tissue : genome.tissues) {
      if (tissue.hinge != Hinge::none || !tissue.neurons.empty()) nervous.push_back(&tissue);
    }
    return nervous.empty() ? random.among(genome.tissues) : *random.among(nervous);
  }

  [[nodiscard]] Sum& any_sum(Tissue& tissue) const {
    const std::size_t place = random.below(tissue.neurons.size() + 1);
    return place < tissue.neurons.size() ? tissue.neurons[place].inputs : tissue.target;
  }

  [[nodiscard]] Term any_term(const Tissue& tissue) const {
    Term term{rounded_weight(noise(0.4)), static_cast<Whose>(random.below(3)), {}};
    const Tissue& source = term.whose == Whose::own ? tissue : random.among(genome.tissues);
    const bool takes_a_neuron = !source.neurons.empty() && random.happens(0.5);
    term.name = takes_a_neuron ? random.among(source.neurons).name : random.among(laws.sensors);
    return term;
  }

  void add_neuron(Tissue& tissue) const {
    if (tissue.neurons.size() == most_neurons) return;
    Neuron neuron;
    neuron.name = unused_name("n", tissue.neurons);
    neuron.transfer = any<Transfer>(transfer_words);
    add_term(neuron.inputs, any_term(tissue));
    const double weight = rounded_weight(noise(0.3));
    add_term(any_sum(tissue), {weight, Whose::own, neuron.name});
    tissue.neurons.push_back(std::move(neuron));
  }
};

}  // namespace

void tune_nerves(const Mutator& mutator) { NerveMutator(mutator).tune_a_number(); }
void rewire(const Mutator& mutator) { NerveMutator(mutator).change_the_wiring(); }

void innervate(const Mutator& mutator, Tissue& tissue, const Tissue& parent) {
  NerveMutator(mutator).wire_at_random(tissue, parent);
}

}  // namespace biotope::garden
