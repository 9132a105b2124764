#include <algorithm>

#include "garden/physics/bullet_body.hpp"
#include "garden/step/phases.hpp"

namespace biotope::garden {

/// The sums of a body with their names looked up: for each part, its neurons' and then its target.
struct Wiring {
  struct Wire {
    std::int32_t part;
    std::size_t signal;
    double weight;
  };
  struct WeightedSum {
    double constant;
    std::vector<Wire> wires;
  };
  std::vector<std::vector<WeightedSum>> sums;
};

namespace {

constexpr double strongest_signal = 100;

/// Names are looked up in whatever tissue is there, so a graft reads its new neighbours' signals.
void connect(const GardenBody& body, std::int32_t source, const Term& term,
             Wiring::WeightedSum& wired) {
  std::size_t signal = place_of(term.name, sensor_words);
  if (signal == sensor_count) {
    const std::vector<Neuron>& neurons = body.parts[source].tissue().neurons;
    const auto neuron = std::ranges::find(neurons, term.name, &Neuron::name);
    if (neuron == neurons.end()) return;
    signal += neuron - neurons.begin();
  }
  wired.wires.push_back({source, signal, term.weight});
}

Wiring::WeightedSum wired_sum(const GardenBody& body, std::int32_t at, const Sum& sum) {
  Wiring::WeightedSum wired{sum.constant, {}};
  const std::int32_t parent = body.parts[at].parent;
  for (const Term& term : sum.terms) {
    if (term.whose == Whose::own) connect(body, at, term, wired);
    if (term.whose == Whose::parent && parent != none) connect(body, parent, term, wired);
    for (std::int32_t child = at + 1; term.whose == Whose::child && child < std::ssize(body.parts);
         ++child) {
      if (body.parts[child].parent == at) connect(body, child, term, wired);
    }
  }
  return wired;
}

Wiring wiring_of(const GardenBody& body) {
  Wiring wiring;
  for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
    const Tissue& tissue = body.parts[at].tissue();
    std::vector<Wiring::WeightedSum>& sums = wiring.sums.emplace_back();
    for (const Neuron& neuron : tissue.neurons) sums.push_back(wired_sum(body, at, neuron.inputs));
    sums.push_back(wired_sum(body, at, tissue.target));
  }
  return wiring;
}

double total_of(const Wiring::WeightedSum& wired, const GardenBody& body) {
  double total = wired.constant;
  for (const Wiring::Wire& wire : wired.wires)
    total += wire.weight * body.parts[wire.part].signals[wire.signal];
  return total;
}

double transferred(Transfer transfer, double excess) {
  switch (transfer) {
    case Transfer::step:
      return excess > 0 ? 1 : 0;
    case Transfer::ramp:
      return std::clamp(excess, 0.0, 1.0);
    case Transfer::soft:
      return std::tanh(excess);
    case Transfer::linear:
      break;
  }
  return std::clamp(excess, -strongest_signal, strongest_signal);
}

void sense(GardenBody& body, const GardenLaws& laws) {
  const bool is_seeking = body.goal != BrainGoal::nothing;
  const double bearing = bearing_of(body);
  const double distance = is_seeking ? body.sought.distance(body.position) : 0;
  for (Part& part : body.parts) {
    const double side = part.is_mirrored ? -1 : 1;
    const double strength = strength_of(part, laws);
    const std::array<double, sensor_count> readings = {
        part.is_touched && laws.touch_works ? 1.0 : 0.0,
        part.angle,
        part.rate,
        strength > 0 ? part.torque / strength : 0,
        part.solid.axis(2).y(),
        part.solid.axis(0).y() * side,
        part.wet,
        part.taste,
        part.fullness(glucose),
        part.fullness(nutrient),
        part.fullness(biosynthate),
        is_seeking ? 1.0 : 0.0,
        bearing * side,
        distance};
    std::ranges::copy(readings, part.signals.begin());
  }
}

}  // namespace

void fire_nerves(GardenBody& animal, const GardenLaws& laws) {
  if (!animal.wiring) animal.wiring = std::make_shared<Wiring>(wiring_of(animal));
  const auto& sums = animal.wiring->sums;
  if (!laws.sensors_are_frozen) sense(animal, laws);

  // No wire leads from an accumulator, so all of these read the outputs of the step before.
  for (std::size_t at = 0; at < sums.size(); ++at) {
    Part& part = animal.parts[at];
    const std::vector<Neuron>& neurons = part.tissue().neurons;
    for (std::size_t number = 0; number < neurons.size(); ++number) {
      double& accumulator = part.signals[sensor_count + neurons.size() + number];
      const double kept = neurons[number].memory / (neurons[number].memory + step_seconds);
      accumulator = kept * accumulator + (1 - kept) * total_of(sums[at][number], animal);
    }
  }
  for (Part& part : animal.parts) {
    const std::vector<Neuron>& neurons = part.tissue().neurons;
    for (std::size_t number = 0; number < neurons.size(); ++number) {
      const double excess =
          part.signals[sensor_count + neurons.size() + number] - neurons[number].threshold;
      part.signals[sensor_count + number] = transferred(neurons[number].transfer, excess);
    }
  }
  for (std::size_t at = 0; at < sums.size(); ++at) {
    Part& part = animal.parts[at];
    const double stop = part.stop;
    part.target = laws.nerves_work ? std::clamp(total_of(sums[at].back(), animal), -stop, stop) : 0;
  }
}

}  // namespace biotope::garden
