#pragma once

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
struct ForBody {
  u32 row;
  Shove force;
  i32 energy;
};

struct ForNode {
  i32 node;
  Stirring stirring;
};

/// A cell asks for a bubble, a corpse, a partner, or with NO_HANDLE for rock.
struct Claim {
  u32 claimant;
  u32 prize;
  u32 slot;
  u64 rank;
};

struct Wound {
  u32 row;
  i32 damage;
  i32 attacker;  ///< Its species.
};

struct Signal {
  u32 row;
  i64 value;
};

/// A cell's Fate, or another body's new Tag.
struct Change {
  u32 row;
  u32 outcome;
};

/// Sums wrap, as they do on a GPU. The caps in laws.h keep them from ever having to.
inline void add_to(i32& sum, i32 term) {
  sum = static_cast<i32>(static_cast<u32>(sum) + static_cast<u32>(term));
}

/// A run of rows that one thread works on at a time. Whatever it would change outside them goes
/// into its lists, which are dealt with between the parallel phases.
struct alignas(128) Tile {
  u32 first = 0;  ///< Both are whole vectors.
  u32 end = 0;
  i32 first_node = 0;  ///< The nodes that only this tile adds to directly.
  i32 end_node = 0;

  // Kept from one sort to the next.
  RowList near, far;  ///< Pairs that may touch; `near` is in this tile.
  std::vector<u32> by_rock;
  std::vector<u32> links;

  // Of one step.
  std::vector<ForBody> for_bodies;
  std::vector<ForNode> for_water;
  std::vector<Claim> meals, joins;
  std::vector<Wound> wounds;
  std::vector<u32> broken_links;
  std::vector<Signal> signals;
  std::vector<Change> changes;
  RowList awake, meeting_near, meeting_far;
  i64 spent = 0;
  i64 readings = 0;
  float travel = 0;
  bool swelling = false;

  [[nodiscard]] bool holds(u32 row) const { return row - first < end - first; }
  [[nodiscard]] bool holds_node(i32 node) const {
    return static_cast<u32>(node - first_node) < static_cast<u32>(end_node - first_node);
  }

  [[gnu::always_inline]] void add_to_body(Bodies& bodies, u32 row, Shove force, i32 energy = 0) {
    if (!holds(row)) {
      for_bodies.push_back({row, force, energy});
      return;
    }
    add_to(bodies.force_x[row], force.x);
    add_to(bodies.force_y[row], force.y);
    if (energy != 0) add_to(bodies.gain[row], energy);
  }

  [[gnu::always_inline]] void add_to_water(Water& water, i32 node, Shove impulse, i32 load) {
    const Stirring stirring = {impulse.x, impulse.y, load, 0};
    if (holds_node(node)) {
      water.stirring[node] += stirring;
    } else {
      for_water.push_back({node, stirring});
    }
  }
};

}  // namespace biotope::ocean
