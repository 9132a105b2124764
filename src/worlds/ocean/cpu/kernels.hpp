#pragma once

#include <string>
#include <vector>

#include "ocean/cpu/grid.hpp"
#include "ocean/cpu/link_batch.hpp"
#include "ocean/cpu/rock_clearance.hpp"
#include "ocean/cpu/tile.hpp"
#include "ocean/physics/bodies.h"
#include "ocean/physics/neighbours.h"

namespace biotope::ocean {

/// The most pairs that `collide` takes at once.
constexpr u32 longest_stretch = 1024;

/// The loops that run over every body, pair or node. All sets of them give the same bits.
struct CpuKernels {
  /// Lists, once in the whole sea, each pair that `may_interact`, and is within the grid's skin of
  /// touching.
  void (*list_pairs)(Sea&, const Grid&, Tile&);
  /// Adds the forces of those that touch, among a stretch of the listed pairs.
  void (*collide)(const SeaView&, Tile&, u32 first, u32 end);
  /// Works out the forces of some links.
  void (*pull)(const Laws&, LinkBatch&);
  /// Pays the cost of living and of decay, and lists the bodies that may have to act.
  void (*pay_upkeep)(const SeaView&, Tile&, RowRange);
  /// The row that a sense finds, or NO_HANDLE.
  u32 (*nearest)(const SeaView&, const Grid&, u32 seeker, const BodySearch&);
  /// Moves some bodies, ignoring rock, and hands the water its share. Lists those that may have met
  /// a wall, and returns how far the fastest would go in one step.
  float (*move)(const SeaView&, Tile&, RowRange);
  /// Puts those that it listed back in the water.
  void (*land)(const SeaView&, Tile&);
  /// Adds what the bodies did to one row of the water.
  void (*absorb)(Sea&, i32 row);
  /// One step of one row of the water, into `Water::next`.
  void (*flow)(Sea&, i32 row);
  /// The reference trusts no cache: it sorts at every step, and tries every body against rock.
  bool uses_caches;
};

/// Plain loops over the rules, one value at a time.
CpuKernels scalar_kernels();

/// The instruction sets that are compiled in and that this processor has, best first.
std::vector<std::string> vector_targets();
/// `target` is one of `vector_targets()`.
CpuKernels vector_kernels(const std::string& target);

/// What the rules reach through `SeaView::context`, on the thread that has a tile.
struct TileContext {
  const CpuKernels& kernels;
  const Grid& grid;
  const RockClearance& clearance;
  Tile& tile;
};

/// Nothing happens between two bubbles, nor with a hot one.
inline bool may_interact(i32 tag, i32 other_tag) {
  return tag != TAG_HOT_BUBBLE && other_tag != TAG_HOT_BUBBLE &&
         (tag != TAG_BUBBLE || other_tag != TAG_BUBBLE);
}

/// Lists the pairs of one body with those near it in a layer that `wanted(row)` accepts.
template <class Wanted>
void list_pairs_of(const Sea& sea, const Grid& grid, const GridLayer& layer, Tile& tile, u32 row,
                   Wanted wanted) {
  const Bodies& bodies = sea.bodies;
  const float reach = bodies.radius[row] + grid.bubble_skin() + Grid::slack;
  const auto consider = [&](u32 other) {
    const VectorLanes delta =
        offset_between(&sea.laws, bodies.x[row], bodies.y[row], bodies.x[other], bodies.y[other]);
    if (!touching(delta, reach + bodies.radius[other]) || !wanted(other) ||
        !may_interact(bodies.tag[row], bodies.tag[other]))
      return;
    tile.near.push(row);
    tile.far.push(other);
  };
  grid.for_each_near(layer, sea.laws, bodies.place(row), reach + grid.largest_radius(), consider);
}

}  // namespace biotope::ocean
