// One trial, tick by tick. This is the reference that the vector kernel must match bit for bit.
#pragma once

#include "floor/genome/genome.hpp"
#include "floor/outline/outline.hpp"

namespace biotope::floors {

/// A starting floor: the type of each of the outline's cells.
using StartingFloor = std::vector<std::uint8_t>;
StartingFloor random_start(const Outline& outline, std::uint64_t key);

/// All that is kept of a trial.
struct TrialResult {
  static constexpr std::uint8_t corridor_bit = 4;
  /// For each of the outline's cells: whether signals 1 and 2 are positive, as 1 and 2, and its
  /// type.
  std::vector<std::uint8_t> codes;
  bool has_changed = false;  ///< Some cell changed its type at some tick.
  bool operator==(const TrialResult&) const = default;
};

class CellAutomaton {
 public:
  /// The outline and the genes outlive it.
  CellAutomaton(const Outline& outline, GeneMap map, const Genes& genes, StartingFloor start);
  void tick();

  [[nodiscard]] float signal(std::size_t cell, std::size_t which) const {
    return signals_[outline_.cells[cell].at * map_.signals + which];
  }
  [[nodiscard]] const StartingFloor& types() const { return types_; }
  [[nodiscard]] TrialResult result() const;

 private:
  const Outline& outline_;
  GeneMap map_;
  const Genes& genes_;
  StartingFloor types_;
  std::vector<float> signals_;
  std::vector<float> next_;
  bool has_changed_ = false;
};

}  // namespace biotope::floors
