#pragma once

#include <span>
#include <vector>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// A list that kernels write whole vectors into, and that is not cleared when it is reused.
struct RowList {
  std::vector<u32> rows;
  u32 size = 0;

  /// Where to write up to `count` more.
  u32* room_for(std::size_t count) {
    const std::size_t needed = size + count + 2 * std::size_t{widest_vector};
    if (needed > rows.size()) rows.resize(needed + needed / 4);
    return rows.data() + size;
  }
  void push(u32 row) {
    *room_for(1) = row;
    ++size;
  }
};

/// A force and some energy, for a body of another tile.
struct DeferredForce {
  u32 row;
  FixedVector force;
  i32 energy;
};

/// What a link's drag adds to the debt of a body of another tile.
struct DeferredDrag {
  u32 row;
  FixedVector impulse;
  i32 load;
};

struct DeferredImpulse {
  i32 node;
  NodeImpulse term;
};

/// Sums wrap, as they do on a GPU. Only the most extreme settings make them.
inline void add_wrapping(i32& sum, i32 term) {
  sum = static_cast<i32>(static_cast<u32>(sum) + static_cast<u32>(term));
}

inline void add_drag(Bodies& bodies, const DeferredDrag& drag) {
  add_wrapping(bodies.owed_x[drag.row], drag.impulse.x);
  add_wrapping(bodies.owed_y[drag.row], drag.impulse.y);
  add_wrapping(bodies.link_load[drag.row], drag.load);
}

/// Both ends are whole vectors.
struct RowRange {
  u32 first = 0;
  u32 end = 0;

  [[nodiscard]] u32 size() const { return end - first; }
  [[nodiscard]] bool holds(u32 row) const { return row - first < size(); }
};

/// The rows that one thread works on at a time. Whatever it would change outside them goes
/// into its lists, which are dealt with between the parallel phases.
struct alignas(128) Tile {
  RowRange solids;  ///< The unsorted rows count as these, though some may be bubbles.
  RowRange bubbles;
  i32 first_node = 0;  ///< The nodes that only this tile adds to directly.
  i32 end_node = 0;

  // Kept from one sort to the next.
  RowList near, far;  ///< Pairs that may touch. If both are solid, `near` is in this tile.
  std::vector<u32> links;
  std::span<u32> packed_discs;  ///< Of all rows of the sea; see packed_disc.inl.

  // Of one step.
  std::vector<DeferredForce> deferred_forces;
  std::vector<DeferredDrag> deferred_drags;
  std::vector<DeferredImpulse> deferred_impulses;
  std::vector<u32> with_news, cooled;
  RowList awake, edible, by_wall, meeting_near, meeting_far;
  i64 spent = 0;
  i64 readings = 0;
  float solid_travel = 0;
  float bubble_travel = 0;
  bool swelling = false;

  [[nodiscard]] bool holds_node(i32 node) const {
    return static_cast<u32>(node - first_node) < static_cast<u32>(end_node - first_node);
  }

  [[gnu::always_inline]] void add_to_body(Bodies& bodies, u32 row, FixedVector force,
                                          i32 energy = 0) {
    if (!solids.holds(row)) {
      deferred_forces.push_back({row, force, energy});
      return;
    }
    add_wrapping(bodies.force_x[row], force.x);
    add_wrapping(bodies.force_y[row], force.y);
    add_wrapping(bodies.gain[row], energy);
  }

  [[gnu::always_inline]] void add_to_water(Water& water, i32 node, FixedVector impulse, i32 load) {
    const NodeImpulse term = {impulse.x, impulse.y, load, 0};
    if (holds_node(node)) {
      water.impulses[node] += term;
    } else {
      deferred_impulses.push_back({node, term});
    }
  }
};

}  // namespace biotope::ocean
