// A plan for a brief, as rectangles. Where one reaches past a slanting wall, only its floor counts.
#pragma once

#include "floor/brief/brief.hpp"

namespace biotope::floors {

/// The brief's rooms are the spaces from 0 up. Spare rooms follow them.
inline constexpr int circulation = -1;

struct PlanPiece {
  Rectangle rectangle;
  int space = circulation;
  bool operator==(const PlanPiece&) const = default;
};

/// A room's first piece is its main one, and any others are alcoves.
using RoomPlan = std::vector<PlanPiece>;

/// The share of a room's area that must lie in its main piece. One that a slanting wall cuts has
/// its odd corner already, and so may have less in alcoves.
inline double least_main_share(const Site& site, const Rectangle& main) {
  return site.has_slanting_walls && !site.holds(main) ? 0.92 : 0.78;
}
/// Where a slanting wall cuts that piece, the share of its floor that must be one rectangle.
inline constexpr double least_clear_share = 0.6;

/// A plan while it grows, with the largest rectangles that are still free.
class GrowingPlan {
 public:
  explicit GrowingPlan(const Site& site);

  void add(const PlanPiece& piece);
  /// The larger rectangle must hold the piece's old one.
  void enlarge(std::size_t piece, const Rectangle& larger);

  [[nodiscard]] const RoomPlan& pieces() const { return pieces_; }
  /// They overlap each other.
  [[nodiscard]] const std::vector<Rectangle>& free() const { return free_; }

 private:
  void occupy(const Rectangle& taken);

  const Site* site_;
  RoomPlan pieces_;
  std::vector<Rectangle> free_;
  std::vector<Rectangle> split_;
};

/// The share of the floor that the two put to different uses. Rooms of one kind are one use,
/// and a mirror image is no other plan.
double difference(const Brief& brief, const RoomPlan& one, const RoomPlan& other);

}  // namespace biotope::floors
