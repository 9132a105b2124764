#include <algorithm>
#include <cmath>
#include <vector>

#include "core/maths/random_key.hpp"
#include "ocean/rock/level_grid.hpp"
#include "ocean/rock/noise.hpp"
#include "ocean/rock/sources.hpp"

namespace biotope::ocean {
namespace {

enum TerrainPurpose : std::uint64_t {
  layout = 200,
  hills,
  hummocks,
  bend_across,
  bend_up,
  strata,
  crags,
  grit
};

enum class Landform { pillar, arch, cave };

/// Landforms have their full size in a sea at least this deep, and shrink with a shallower one.
constexpr double full_depth = 192;
constexpr float open_water = 20;

/// The lesser of two levels, with the crease between them rounded over about `blend` units.
double merge(double a, double b, double blend) {
  const double near = std::max(blend - std::abs(a - b), 0.0);
  return std::min(a, b) - near * near / (4 * blend);
}

/// Builds the sea bed from plain shapes.
class SeaBedBuilder {
 public:
  SeaBedBuilder(LevelGrid& shapes, const Settings& settings, std::uint64_t seed, double fit)
      : shapes_(shapes),
        settings_(settings),
        width_(settings.number("sea.width")),
        fit_(fit),
        tallest_(settings.number("rock.pillar_height")),
        dice_(dice_for(random_key(seed, 0, layout), 0)),
        hills_(random_key(seed, 0, hills), width_, {100, 1}),
        hummocks_(random_key(seed, 0, hummocks), width_, {30, 1}) {}

  void build() {
    lay_floor();
    const std::vector<Landform> landforms = shuffled_landforms();
    double needed = 0;
    for (const Landform landform : landforms) needed += room_for(landform);
    double x = between(0, width_);
    for (const Landform landform : landforms) {
      const double plot = width_ * room_for(landform) / needed;
      const double slack = std::max(plot - room_for(landform) * fit_, 0.0);
      site_.x = x + plot / 2 + slack * between(-0.45, 0.45);
      site_.y = floor_height(site_.x);
      facing_ = roll_chance(&dice_, 0.5F) ? 1 : -1;
      if (landform == Landform::pillar) raise_pillar();
      if (landform == Landform::arch) raise_arch();
      if (landform == Landform::cave) hollow_hill();
      x += plot;
    }
  }

 private:
  /// The sides of a landform at a share of its height.
  struct ProfileLevel {
    double share;
    double left;
    double right;
  };

  static double room_for(Landform landform) {
    if (landform == Landform::pillar) return 52;
    return landform == Landform::arch ? 100 : 108;
  }

  /// Never in two arguments of one call, whose order each compiler chooses for itself.
  double between(double least, double most) { return least + (most - least) * roll_unit(&dice_); }

  [[nodiscard]] double floor_height(double x) const {
    const double undulation = 0.75 * hills_({x, 0}) + 0.25 * hummocks_({x, 0});
    return fit_ * (settings_.number("rock.floor") + settings_.number("rock.relief") * undulation);
  }

  void lay_floor() {
    for (int column = 0; column < shapes_.columns; ++column) {
      const double top = floor_height(shapes_.place(column, 0).x);
      for (int row = 0; row < shapes_.rows; ++row) {
        shapes_.at(column, row) = static_cast<float>(shapes_.place(column, row).y - top);
      }
    }
  }

  std::vector<Landform> shuffled_landforms() {
    std::vector<Landform> landforms;
    const auto add = [&](Landform landform, const char* key) {
      const double expected = settings_.number(key) * width_ / 1000;
      landforms.insert(landforms.end(), static_cast<std::size_t>(expected + between(0.25, 0.75)),
                       landform);
    };
    add(Landform::pillar, "rock.pillars");
    add(Landform::arch, "rock.arches");
    add(Landform::cave, "rock.caves");
    for (auto count = static_cast<u32>(landforms.size()); count > 1; --count) {
      std::swap(landforms[count - 1], landforms[roll_below(&dice_, count)]);
    }
    return landforms;
  }

  /// A sea stack on a broad foot, with a lower one beside it now and then.
  void raise_pillar() {
    const double height = tallest_ * between(0.5, 1);
    const double foot = between(18, 24);
    const double waist = between(9, 13);
    const double top = between(6, 12);
    const double lean = between(0, 7);
    pile(height, {{0, -foot, foot + 4},
                  {between(0.15, 0.3), -waist - 4, waist + 5},
                  {0.65, lean / 2 - waist, lean / 2 + waist},
                  {1, lean - top, lean + top}});
    if (roll_chance(&dice_, 0.6F)) {
      pile(height * between(0.3, 0.6), {{0, -foot - 14, 0}, {0.4, -foot - 6, 0}, {1, -foot, -4}});
    }
  }

  /// An arch that has lost its keystone: seen from the side, a whole one would seal its water in.
  void raise_arch() {
    const double height = tallest_ * between(0.62, 0.8);
    const double reach = between(8, 16);
    pile(height, {{0, -50, -16},
                  {0.3, -41, -21},
                  {0.55, -38, -17},
                  {0.72, -36, -6},
                  {0.84, -33, reach},
                  {1, -20, reach + 2}});
    pile(height * between(0.25, 0.42), {{0, 16, 48}, {0.5, 22, 41}, {1, 22, 37}});
  }

  /// A terraced hill with a cliff on one side, and a tunnel from the cliff to a chamber.
  void hollow_hill() {
    const double brow = between(30, 38);
    const std::vector<ProfileLevel> profile = {{0, -62, 44},
                                               {0.3, -52, 36},
                                               {0.55, between(-46, -36), brow},
                                               {0.78, between(-36, -22), brow - 8},
                                               {1, between(-20, -10), brow - 24}};
    pile(between(42, 54), profile);
    const double sill = between(8, 12);
    dig({56, sill + 2}, {30, sill}, 7);
    dig({30, sill}, {16, sill - between(0, 4)}, 6);
    const double chamber = between(8.5, 10.5);
    const Point far_end{between(-4, 3), between(7, 12)};
    dig({10, between(9, 13)}, far_end, chamber);
  }

  /// Piles uneven slabs, like the beds of a sedimentary rock, to fill a profile.
  void pile(double height, const std::vector<ProfileLevel>& profile) {
    // The first slab goes down to the bottom of the sea, so that no slope leaves it hanging.
    double base = -site_.y / fit_ - 8;
    // NOLINTNEXTLINE(bugprone-float-loop-counter): each slab has a thickness of its own.
    for (double top = between(2, 5); base < height; base = top, top += between(6, 11)) {
      if (top > height - 4) top = height;
      const ProfileLevel level = profile_at(profile, (std::max(base, 0.0) + top) / (2 * height));
      const double left = level.left + between(-2.2, 2.2);
      const double right = level.right + between(-2.2, 2.2);
      lay_slab({left, base - 3}, {right, top});
    }
  }

  static ProfileLevel profile_at(const std::vector<ProfileLevel>& profile, double share) {
    std::size_t above = 1;
    while (above + 1 < profile.size() && profile[above].share < share) ++above;
    const ProfileLevel& a = profile[above - 1];
    const ProfileLevel& b = profile[above];
    const double part = (share - a.share) / (b.share - a.share);
    return {share, a.left + (b.left - a.left) * part, a.right + (b.right - a.right) * part};
  }

  void lay_slab(Point low, Point high) {
    const auto slab = [&](Point at) {
      constexpr double corner = 2;
      const double across = std::max(low.x - at.x, at.x - high.x) + corner;
      const double up = std::max(low.y - at.y, at.y - high.y) + corner;
      const Point outside{std::max(across, 0.0), std::max(up, 0.0)};
      return std::sqrt(outside.x * outside.x + outside.y * outside.y) +
             std::min(std::max(across, up), 0.0) - corner;
    };
    stamp(low, high, 1, slab);
  }

  void dig(Point from, Point to, double radius) {
    stamp({std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
          {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}, -1,
          [&](Point at) { return distance_to_segment(at, from, to) - radius; });
  }

  /// Adds a shape as rock if `sign` is 1, or as water if it is -1. The shape and its bounds are
  /// measured from the site, in the direction that it faces.
  template <class Shape>
  void stamp(Point low, Point high, double sign, const Shape& shape) {
    const auto sample = [&](double origin, double offset, double spacing) {
      return static_cast<int>(std::floor((origin + offset * fit_) / spacing));
    };
    const double margin = open_water / fit_;
    const int near = sample(site_.x, facing_ * (low.x - margin), shapes_.spacing.x);
    const int far = sample(site_.x, facing_ * (high.x + margin), shapes_.spacing.x);
    const int top = std::min(sample(site_.y, high.y + margin, shapes_.spacing.y), shapes_.rows - 1);
    for (int row = std::max(sample(site_.y, low.y - margin, shapes_.spacing.y), 0); row <= top;
         ++row) {
      for (int column = std::min(near, far); column <= std::max(near, far); ++column) {
        const Point at = shapes_.place(column, row);
        const Point local{(at.x - site_.x) * facing_ / fit_, (at.y - site_.y) / fit_};
        float& level = shapes_.at(wrapped(column, shapes_.columns), row);
        level = static_cast<float>(sign * merge(sign * level, shape(local) * fit_, 2 * fit_));
      }
    }
  }

  LevelGrid& shapes_;
  const Settings& settings_;
  double width_;
  double fit_;
  double tallest_;
  Dice dice_;
  Noise hills_;
  Noise hummocks_;
  Point site_;
  double facing_ = 1;
};

double level_at(const LevelGrid& grid, Point at) {
  const double across = at.x / grid.spacing.x;
  const double up = std::clamp(at.y / grid.spacing.y, 0.0, grid.rows - 1.0);
  const auto left = static_cast<int>(std::floor(across));
  const int below = std::min(static_cast<int>(up), grid.rows - 2);
  const auto along_row = [&](int row) {
    const double first = grid.at(wrapped(left, grid.columns), row);
    return first + (grid.at(wrapped(left + 1, grid.columns), row) - first) * (across - left);
  };
  return along_row(below) + (along_row(below + 1) - along_row(below)) * (up - below);
}

/// Bends the plain shapes, and cuts ledges and crags into them.
LevelGrid roughened(const LevelGrid& shapes, double width, double roughness, std::uint64_t seed) {
  const Noise across(random_key(seed, 0, bend_across), width, {34, 22});
  const Noise up(random_key(seed, 0, bend_up), width, {36, 40});
  const Noise ledges(random_key(seed, 0, strata), width, {48, 6.5});
  const Noise coarse(random_key(seed, 0, crags), width, {11, 11});
  const Noise fine(random_key(seed, 0, grit), width, {5, 5});
  LevelGrid rough = shapes;
  for (int row = 0; row < shapes.rows; ++row) {
    for (int column = 0; column < shapes.columns; ++column) {
      if (std::abs(shapes.at(column, row)) > open_water) continue;
      const Point at = shapes.place(column, row);
      const Point bent{at.x + roughness * 2.5 * across(at), at.y + roughness * 3.5 * up(at)};
      const double bumps = 0.9 * ledges(bent) + 1.2 * coarse(bent) + 0.7 * fine(at);
      rough.at(column, row) = static_cast<float>(level_at(shapes, bent) + roughness * bumps);
    }
  }
  return rough;
}

}  // namespace

void generate_sea_bed(LevelGrid& grid, const Settings& settings, std::uint64_t seed) {
  const double depth = settings.number("sea.height");
  const double ground = settings.number("rock.floor") + settings.number("rock.relief");
  const double summit = ground + std::max(settings.number("rock.pillar_height") + 10, 60.0);
  // Whatever is asked for, water is left above the rock.
  const double fit = std::min({1.0, depth / full_depth, 0.8 * depth / summit});

  const int rows = static_cast<int>((summit * fit + 2 * open_water) / grid.spacing.y);
  LevelGrid shapes(grid.columns, std::min(rows, grid.rows), grid.spacing, open_water);
  SeaBedBuilder(shapes, settings, seed, fit).build();
  LevelGrid bed = roughened(shapes, settings.number("sea.width"),
                            settings.number("rock.roughness") * fit, seed);
  remove_slivers(bed);
  std::ranges::copy(bed.levels, grid.levels.begin());
}

}  // namespace biotope::ocean
