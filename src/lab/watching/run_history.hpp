#pragma once

#include "core/chronicle/chronicler.hpp"
#include "lab/watching/statistics_history.hpp"

namespace biotope {

/// What is shown of a run's past. A snapshot may carry it in columns of its own, which a reader of
/// the world passes over.
struct RunHistory {
  /// Empty.
  static RunHistory of(const World& world, const WorldKind& kind);
  /// Empty if the snapshot carries none.
  static RunHistory carried_by(const StateReader& snapshot, const World& world,
                               const WorldKind& kind);
  void save(StateWriter& writer) const;

  std::vector<ChronicleEntry> chronicle;
  Chronicler chronicler;
  StatisticsHistory statistics;
};

}  // namespace biotope
