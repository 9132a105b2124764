#pragma once

#include <array>
#include <bit>

#include "ocean/physics/physics.h"
#include "ocean/rock/rock_field.hpp"
#include "ocean/sea/aligned_array.hpp"

namespace biotope::ocean {

/// What bodies have done to a node. Its four sums are added in one instruction, and wrap.
struct NodeImpulse {
  i32 x;
  i32 y;
  i32 load;
  i32 unused;

  [[gnu::always_inline]] void operator+=(const NodeImpulse& term) {
    using Four [[gnu::vector_size(16)]] = u32;
    *this = std::bit_cast<NodeImpulse>(std::bit_cast<Four>(*this) +
                                       Four{as_unsigned(term.x), as_unsigned(term.y),
                                            as_unsigned(term.load), as_unsigned(term.unused)});
  }
};

/// The lattice: rows from the floor up, inside a border of ghost nodes that stand for the wrap,
/// the floor and the surface. Empty if the water is at rest.
class Water {
 public:
  enum Moment { density, flow_x, flow_y, trace, stretch, shear, moment_count };
  using Lattice = std::array<Array<float>, moment_count>;

  Lattice now, next;
  Array<float> drag_share;  ///< See `drag_share_under`.
  Array<i32> walls;
  Array<NodeImpulse> impulses;  ///< Of one step; zero between steps.

  explicit Water(const Laws& laws);

  [[nodiscard]] bool moves() const { return columns_ > 0; }
  [[nodiscard]] i32 node(i32 column, i32 row) const { return (row + 1) * stride_ + column + 1; }
  /// Each instruction set has a `WaterView` of its own.
  template <class View = WaterView>
  [[nodiscard]] View view() const {
    return {now[density].data(), now[flow_x].data(), now[flow_y].data(), now[trace].data(),
            now[stretch].data(), now[shear].data(),  drag_share.data()};
  }
  /// In units a step.
  [[nodiscard]] Vector velocity(const Laws& laws, Place at) const;

  /// Turns the nodes inside rock into walls, and stills them.
  void follow(const RockField& rock);
  /// Copies a finished row into the ghosts that mirror it.
  void fill_ghosts(Lattice& lattice, i32 row) const;
  /// Sets a node that is not rock to a flow in lattice units, with no stress.
  void set_flow(i32 column, i32 row, Vector flow);

 private:
  i32 columns_, rows_, stride_;
  bool wraps_y_;
};

}  // namespace biotope::ocean
