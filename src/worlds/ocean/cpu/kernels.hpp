#pragma once

#include <string>
#include <vector>

#include "ocean/cpu/grid.hpp"
#include "ocean/cpu/link_batch.hpp"
#include "ocean/cpu/tile.hpp"
#include "ocean/rules/input.h"

namespace biotope::ocean {

/// The most pairs that `collide` takes at once.
constexpr u32 longest_stretch = 1024;

/// The loops that run over every body, pair or node. All sets of them give the same bits.
struct Kernels {
  /// Lists, once in the whole sea, each pair that is within the grid's skin of touching.
  void (*list_pairs)(Sea&, const Grid&, Tile&);
  /// Adds the forces of those that touch, among a stretch of the listed pairs.
  void (*collide)(Sea&, Tile&, u32 first, u32 end);
  /// Works out the forces of some links.
  void (*pull)(const Sea&, LinkBatch&);
  /// Pays the cost of living and of decay, and lists the bodies that may have to act.
  void (*metabolise)(Sea&, Tile&);
  /// The row that a sense finds, or NO_HANDLE.
  u32 (*nearest)(const Sea&, const Grid&, u32 seeker, const Search&);
  /// Moves the bodies, heedless of rock, and hands the water its share.
  void (*move)(Sea&, Tile&, u64 wander_key);
  /// Adds what the bodies did to one row of the water.
  void (*absorb)(Sea&, i32 row);
  /// One step of one row of the water, into `Water::next`.
  void (*flow)(Sea&, i32 row);
  /// The reference trusts no cache: it sorts at every step, and tries every body against rock.
  bool uses_caches;
};

/// Plain loops over the rules, one value at a time.
Kernels scalar_kernels();

/// The instruction sets that are compiled in and that this processor has, best first.
std::vector<std::string> vector_targets();
/// `target` is one of `vector_targets()`.
Kernels vector_kernels(const std::string& target);

/// The nearest match so far. Of two equally near, the one with the lower id.
struct Closest {
  float squared_distance;
  u32 row = NO_HANDLE;

  void consider(const Sea& sea, u32 seeker, const Search& search, u32 candidate) {
    const Bodies& bodies = sea.bodies;
    if (!matches(search, bodies.tag[candidate]) || candidate == seeker) return;
    const float squared = squared_length(way_between(&sea.laws, search.from.x, search.from.y,
                                                     bodies.x[candidate], bodies.y[candidate]));
    if (squared > squared_distance) return;
    if (squared == squared_distance && (row == NO_HANDLE || bodies.id(row) < bodies.id(candidate)))
      return;
    squared_distance = squared;
    row = candidate;
  }
};

/// Lists the pairs of one body with those that `wanted(row)` accepts.
template <class Wanted>
void list_pairs_of(const Sea& sea, const Grid& grid, Tile& tile, u32 row, Wanted wanted) {
  const Bodies& bodies = sea.bodies;
  const float reach = bodies.radius[row] + grid.skin() + Grid::slack;
  grid.for_each_near(sea.laws, bodies.place(row), reach + grid.largest_radius(), [&](u32 other) {
    const Way way =
        way_between(&sea.laws, bodies.x[row], bodies.y[row], bodies.x[other], bodies.y[other]);
    if (!touching(way, reach + bodies.radius[other]) || !wanted(other)) return;
    tile.near.push(row);
    tile.far.push(other);
  });
}

}  // namespace biotope::ocean
