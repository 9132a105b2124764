#include "garden/state/height_field.hpp"

#include <algorithm>

#include "garden/state/random_purposes.hpp"

namespace biotope::garden {
namespace {

constexpr double finest_spacing = 0.2;
constexpr int most_squares = 128;

double eased(double share) { return share * share * (3 - 2 * share); }

/// Smooth, from -1 to 1, with features one unit across.
double noise(double x, double z, std::uint64_t seed, std::uint64_t octave) {
  const auto grid_value = [&](int east, int south) {
    const auto column = static_cast<std::uint32_t>(static_cast<int>(std::floor(x)) + east);
    const auto row = static_cast<std::uint32_t>(static_cast<int>(std::floor(z)) + south);
    return RandomStream(seed, octave, GardenPurpose::terrain, std::uint64_t{row} << 32 | column)
        .centred();
  };
  const double along = eased(x - std::floor(x));
  return std::lerp(std::lerp(grid_value(0, 0), grid_value(1, 0), along),
                   std::lerp(grid_value(0, 1), grid_value(1, 1), along), eased(z - std::floor(z)));
}

}  // namespace

HeightField::HeightField(const Settings& settings, std::uint64_t seed)
    : size_(settings.number("ground.size")),
      side_(std::min(most_squares, static_cast<int>(size_ / finest_spacing)) + 1),
      spacing_(size_ / (side_ - 1)),
      heights_(static_cast<std::size_t>(side_) * side_) {
  const double hills = settings.number("ground.hills");
  const double width = settings.number("ground.hill_width");
  const double radius = settings.number("pond.radius");
  const double depth = settings.number("pond.depth");
  const Point pond = settings.has("pond.at") ? settings.point("pond.at") : Point{};
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) {
      const Vec at = grid_point(column, row) / width;
      double& height = heights_[row * side_ + column];
      if (hills > 0) {
        height = hills * (0.8 * noise(at.x(), at.z(), seed, 0) +
                          0.2 * noise(2.3 * at.x(), 2.3 * at.z(), seed, 1));
      }
      const double from_pond = std::hypot(at.x() * width - pond.x, at.z() * width - pond.y);
      if (from_pond < radius) height -= depth * eased(1 - from_pond / radius);
    }
  }
}

Vec HeightField::grid_point(int column, int row) const {
  return {column * spacing_ - size_ / 2, heights_[row * side_ + column],
          row * spacing_ - size_ / 2};
}

HeightField::Square HeightField::square_under(const Vec& point) const {
  // Written so that NaN lands on the grid too.
  const auto squares = [&](double place) {
    return std::max(0.0, std::min((place + size_ / 2) / spacing_, side_ - 1.000001));
  };
  const double x = squares(point.x());
  const double z = squares(point.z());
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(z);
  const double* near = &heights_[row * side_ + column];
  return {near, near + side_, x - column, z - row};
}

double HeightField::height_under(const Vec& point) const {
  const auto [near, far, x, z] = square_under(point);
  return (near[0] * (1 - x) + near[1] * x) * (1 - z) + (far[0] * (1 - x) + far[1] * x) * z;
}

Vec HeightField::normal_under(const Vec& point) const {
  const auto [near, far, x, z] = square_under(point);
  return Vec((near[0] - near[1]) * (1 - z) + (far[0] - far[1]) * z, spacing_,
             (near[0] - far[0]) * (1 - x) + (near[1] - far[1]) * x)
      .normalized();
}

}  // namespace biotope::garden
