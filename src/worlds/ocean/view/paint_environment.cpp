#include <algorithm>

#include "ocean/view/painting.hpp"
#include "ocean/view/palette.hpp"

namespace biotope::ocean {
namespace {

/// Samples `value` over the visible area, on the rock's own grid or, if that is finer than
/// `finest`, on every few of its lines. So a close view has the very outline that bodies touch.
template <class Value>
Field sampled(const RockField& rock, const VisibleArea& area, double finest, const Value& value) {
  const double stride = std::ceil(finest / RockField::spacing);
  const Point spacing{stride * rock.width / rock.columns, stride * rock.height / (rock.rows - 1)};
  // With a margin, as the stone's shading looks a little aside.
  const auto line = [](double place, double apart) { return std::floor(place / apart); };
  const Point first{line(area.shown().left, spacing.x) - 2,
                    line(area.shown().bottom, spacing.y) - 2};
  const Point last{line(area.shown().right, spacing.x) + 3, line(area.shown().top, spacing.y) + 3};

  Field field;
  field.region = {first.x * spacing.x, first.y * spacing.y, last.x * spacing.x, last.y * spacing.y};
  field.columns = static_cast<int>(last.x - first.x) + 1;
  field.rows = static_cast<int>(last.y - first.y) + 1;
  field.values.reserve(static_cast<std::size_t>(field.columns) * field.rows);
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) {
      const Point at{(first.x + column) * spacing.x, (first.y + row) * spacing.y};
      field.values.push_back(static_cast<float>(value(at)));
    }
  }
  return field;
}

/// How much of the sky the rock leaves open above a place, from 0 to 1.
double daylight(const VisibleArea& area, Point at) {
  constexpr int looks = 8;
  // Far from rock nothing shades the water, and deep within rock it is not seen.
  const double clearance = area.clearance(at);
  if (clearance > 72 || clearance < -2 * (4 * area.pixel() + RockField::spacing)) return 1;
  double open = 0;
  for (int look = 1; look <= looks; ++look) {
    const double rise = 6.0 * look;
    const double gap = area.clearance({at.x - 0.3 * rise, at.y + rise});
    const double share = std::clamp(0.5 + gap / (8 + 0.7 * rise), 0.0, 1.0);
    open += share * share * (3 - 2 * share);
  }
  return open / looks;
}

}  // namespace

Field paint_water(const SceneContent& content, const VisibleArea& area) {
  Field field = sampled(*content.rock, area, 4 * area.pixel(), [&](Point at) {
    if (content.wraps_vertically) return 0.45;
    const double light = 0.2 + 0.8 * std::clamp(at.y / content.height, 0.0, 1.0);
    const double open = daylight(area, at);
    return light * (0.25 + 0.75 * open * open);
  });
  field.ramp = {palette::water.begin(), palette::water.end()};
  return field;
}

Field paint_region(const SceneContent& content, std::size_t index, const VisibleArea& area) {
  const SceneContent::VisibleRegion& region = content.regions[index];
  const int rows = static_cast<int>(region.cover.size()) / region.columns;
  const auto wrapped = [](double place, int count) {
    return static_cast<int>(place - count * std::floor(place / count));
  };
  const auto cover_at = [&](double column, double row) {
    const int up = content.wraps_vertically ? wrapped(row, rows)
                                            : std::clamp(static_cast<int>(row), 0, rows - 1);
    return region.cover[up * region.columns + wrapped(column, region.columns)] / double{FULL_COVER};
  };
  Field field = sampled(*content.rock, area, 3 * area.pixel(), [&](Point at) {
    const Point place = {at.x / content.width * region.columns - 0.5,
                         at.y / content.height * rows - 0.5};
    const Point corner = {std::floor(place.x), std::floor(place.y)};
    const auto along = [&](double row) {
      return std::lerp(cover_at(corner.x, row), cover_at(corner.x + 1, row), place.x - corner.x);
    };
    return std::lerp(along(corner.y), along(corner.y + 1), place.y - corner.y);
  });
  const Colour colour = palette::regions.at(index % palette::regions.size());
  const double wash = 0.02 + 0.06 * region.season;
  field.ramp = {{0.0F, colour.faded(0)},
                {0.38F, colour.faded(0.4 * wash)},
                {0.5F, colour.faded(0.3)},
                {0.62F, colour.faded(0.7 * wash)},
                {1.0F, colour.faded(wash)}};
  return field;
}

Field paint_rock_faces(const SceneContent& content, const VisibleArea& area) {
  Field field =
      sampled(*content.rock, area, area.pixel(), [&](Point at) { return area.clearance(at); });
  field.ramp = {{0, Colour::hex(0x474A58)},
                {static_cast<float>(content.height / 2), Colour::hex(0x5A6672)}};
  field.stone_grain = 5;
  return field;
}

float vent_reach(float pixel) { return 14 * std::max(0.45F, pixel); }

void paint_vent(SceneLayer& layer, const SceneContent::VentMouth& mouth, float pixel,
                bool is_copy) {
  const float size = vent_reach(pixel) / 14;
  if (mouth.is_open) {
    layer.discs.push_back({.centre = mouth.at,
                           .radius = vent_reach(pixel),
                           .fill = palette::vent.faded(0.05 * mouth.width / size),
                           .is_glow = true});
    layer.discs.push_back({.centre = mouth.at,
                           .radius = 3 * size,
                           .fill = palette::hot_bubble.faded(0.35 * mouth.width / size),
                           .is_glow = true});
  }
  const Colour colour =
      mouth.is_open ? palette::vent.towards(palette::white, 0.55) : palette::vent.faded(0.4);
  // From near, a mouth is a pore with a dark throat.
  const bool is_near = pixel < close_up_pixel;
  layer.discs.push_back({.centre = mouth.at,
                         .radius = 0.6F * size,
                         .fill = is_near ? palette::vent.towards(palette::abyss, 0.55) : colour,
                         .rim = is_near ? colour : Colour{},
                         .rim_width = is_near ? 0.2F * size : 0,
                         .is_copy = is_copy || !mouth.is_middle,
                         .kind = static_cast<std::uint8_t>(DiscKind::vent),
                         .id = mouth.vent});
}

}  // namespace biotope::ocean
