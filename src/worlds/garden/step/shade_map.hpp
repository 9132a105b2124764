#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// All parts, binned by where their shadows fall, so that a ray to the sun tests only a few. It is
/// valid until a part comes, goes or moves.
class ShadeMap {
 public:
  explicit ShadeMap(const GardenState& state);

  [[nodiscard]] const Vec& sun() const { return sun_; }
  /// Whether a ray from a point of this part reaches the sun.
  [[nodiscard]] bool is_lit(const GardenBody& body, const Part& part, const Vec& from) const;
  /// How far a ray that is not lit gets: 0 if no part stops it, as under the ground.
  [[nodiscard]] double reach(const GardenBody& body, const Part& part, const Vec& from) const;

 private:
  /// Calls `is_enough` with the distance to each part in a ray's way, until it gives true.
  template <class Visit>
  bool any_obstacle(const GardenBody& body, const Part& part, const Vec& from,
                    Visit is_enough) const;
  /// Where a point's shadow falls on the level of height 0.
  [[nodiscard]] Vec shadow_of(const Vec& point) const { return point - slant_ * point.y(); }
  [[nodiscard]] int square_of(double place, int axis) const;

  struct Caster {
    std::array<float, 2> low;  ///< The bounds of its shadow, along x and z.
    std::array<float, 2> high;
    float top;
    const GardenBody* body;
    const Part* part;
  };

  const GardenLaws& laws_;
  Vec sun_;
  Vec slant_;
  std::vector<Caster> casters_;
  int side_ = 1;
  std::array<double, 2> origin_{};
  std::array<double, 2> squares_in_a_metre_{};
  std::vector<std::uint32_t> starts_;  ///< Of each square's casters, in `listed_`.
  std::vector<std::uint32_t> listed_;
};

}  // namespace biotope::garden
