#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// No body is placed in a density square that holds this many. It is half of what a square can hold
/// uncrushed, which leaves a margin for those that drift in.
inline u32 placing_limit(const Laws& laws) { return laws.crush_density / 2; }

/// Points on rings around a centre, the nearest first, no two much closer than 1.
class Rings {
 public:
  [[nodiscard]] u32 ring() const { return ring_; }
  [[nodiscard]] Point offset(double pitch) const;
  void advance();

 private:
  [[nodiscard]] u32 points() const;

  u32 ring_ = 0;
  u32 point_ = 0;
};

/// Knows where a sea has room for more bodies. It sees those that are added while it lasts, but the
/// rock and the others must stay as they are. It costs nothing until it is asked.
class Occupancy {
 public:
  explicit Occupancy(const Sea& sea) : sea_(sea) {}
  /// The bodies in these rows count only once they are put down.
  Occupancy(const Sea& sea, std::span<const u32> lifted);
  void put_down(u32 row);

  /// Whether the place lies in water, at least `margin` from rock, and below the placing limit.
  [[nodiscard]] bool has_room(Place at, float margin = 0);
  /// Whether there is room, and a body there would touch nothing.
  [[nodiscard]] bool is_free(Place at, float radius);
  /// How many of the `wanted` bodies `nearest_room` is sure to find room for.
  [[nodiscard]] i64 room_for(i64 wanted, float radius);
  /// The nearest free place, or once there is none, any that has room.
  [[nodiscard]] std::optional<Place> nearest_room(Place from, float radius);

 private:
  /// Room only ever shrinks, so each search goes on from where the last one like it stopped.
  struct Search {
    Point centre;
    Rings rings;
  };

  void catch_up();
  [[nodiscard]] std::optional<Place> nearest_free(Place from, float radius);
  [[nodiscard]] std::optional<Place> spot_in(u32 square, float radius) const;

  const Sea& sea_;
  u32 rows_seen_ = 0;
  float largest_radius_ = 0;
  std::vector<u32> counts_;  ///< By density square.
  std::vector<u32> firsts_;  ///< By density square: a row, from which `nexts_` leads to the others.
  std::vector<u32> nexts_;
  std::map<std::pair<u32, float>, Search> searches_;  ///< By square and radius.
  float fits_nowhere_ = 2 * LARGEST_RADIUS;           ///< The least radius with no free place.
  float has_no_room_ = 2 * LARGEST_RADIUS;            ///< The least with no room at all.
  u32 next_square_ = 0;
};

/// Where a body that lies in rock or against it would be just clear of it, if that is easily found.
std::optional<Place> shore_near(const Sea& sea, Place at, float radius);

/// Nothing if a body there would reach through the floor or the surface.
std::optional<Place> place_within(const Sea& sea, Point point, float radius);

}  // namespace biotope::ocean
