#include "ocean/placing/placer.hpp"

#include <algorithm>

#include "ocean/physics/rock.h"

namespace biotope::ocean {
namespace {

Place between_floor_and_surface(const Sea& sea, Point point, float radius) {
  if (sea.laws.wraps_y == 0)
    point.y = std::clamp<double>(point.y, radius, sea.rock.height - radius);
  return sea.place_of(point);
}

constexpr int most_redraws = 64;

/// Whether several bodies would cover over a quarter of a circle.
bool is_dense(i64 count, double radius, double spread) {
  return count > 1 && 4 * static_cast<double>(count) * radius * radius > spread * spread;
}

Place anywhere(const Sea& sea, float radius, Dice& dice) {
  const double margin = sea.laws.wraps_y != 0 ? 0 : radius;
  const double x = roll(&dice) * 0x1p-32 * sea.rock.width;
  return sea.place_of({x, margin + roll(&dice) * 0x1p-32 * (sea.rock.height - 2 * margin)});
}

}  // namespace

Place open_water(const Sea& sea, float radius, Dice& dice) {
  Place at = anywhere(sea, radius, dice);
  for (int redraw = 0; redraw < most_redraws && sea.rock_near(at).distance < radius; ++redraw)
    at = anywhere(sea, radius, dice);
  return at;
}

void require_room(Occupancy& occupancy, i64 count, float radius, const Origin& origin) {
  const i64 room = occupancy.room_for(count, radius);
  if (room == count) return;
  throw InputError(origin,
                   fmt::format("the open water has room for {} more bodies, not {}. Place fewer, "
                               "or make the sea larger or crowding.crush higher.",
                               room, count));
}

Placer::Placer(const Sea& sea, Occupancy& occupancy, const Settings& entry, float radius)
    : sea_(sea),
      occupancy_(occupancy),
      radius_(radius),
      centre_(entry.has("at") ? std::optional(entry.point("at")) : std::nullopt),
      spread_(entry.number("spread")),
      is_dense_(centre_ && is_dense(entry.whole("count"), radius, spread_)) {
  require_room(occupancy, entry.whole("count"), radius, entry.origin("count"));
}

Place Placer::draw(Dice& dice) const {
  if (!centre_) return anywhere(sea_, radius_, dice);
  const Vector delta = heading(roll_unit(&dice));
  const double distance = spread_ * root(roll_unit(&dice));
  return between_floor_and_surface(
      sea_, {centre_->x + delta.x * distance, centre_->y + delta.y * distance}, radius_);
}

Place Placer::next(Dice& dice) {
  const bool is_exact = centre_ && spread_ == 0;
  const int redraws = is_exact || (centre_ && overflow_) ? 0 : most_redraws;
  for (int redraw = 0; redraw <= redraws; ++redraw) {
    const Place at = draw(dice);
    if (is_dense_ ? occupancy_.is_free(at, radius_)
                  : occupancy_.has_room(at, is_exact ? 0 : radius_))
      return at;
  }
  if (!overflow_)
    overflow_ = centre_ ? between_floor_and_surface(sea_, *centre_, radius_) : draw(dice);
  return occupancy_.nearest_room(*overflow_, radius_).value();
}

Place sea_bed_at(const Sea& sea, double x, float radius) {
  // Where y wraps, the underside of the bed hangs a little below the top.
  const double headroom = sea.rock.wraps_y ? 2 * RockField::spacing : 0;
  return sea.on_ground(sea.place_of({x, sea.rock.height - radius - headroom}), radius);
}

}  // namespace biotope::ocean
