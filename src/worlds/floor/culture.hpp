// One trial, tick by tick. This is the reference that the vector kernel must match bit for bit.
#pragma once

#include "floor/genome.hpp"
#include "floor/outline.hpp"

namespace biotope::floors {

/// A starting floor: the type of each of the outline's cells.
using Start = std::vector<std::uint8_t>;
Start random_start(const Outline& outline, std::uint64_t key);

/// All that is kept of a trial.
struct Harvest {
  static constexpr std::uint8_t corridor_bit = 4;
  /// For each of the outline's cells: whether signals 1 and 2 are positive, as 1 and 2, and its
  /// type.
  std::vector<std::uint8_t> codes;
  bool has_changed = false;  ///< Some cell changed its type at some tick.
  bool operator==(const Harvest&) const = default;
};

class Culture {
 public:
  /// The outline and the genes outlive it.
  Culture(const Outline& outline, GeneMap map, const Genes& genes, Start start);
  void tick();

  [[nodiscard]] float signal(std::size_t cell, std::size_t which) const {
    return signals_[outline_.cells[cell].at * map_.signals + which];
  }
  [[nodiscard]] const Start& types() const { return types_; }
  [[nodiscard]] Harvest harvest() const;

 private:
  const Outline& outline_;
  GeneMap map_;
  const Genes& genes_;
  Start types_;
  std::vector<float> signals_;
  std::vector<float> next_;
  bool has_changed_ = false;
};

}  // namespace biotope::floors
