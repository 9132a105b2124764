// Boxes in space. Metres, y up.
#pragma once

#include <LinearMath/btTransform.h>

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>

namespace biotope::garden {

using Vec = btVector3;
using Rotation = btQuaternion;
using Pose = btTransform;

inline constexpr double pi = std::numbers::pi;
inline const Vec zero{0, 0, 0};
inline const Vec up{0, 1, 0};

inline Vec levelled(const Vec& vector) { return {vector.x(), 0, vector.z()}; }
/// The level direction that lies `heading` radians from +z toward +x.
inline Vec toward(double heading) { return {std::sin(heading), 0, std::cos(heading)}; }

/// A box along the world's axes.
struct Bounds {
  Vec low{1e30, 1e30, 1e30};
  Vec high{-1e30, -1e30, -1e30};

  void take_in(const Bounds& other) {
    low.setMin(other.low);
    high.setMax(other.high);
  }
  [[nodiscard]] Bounds widened(double by) const {
    return {low - Vec(by, by, by), high + Vec(by, by, by)};
  }
  [[nodiscard]] bool meets(const Bounds& other) const {
    return low.x() <= other.high.x() && other.low.x() <= high.x() && low.z() <= other.high.z() &&
           other.low.z() <= high.z() && low.y() <= other.high.y() && other.low.y() <= high.y();
  }
};

/// In its own frame, +z is its front, +x its left and +y its top.
struct Solid {
  Pose pose = Pose::getIdentity();
  Vec half = zero;

  [[nodiscard]] const Vec& centre() const { return pose.getOrigin(); }
  [[nodiscard]] Vec axis(int which) const { return pose.getBasis().getColumn(which); }
  /// The point whose coordinates run from -1 to 1 across the box.
  [[nodiscard]] Vec at(const Vec& shares) const { return pose(shares * half); }
  [[nodiscard]] Vec corner(int number) const {
    return at({number & 1 ? 1.0 : -1.0, number & 2 ? 1.0 : -1.0, number & 4 ? 1.0 : -1.0});
  }
  /// Of either face that lies across an axis.
  [[nodiscard]] double face_area(int across) const {
    return 4 * half[(across + 1) % 3] * half[(across + 2) % 3];
  }
  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] bool holds(const Vec& point) const;
  /// How far a ray goes before it enters: 0 from inside, nothing if it misses.
  [[nodiscard]] std::optional<double> entry(const Vec& from, const Vec& direction) const;
};

/// Whether two boxes enter each other by more than `depth`.
bool overlap(const Solid& one, const Solid& other, double depth);

/// Where two boxes meet.
struct BoxContact {
  struct ContactPoint {
    Vec at;
    double gap;  ///< Negative where they overlap.
  };
  Vec normal = up;  ///< From the second box toward the first.
  std::array<ContactPoint, 4> spots;
  int count = 0;
};

/// Has no spots unless the boxes come within `margin`.
BoxContact contact_between(const Solid& one, const Solid& other, double margin);

}  // namespace biotope::garden
