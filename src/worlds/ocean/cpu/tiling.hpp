#pragma once

#include <vector>

#include "ocean/cpu/kernels.hpp"

namespace biotope::ocean {

/// The sea cut into tiles, each with its lists of pairs, links and bodies near rock. The last tile
/// holds what has been added since the sort. All of it is a cache that no result depends on.
class Tiling {
 public:
  Tiling(Sea& sea, const Kernels& kernels, const Workers& workers)
      : sea_(sea), kernels_(kernels), workers_(workers) {}

  Grid grid;
  std::vector<Tile> tiles;

  /// Call when the sea has been changed from outside the step.
  void forget() { forgotten_ = true; }
  /// Sorts and lists again if the lists can no longer be trusted.
  void update();
  /// Takes in the rows that have been added since the last call.
  void admit_latecomers();
  void admit_link(u32 link) { tiles.back().links.push_back(link); }

  /// Runs `work(tile)` for every tile, in parallel.
  template <class Work>
  void for_each(Work work) {
    workers_.parallel_for(tiles.size(), [&](std::size_t index) { work(tiles[index]); });
  }

  /// Moves one list of every tile into a single vector.
  template <class T>
  std::vector<T> collect(std::vector<T> Tile::*list) {
    std::vector<T> all;
    for (Tile& tile : tiles) {
      all.insert(all.end(), (tile.*list).begin(), (tile.*list).end());
      (tile.*list).clear();
    }
    return all;
  }

 private:
  [[nodiscard]] float best_skin() const;
  [[nodiscard]] bool may_meet_rock(u32 row) const;
  void survey_rock();
  void cut();
  void list(Tile& tile);

  Sea& sea_;
  const Kernels& kernels_;
  const Workers& workers_;
  bool forgotten_ = true;
  u32 admitted_rows_ = 0;
  u32 steps_since_sort_ = 0;
  u64 next_renumbering_ = 0;
  /// For each square of the rock's field, the least distance within a skin's travel of it.
  std::vector<i16> clearance_;
  std::vector<i16> surveyed_;  ///< The samples that it was made from, which most edits leave alone.
};

}  // namespace biotope::ocean
