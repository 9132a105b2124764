#include "floor/culture.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "floor/laws.hpp"

namespace biotope::floors {

Start random_start(const Outline& outline, std::uint64_t key) {
  Start start(outline.cells.size());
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

Culture::Culture(const Outline& outline, GeneMap map, const Genes& genes, Start start)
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

void Culture::tick() {
  const std::size_t count = map_.signals;
  std::array<float, most_signals> heard;
  for (std::size_t number = 0; number < types_.size(); ++number) {
    const Outline::Cell& cell = outline_.cells[number];
    const int aside = outline_.columns + 1 - cell.along;
    for (std::size_t which = 0; which < count; ++which) {
      const auto beside = [&](int step) { return signals_[(cell.at + step) * count + which]; };
      const float along = genes_[map_.along() + which];
      const float across = genes_[map_.across() + which];
      heard[which] = (1 - along - across) * beside(0) +
                     0.5F * along * (beside(cell.along) + beside(-cell.along)) +
                     0.5F * across * (beside(aside) + beside(-aside));
    }
    const std::size_t type = types_[number];
    bool changes = true;
    for (std::size_t which = 0; which < count; ++which) {
      float value =
          genes_[map_.production(type) + which] + genes_[map_.by_depth(type) + which] * cell.depth;
      const float* row = &genes_[map_.matrix(type) + which * count];
      for (std::size_t from = 0; from < count; ++from) value += row[from] * heard[from];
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

Harvest Culture::harvest() const {
  Harvest harvest{types_, has_changed_};
  for (std::size_t cell = 0; cell < types_.size(); ++cell)
    harvest.codes[cell] =
        types_[cell] * Harvest::corridor_bit + (signal(cell, 0) > 0) + 2 * (signal(cell, 1) > 0);
  return harvest;
}

}  // namespace biotope::floors
