#pragma once

#include <vector>

#include "ocean/cpu/kernels.hpp"

namespace biotope::ocean {

/// The sea cut into tiles, each with its lists of pairs and links. The last tile
/// holds what has been added since the sort. All of it is a cache that no result depends on.
class Tiling {
 public:
  Tiling(Sea& sea, const CpuKernels& kernels, const Workers& workers)
      : sea_(sea), kernels_(kernels), workers_(workers) {}

  Grid grid;
  RockClearance clearance;
  std::vector<Tile> tiles;

  /// Call when the sea has been changed from outside the step.
  void forget() { forgotten_ = true; }
  /// Sorts and lists again if the lists can no longer be trusted.
  void update();
  /// Takes in the rows and links that have been added, and the bubbles that have cooled, since the
  /// last call.
  void add_new_rows();

  /// Runs `work(tile)` for every tile, in parallel.
  template <class Work>
  void for_each(Work work) {
    const std::size_t sorted = tiles.size() - 1;
    workers_.parallel_for(sorted, [&](std::size_t index) {
      work(tiles[index]);
      if (index + 1 == sorted) work(tiles.back());
    });
  }

 private:
  [[nodiscard]] float best_skin() const;
  void cut();
  void share_packed_discs();
  void list(Tile& tile);

  Sea& sea_;
  const CpuKernels& kernels_;
  const Workers& workers_;
  bool forgotten_ = true;
  int threads_ = 0;  ///< Those that the tiles were cut for.
  u32 known_rows_ = 0;
  u32 steps_since_sort_ = 0;
  u64 next_renumbering_ = 0;
  Array<u32> packed_discs_;
};

// The loops over one tile's rows that are the same for every instruction set.

/// Contacts, links and meetings, a stretch of rows at a time so that they share the cache.
void touch_bodies(const SeaView& sea, Tile& tile);

/// Moves the bodies, and puts those that have gone into rock or air back in the water.
void move_bodies(const SeaView& sea, Tile& tile);

}  // namespace biotope::ocean
