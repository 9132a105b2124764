#include "floor/rules/cell_automaton.hpp"

#include <algorithm>

#include "floor/parameters.hpp"

namespace biotope::floors {

StartingFloor random_start(const Outline& outline, std::uint64_t key) {
  StartingFloor start(outline.cells.size());
  for (std::size_t first = 0; first < start.size(); first += 64) {
    std::uint64_t bits = random_bits(key, first);
    for (std::uint8_t& type :
         std::span(start).subspan(first).first(std::min<std::size_t>(64, start.size() - first))) {
      type = bits & 1U;
      bits >>= 1U;
    }
  }
  return start;
}

CellAutomaton::CellAutomaton(const Outline& outline, GeneMap map, const Genes& genes,
                             StartingFloor start)
    : outline_(outline),
      map_(map),
      genes_(genes),
      types_(std::move(start)),
      signals_(outline.size() * map.signals) {
  for (int at = 0; at < std::ssize(outline.is_floor); ++at) {
    if (outline.is_floor[at]) continue;
    std::copy_n(&genes[at == outline.entrance ? map.entrance() : map.outside()], map.signals,
                &signals_[at * map.signals]);
  }
  next_ = signals_;
}

void CellAutomaton::tick() {
  const std::size_t count = map_.signals;
  std::array<float, most_signals> mixed;
  for (std::size_t number = 0; number < types_.size(); ++number) {
    const Outline::FloorCell& cell = outline_.cells[number];
    const int aside = outline_.columns + 1 - cell.along;
    for (std::size_t which = 0; which < count; ++which) {
      const auto beside = [&](int step) { return signals_[(cell.at + step) * count + which]; };
      const float along = genes_[map_.along() + which];
      const float across = genes_[map_.across() + which];
      mixed[which] = (1 - along - across) * beside(0) +
                     0.5F * along * (beside(cell.along) + beside(-cell.along)) +
                     0.5F * across * (beside(aside) + beside(-aside));
    }
    const std::size_t type = types_[number];
    bool changes = true;
    for (std::size_t which = 0; which < count; ++which) {
      float value =
          genes_[map_.production(type) + which] + genes_[map_.by_depth(type) + which] * cell.depth;
      const float* row = &genes_[map_.matrix(type) + which * count];
      for (std::size_t from = 0; from < count; ++from) value += row[from] * mixed[from];
      value = std::min(std::max(value, -1.0F), 1.0F);
      next_[cell.at * count + which] = value;
      changes &=
          genes_[map_.sense(type) + which] * (value - genes_[map_.threshold(type) + which]) >= 0;
    }
    types_[number] ^= changes;
    has_changed_ |= changes;
  }
  std::swap(signals_, next_);
}

TrialResult CellAutomaton::result() const {
  TrialResult result{types_, has_changed_};
  for (std::size_t cell = 0; cell < types_.size(); ++cell)
    result.codes[cell] = types_[cell] * TrialResult::corridor_bit + (signal(cell, 0) > 0) +
                         2 * (signal(cell, 1) > 0);
  return result;
}

}  // namespace biotope::floors
