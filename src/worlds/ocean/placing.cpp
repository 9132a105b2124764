#include "ocean/placing.hpp"

#include <algorithm>

#include "ocean/rules/rock.h"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

Place between_floor_and_surface(const Sea& sea, Point point, float radius) {
  if (sea.laws.wraps_y == 0)
    point.y = std::clamp<double>(point.y, radius, sea.rock.height - radius);
  return sea.place_of(point);
}

template <class Draw>
Place clear_of_rock(const Sea& sea, float radius, Draw draw) {
  Place at = draw();
  for (int attempt = 0; attempt < 64 && sea.rock_near(at).distance < radius; ++attempt) at = draw();
  return at;
}

}  // namespace

Place open_water(const Sea& sea, float radius, Dice& dice) {
  const double margin = sea.laws.wraps_y != 0 ? 0 : radius;
  return clear_of_rock(sea, radius, [&] {
    const double x = roll(&dice) * 0x1p-32 * sea.rock.width;
    return sea.place_of({x, margin + roll(&dice) * 0x1p-32 * (sea.rock.height - 2 * margin)});
  });
}

Place place_in(const Sea& sea, const Settings& entry, float radius, Dice& dice) {
  if (!entry.has("at")) return open_water(sea, radius, dice);
  const Point centre = entry.point("at");
  return clear_of_rock(sea, radius, [&] {
    const Vector way = heading(roll_unit(&dice));
    const double distance = entry.number("spread") * root(roll_unit(&dice));
    return between_floor_and_surface(
        sea, {centre.x + way.x * distance, centre.y + way.y * distance}, radius);
  });
}

Place sea_bed_at(const Sea& sea, double x, float radius) {
  return on_ground(sea, sea.place_of({x, sea.rock.height - radius}), radius);
}

}  // namespace biotope::ocean
