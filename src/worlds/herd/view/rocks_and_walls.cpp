#include "herd/view/rocks_and_walls.hpp"

#include "herd/view/texture.hpp"

namespace biotope::herd {
namespace {

using namespace shapes;

/// Beyond these, obstacles are drawn plain, so that a heap of them cannot stall the picture.
constexpr std::size_t most_boulders = 300;
constexpr std::size_t most_laid_stones = 20'000;
constexpr Colour warm_stone = Colour::hex(0x9A9384);

void paint_shadow(const Obstacle& it, HerdSheet& sheet) {
  const double height = std::min(it.radius, 2.5);
  const int rings = height > 6 * sheet.pixel ? 6 : 2;
  const Point fall = 0.4 * height * shadow_fall;
  for (int ring = 0; ring < rings; ++ring) {
    const double width = 2 * it.radius + height * (0.8 * ring / rings - 0.1);
    sheet.layers[HerdSheet::shadows].lines.push_back(
        line(it.from + fall, it.to + fall, width, width, shade.faded(0.6 / rings)));
  }
}

void paint_plain(const Obstacle& it, Colour colour, HerdSheet& sheet) {
  sheet.layers[HerdSheet::solids].lines.push_back(
      line(it.from, it.to, 2 * it.radius, 2 * it.radius, colour));
}

/// Its edge is chipped inward only, so no beast ever seems to stand in it.
void paint_boulder(const Obstacle& it, HerdSheet& sheet) {
  const double margin = 1.35 * it.radius;
  const Point low{std::min(it.from.x, it.to.x) - margin, std::min(it.from.y, it.to.y) - margin};
  const Point high{std::max(it.from.x, it.to.x) + margin, std::max(it.from.y, it.to.y) + margin};
  const double gap = it.radius / (it.radius > 30 * sheet.pixel ? 14 : 5);
  const Colour colour = stone.towards(warm_stone, (1 + mottle(it.from, 12, 0)) / 2);
  Field field{{low.x, low.y, high.x, high.y},
              2 + static_cast<int>((high.x - low.x) / gap),
              2 + static_cast<int>((high.y - low.y) / gap),
              {},
              {{0, colour}},
              static_cast<float>(0.6 * it.radius)};
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) {
      const Point at{std::lerp(low.x, high.x, column / (field.columns - 1.0)),
                     std::lerp(low.y, high.y, row / (field.rows - 1.0))};
      const double chip = 0.06 * it.radius * (1 + mottle(at, 0.6 * it.radius, 1));
      field.values.push_back(static_cast<float>(it.distance_to(at) + chip));
    }
  }
  sheet.layers[HerdSheet::solids].fields.push_back(std::move(field));
  sheet.glow(HerdSheet::solids, between(it.from, it.to, 0.5) - 0.15 * it.radius * shadow_fall,
             0.9 * it.radius, Colour::hex(0xE8E2D0).faded(0.2));
}

/// Two courses side by side, each of stones that end at uneven joints.
void lay_stones(const Obstacle& it, double clarity, HerdSheet& sheet) {
  const double span = length(it.to - it.from);
  const Point ahead = 1 / span * (it.to - it.from);
  const Point aside{-ahead.y, ahead.x};
  const double whole = span + it.radius;
  const std::int64_t count = std::llround(whole / (1.9 * it.radius));
  const double pitch = whole / static_cast<double>(count);
  // Only the stretch that can be in view, since a wall may be far longer than the view is wide.
  const Region& seen = sheet.seen;
  const Point middle = 0.5 * Point{seen.left + seen.right, seen.bottom + seen.top};
  const double nearest = dot(middle - it.from, ahead);
  const double reach = length({seen.width(), seen.height()}) / 2 + 2 * pitch;
  const std::int64_t first = std::max<std::int64_t>(0, std::llround((nearest - reach) / pitch));
  const std::int64_t end = std::min<std::int64_t>(count, std::llround((nearest + reach) / pitch));

  const auto id = static_cast<std::int64_t>(it.id);
  std::vector<Line>& lines = sheet.layers[HerdSheet::solids].lines;
  for (const std::uint32_t course : {0U, 1U}) {
    const auto joint = [&](std::int64_t place) {
      const double shift = 0.4 * (speckle(id, place, course) + course - 1);
      return pitch * (static_cast<double>(place) + (place % count == 0 ? 0 : shift)) -
             it.radius / 2;
    };
    const Point start = it.from + (course - 0.5) * 0.92 * it.radius * aside;
    for (std::int64_t place = first; place < end; ++place) {
      const Point from = start + (joint(place) + 0.5 * it.radius) * ahead;
      const Point to = start + (joint(place + 1) - 0.5 * it.radius) * ahead;
      if (!sheet.shows(from, 2 * pitch)) continue;
      const double quirk = speckle(id, place, course + 2);
      const Colour colour = stone.towards(warm_stone, speckle(id, place, course + 4))
                                .towards(shade, 0.08 + 0.27 * quirk);
      const double width = 0.94 * it.radius;
      lines.push_back(line(from, to, width, width * (1 - 0.15 * quirk), colour.faded(clarity)));
      if (it.radius < 8 * sheet.pixel) continue;
      const Point lit = -0.13 * width * shadow_fall;
      lines.push_back(line(from + lit, to + lit, 0.6 * width, 0.5 * width, ink.faded(0.13)));
    }
  }
}

}  // namespace

void paint_obstacles(const Terrain& terrain, HerdSheet& sheet) {
  SceneLayer& layer = sheet.layers[HerdSheet::solids];
  for (const Obstacle& it : terrain.obstacles()) {
    const double span = length(it.to - it.from);
    if (!sheet.shows(it.from, span + 2 * it.radius)) continue;
    if (it.radius > 1.5 * sheet.pixel) paint_shadow(it, sheet);
    const bool is_wall = span > 4 * it.radius;
    const double clarity = sheet.clarity(it.radius, 1.2, 2.6);
    if (is_wall && clarity > 0 && layer.lines.size() < most_laid_stones) {
      paint_plain(it, stone.towards(shade, 0.2 + 0.45 * clarity), sheet);
      lay_stones(it, clarity, sheet);
    } else if (!is_wall && it.radius > 4 * sheet.pixel && layer.fields.size() < most_boulders) {
      paint_boulder(it, sheet);
    } else {
      paint_plain(it, stone.towards(shade, 0.2), sheet);
    }
    // Unseen: it is what a click finds.
    layer.discs.push_back({.centre = spot(between(it.from, it.to, 0.5)),
                           .radius = static_cast<float>(it.radius),
                           .kind = obstacle_kind,
                           .id = it.id});
  }
}

}  // namespace biotope::herd
