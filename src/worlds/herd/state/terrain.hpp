// The map's edge and its obstacles, which stop bodies and sight.
#pragma once

#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {

/// All within a radius of a line: a wall, or a round rock if the line has no length.
struct Obstacle {
  std::uint64_t id = 0;
  Point from;
  Point to;
  double radius = 0;

  [[nodiscard]] Point nearest_on_its_line(Point at) const;
  /// Negative inside it.
  [[nodiscard]] double distance_to(Point at) const {
    return length(at - nearest_on_its_line(at)) - radius;
  }
};

class Terrain {
 public:
  explicit Terrain(Point size = {1, 1});

  [[nodiscard]] Point size() const { return size_; }
  [[nodiscard]] const std::vector<Obstacle>& obstacles() const { return obstacles_; }
  void add(const Obstacle& obstacle);
  void replace(const std::vector<Obstacle>& obstacles);

  /// Fills `found` with those within reach, in the order in which they were added.
  void gather(Point at, double reach, std::vector<const Obstacle*>& found) const;
  /// Negative outside the map.
  [[nodiscard]] double distance_to_edge(Point at) const {
    return std::min(std::min(at.x, size_.x - at.x), std::min(at.y, size_.y - at.y));
  }
  [[nodiscard]] bool has_room(Point at, double radius) const;
  /// The nearest place with room, more or less, if there is one.
  [[nodiscard]] std::optional<Point> room_near(Point at, double radius) const;

 private:
  template <class Visit>
  void for_tiles(Point low, Point high, Visit visit) const;

  Point size_;
  double tile_;
  std::size_t columns_;
  std::vector<Obstacle> obstacles_;
  std::vector<std::vector<std::uint32_t>> tiles_;
};

/// The terrain within reach of one place.
class NearbyTerrain {
 public:
  void centre(const Terrain& terrain, Point at, double reach);

  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] bool has_obstacles() const { return !near_.empty(); }
  /// How far a disc could go in a direction, up to `most`.
  [[nodiscard]] double clearance(Point direction, double radius, double most) const;
  [[nodiscard]] bool hides(Point offset, double distance) const {
    return distance > 0 && clearance(1 / distance * offset, 0, distance) < distance;
  }
  /// Where a disc ends up that tries to move so far, sliding along whatever it meets.
  [[nodiscard]] Point slide(Point by, double radius) const;

 private:
  [[nodiscard]] std::optional<Point> pushed_clear(Point at, double radius) const;

  const Terrain* terrain_ = nullptr;
  Point at_;
  std::vector<const Obstacle*> near_;
  bool is_open_ = true;
};

}  // namespace biotope::herd
