#include "ocean/placing/occupancy.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ocean/physics/rock.h"

namespace biotope::ocean {

u32 Rings::points() const { return std::max(static_cast<u32>(2 * std::numbers::pi * ring_), 1U); }

Point Rings::offset(double pitch) const {
  const Vector direction = heading(static_cast<float>(point_) / static_cast<float>(points()));
  return {direction.x * pitch * ring_, direction.y * pitch * ring_};
}

void Rings::advance() {
  if (++point_ < points()) return;
  point_ = 0;
  ++ring_;
}

Occupancy::Occupancy(const Sea& sea, std::span<const u32> lifted)
    : sea_(sea), rows_seen_(sea.bodies.rows()) {
  catch_up();
  std::vector<bool> is_lifted(rows_seen_);
  for (const u32 row : lifted) is_lifted[row] = true;
  for (u32 row = 0; row < rows_seen_; ++row) {
    if (!is_lifted[row]) put_down(row);
  }
}

void Occupancy::catch_up() {
  if (counts_.empty()) {
    counts_.resize(density_squares(&sea_.laws));
    firsts_.resize(counts_.size(), NO_HANDLE);
  }
  nexts_.resize(sea_.bodies.rows());
  while (rows_seen_ < nexts_.size()) put_down(rows_seen_++);
}

void Occupancy::put_down(u32 row) {
  if (sea_.bodies.tag[row] == TAG_GONE) return;
  const u32 square = density_square(&sea_.laws, sea_.bodies.place(row));
  ++counts_[square];
  nexts_[row] = firsts_[square];
  firsts_[square] = row;
  largest_radius_ = std::max(largest_radius_, sea_.bodies.radius[row]);
}

bool Occupancy::has_room(Place at, float margin) {
  catch_up();
  return counts_[density_square(&sea_.laws, at)] < placing_limit(sea_.laws) &&
         sea_.rock_near(at).distance >= margin;
}

bool Occupancy::is_free(Place at, float radius) {
  if (!has_room(at, radius)) return false;
  const Laws* laws = &sea_.laws;
  const auto columns = static_cast<i32>(density_columns(laws));
  const auto rows = static_cast<i32>(density_rows(laws));
  const auto square = static_cast<i32>(density_square(laws, at));
  const auto reach = static_cast<i32>(std::ceil((radius + largest_radius_) / DENSITY_SIDE));
  for (i32 up = -reach; up <= reach; ++up) {
    const i32 first = (square / columns + up + rows) % rows * columns;
    for (i32 aside = -reach; aside <= reach; ++aside) {
      for (u32 row = firsts_[first + (square + aside + columns) % columns]; row != NO_HANDLE;
           row = nexts_[row]) {
        if (distance_between(laws, at, sea_.bodies.place(row)) < radius + sea_.bodies.radius[row])
          return false;
      }
    }
  }
  return true;
}

std::optional<Place> Occupancy::spot_in(u32 square, float radius) const {
  if (counts_[square] >= placing_limit(sea_.laws)) return std::nullopt;
  constexpr u32 side = 4;
  const u32 columns = density_columns(&sea_.laws);
  const u32 row = square / columns;
  for (u32 tried = 0; tried < side * side; ++tried) {
    // Each newcomer starts from another of the square's spots, and not the one next to the last.
    const u32 spot = (counts_[square] + tried) * 7 % (side * side);
    const u32 spot_row = spot / side;
    const std::optional<Place> at = place_within(
        sea_,
        {(square % columns + (spot % side + 0.5) / side) * sea_.rock.width / columns,
         (row + (spot_row + 0.5) / side) * sea_.rock.height / density_rows(&sea_.laws)},
        radius);
    if (at && sea_.rock_near(*at).distance >= radius) return at;
  }
  return std::nullopt;
}

i64 Occupancy::room_for(i64 wanted, float radius) {
  catch_up();
  i64 room = 0;
  // From the top, where there is least rock.
  for (auto square = static_cast<u32>(counts_.size()); square-- > 0 && room < wanted;) {
    if (spot_in(square, radius)) room += placing_limit(sea_.laws) - counts_[square];
  }
  return std::min(room, wanted);
}

std::optional<Place> Occupancy::nearest_free(Place from, float radius) {
  const std::optional<Place> shore = shore_near(sea_, from, radius);
  if (shore && is_free(*shore, radius)) return shore;
  // Bodies of nearly one size share a search, as do all that lie too deep to find a shore.
  const float size = std::ceil(radius * 4) / 4;
  if (size >= fits_nowhere_) return std::nullopt;
  const u32 square = shore ? density_square(&sea_.laws, *shore) : NO_HANDLE;
  auto& [centre, rings] =
      searches_.try_emplace({square, size}, Search{sea_.point_of(shore.value_or(from)), {}})
          .first->second;
  const double pitch = 2.04 * size;
  const double across = sea_.rock.width / 2;
  const double up = sea_.rock.wraps_y ? sea_.rock.height / 2 : sea_.rock.height;
  for (; rings.ring() * pitch <= std::sqrt(across * across + up * up); rings.advance()) {
    const Point by = rings.offset(pitch);
    if (std::abs(by.x) > across || std::abs(by.y) > up) continue;
    const std::optional<Place> at = place_within(sea_, {centre.x + by.x, centre.y + by.y}, size);
    if (at && is_free(*at, size)) return at;
  }
  fits_nowhere_ = size;
  return std::nullopt;
}

std::optional<Place> Occupancy::nearest_room(Place from, float radius) {
  catch_up();
  if (const std::optional<Place> at = nearest_free(from, radius)) return at;
  if (radius >= has_no_room_) return std::nullopt;
  // Square by square, which spreads the press evenly.
  for (std::size_t tried = 0; tried < counts_.size(); ++tried) {
    next_square_ = (next_square_ + 1) % counts_.size();
    if (const std::optional<Place> at = spot_in(next_square_, radius)) return at;
  }
  has_no_room_ = radius;
  return std::nullopt;
}

std::optional<Place> shore_near(const Sea& sea, Place at, float radius) {
  constexpr int most_strides = 16;
  for (int stride = 0; stride < most_strides; ++stride) {
    const NearestWall rock = sea.rock_near(at);
    if (rock.distance >= radius) return at;
    const double depth = radius - rock.distance + ROCK_TOUCH / 2;
    const Point start = sea.point_of(at);
    Point end = {start.x + rock.away.x * depth, start.y + rock.away.y * depth};
    if (!sea.rock.wraps_y) end.y = std::clamp<double>(end.y, radius, sea.rock.height - radius);
    at = sea.place_of(end);
  }
  return sea.rock_near(at).distance >= 0 ? std::optional(at) : std::nullopt;
}

std::optional<Place> place_within(const Sea& sea, Point point, float radius) {
  if (!sea.rock.wraps_y && (point.y < radius || point.y > sea.rock.height - radius))
    return std::nullopt;
  return sea.place_of(point);
}

}  // namespace biotope::ocean
