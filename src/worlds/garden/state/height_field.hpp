#pragma once

#include <vector>

#include "core/parameters/parameters.hpp"
#include "garden/geometry/boxes.hpp"

namespace biotope::garden {

/// The height of the ground, on a square grid centred on the origin.
class HeightField {
 public:
  HeightField(const Settings& settings, std::uint64_t seed);

  [[nodiscard]] double size() const { return size_; }
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] const std::vector<double>& heights() const { return heights_; }
  [[nodiscard]] Vec grid_point(int column, int row) const;

  [[nodiscard]] double height_under(const Vec& point) const;
  /// Negative below the ground.
  [[nodiscard]] double clearance(const Vec& point) const { return point.y() - height_under(point); }
  [[nodiscard]] Vec normal_under(const Vec& point) const;
  [[nodiscard]] bool is_fenced_in(const Vec& point, double by = 0) const {
    return std::max(std::abs(point.x()), std::abs(point.z())) <= size_ / 2 - by;
  }

 private:
  struct Square {
    const double* near;
    const double* far;
    double x;
    double z;
  };
  [[nodiscard]] Square square_under(const Vec& point) const;

  double size_;
  int side_;
  double spacing_;
  std::vector<double> heights_;
};

}  // namespace biotope::garden
