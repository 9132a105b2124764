#include "floor/genome/mutation.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths/reproducible_functions.hpp"

namespace biotope::floors {
namespace {

/// At 1 a cell would forget itself, and signals would flicker like a chessboard.
constexpr float most_mixing = 0.8F;
constexpr double share_with_a_new_condition = 0.03;

class IndividualMaker {
 public:
  IndividualMaker(const Outline& outline, const FloorLaws& laws, RandomStream& random)
      : outline_(outline), laws_(laws), map_{laws.signals}, random_(random) {}

  NewIndividual invent() && {
    Genes& genes = made_.genes;
    genes.resize(map_.size());
    const double spread = (laws_.starts_near_identity ? 0.3 : 1.5) / std::sqrt(map_.signals);
    for (const CellType type : {room, corridor}) {
      for (std::size_t which = 0; which < map_.signals; ++which) {
        float* row = &genes[map_.matrix(type) + which * map_.signals];
        for (std::size_t from = 0; from < map_.signals; ++from) row[from] = bell(spread);
        if (laws_.starts_near_identity) row[which] += 1;
        genes[map_.production(type) + which] = bell(0.2);
        if (laws_.feels_edges) genes[map_.by_depth(type) + which] = bell(0.2);
      }
    }
    for (std::size_t which = 0; which < map_.signals; ++which) {
      for (const std::size_t run : {map_.along(), map_.across()})
        genes[run + which] = laws_.knows_wings ? static_cast<float>(0.8 * random_.unit()) : 0.5F;
      for (const std::size_t run : {map_.outside(), map_.entrance()})
        genes[run + which] = laws_.feels_edges ? bell(0.5) : 0;
    }
    keep_in_bounds();
    draw_conditions({room, corridor});
    while (laws_.probes && made_.trials < most_probes) centre_the_signs();
    return std::move(made_);
  }

  NewIndividual mutate(const Genes& parent) && {
    made_.genes = parent;
    if (random_.happens(share_with_a_new_condition)) {
      draw_conditions({random_.happens(0.5) ? room : corridor});
      return std::move(made_);
    }
    const double step =
        laws_.least_step * maths::pow(laws_.greatest_step / laws_.least_step, random_.unit());
    for (std::size_t left = 1 + random_.below(laws_.most_mutations); left > 0;) {
      const std::size_t gene = random_.below(map_.size());
      if (!is_free(gene)) continue;
      made_.genes[gene] += bell(step);
      --left;
    }
    keep_in_bounds();
    return std::move(made_);
  }

 private:
  float bell(double deviation) { return static_cast<float>(deviation * random_.bell()); }

  /// Whether a small change to it could matter.
  [[nodiscard]] bool is_free(std::size_t gene) const {
    if (gene >= map_.outside()) return laws_.feels_edges;
    if (gene >= map_.along()) return laws_.knows_wings;
    const CellType type = gene < map_.matrix(corridor) ? room : corridor;
    if (gene >= map_.threshold(type)) return made_.genes[gene - map_.signals] != 0;
    return gene < map_.by_depth(type) || (gene < map_.sense(type) && laws_.feels_edges);
  }

  void keep_in_bounds() {
    Genes& genes = made_.genes;
    for (float& gene : genes) gene = std::clamp(gene, -largest_gene, largest_gene);
    for (std::size_t gene = map_.outside(); gene < map_.size(); ++gene)
      genes[gene] = std::clamp(genes[gene], -1.0F, 1.0F);
    for (std::size_t which = 0; which < map_.signals && laws_.knows_wings; ++which) {
      float& along = genes[map_.along() + which];
      float& across = genes[map_.across() + which];
      along = std::max(along, 0.0F);
      across = std::max(across, 0.0F);
      const float excess = std::max(1.0F, (along + across) / most_mixing);
      along /= excess;
      across /= excess;
    }
  }

  CellAutomaton probe_after(std::size_t ticks) {
    CellAutomaton probe(outline_, map_, made_.genes, random_start(outline_, roll(&random_.dice())));
    made_.trials += ticks > 0;
    for (; ticks > 0; --ticks) probe.tick();
    return probe;
  }

  /// Rooms part where the first two signals cross zero. Left to drift, they make one great room.
  void centre_the_signs() {
    const CellAutomaton probe = probe_after(laws_.ticks);
    std::vector<float> values(outline_.cells.size());
    for (const std::size_t which : {0, 1}) {
      for (std::size_t cell = 0; cell < values.size(); ++cell)
        values[cell] = probe.signal(cell, which);
      const auto median = values.begin() + std::ssize(values) / 2;
      std::ranges::nth_element(values, median);
      for (const CellType type : {room, corridor})
        made_.genes[map_.production(type) + which] -= *median / static_cast<float>(laws_.ticks);
    }
    keep_in_bounds();
  }

  void draw_conditions(std::initializer_list<CellType> types) {
    Genes& genes = made_.genes;
    const auto is_tested = [&](std::size_t which, std::size_t chosen) {
      return laws_.tests_every_signal || which == chosen;
    };
    // While the probe runs, no signal can reach these types' thresholds.
    for (const CellType type : types) {
      std::fill_n(&genes[map_.sense(type)], map_.signals, 1);
      std::fill_n(&genes[map_.threshold(type)], map_.signals, largest_gene);
    }
    const CellAutomaton probe = probe_after(laws_.probes ? 1 + random_.below(laws_.ticks) : 0);
    for (const CellType type : types) {
      std::size_t cell = random_.below(outline_.cells.size());
      for (int attempt = 0; attempt < 20 && probe.types()[cell] != type; ++attempt)
        cell = random_.below(outline_.cells.size());
      const std::size_t chosen = random_.below(map_.signals);
      for (std::size_t which = 0; which < map_.signals; ++which) {
        const float sense = random_.happens(0.5) ? 1 : -1;
        const float threshold =
            laws_.probes ? probe.signal(cell, which) : static_cast<float>(random_.centred());
        genes[map_.sense(type) + which] = is_tested(which, chosen) ? sense : 0;
        genes[map_.threshold(type) + which] = is_tested(which, chosen) ? threshold : 0;
      }
    }
  }

  const Outline& outline_;
  const FloorLaws& laws_;
  GeneMap map_;
  RandomStream& random_;
  NewIndividual made_;
};

}  // namespace

NewIndividual new_individual(const Genes* parent, const Outline& outline, const FloorLaws& laws,
                             RandomStream& random) {
  IndividualMaker maker(outline, laws, random);
  return parent != nullptr ? std::move(maker).mutate(*parent) : std::move(maker).invent();
}

}  // namespace biotope::floors
