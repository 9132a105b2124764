#include "ocean/report/object_lookup.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_map>

namespace biotope::ocean {
namespace {

/// Quick enough for every step.
u32 row_holding(const Bodies& bodies, u64 id) {
  const auto lows = std::span(bodies.id_low).first(bodies.rows());
  for (auto found = lows.begin();; ++found) {
    found = std::find(found, lows.end(), static_cast<u32>(id));
    if (found == lows.end()) return NO_HANDLE;
    const auto row = static_cast<u32>(found - lows.begin());
    if (bodies.id(row) == id && bodies.tag[row] != TAG_GONE) return row;
  }
}

}  // namespace

std::string_view kind_of(i32 tag) {
  constexpr std::array<std::string_view, TAG_FIRST_SPECIES + 1> kinds = {
      "", "stone", "hot bubble", "bubble", "corpse", "cell"};
  return kinds.at(lesser_int(tag, TAG_FIRST_SPECIES));
}

std::vector<u32> rows_holding(const Bodies& bodies, std::span<const ObjectId> objects) {
  if (objects.size() == 1 && objects.front().kind != vent_kind)
    return {row_holding(bodies, objects.front().id)};
  std::unordered_map<u64, u32> row_by_id;
  std::bitset<1U << 16> sieve;  // Spares nearly every row a look into the map.
  for (const ObjectId& object : objects) {
    if (object.kind == vent_kind) continue;
    row_by_id.emplace(object.id, NO_HANDLE);
    sieve.set(object.id % sieve.size());
  }
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (!sieve[bodies.id_low[row] % sieve.size()] || bodies.tag[row] == TAG_GONE) continue;
    if (const auto found = row_by_id.find(bodies.id(row)); found != row_by_id.end())
      found->second = row;
  }
  std::vector<u32> rows;
  rows.reserve(objects.size());
  for (const ObjectId& object : objects)
    rows.push_back(object.kind == vent_kind ? NO_HANDLE : row_by_id.at(object.id));
  return rows;
}

const Vent* vent_named(const Sea& sea, const ObjectId& object) {
  if (object.kind != vent_kind || object.id == 0 || object.id > sea.vents.size()) return nullptr;
  const Vent& vent = sea.vents[object.id - 1];
  return vent.is_removed ? nullptr : &vent;
}

Place vent_mouth(const Sea& sea, const Vent& vent, double across) {
  const Place at = {vent.x + static_cast<u32>(static_cast<i64>(across * sea.laws.x_per_unit)),
                    vent.y};
  return vent.grounded != 0 ? sea.on_ground(at, sea.laws.bubble_radius) : at;
}

std::vector<ObjectLocation> locations_of(const Sea& sea, std::span<const ObjectId> objects) {
  const Bodies& bodies = sea.bodies;
  const std::vector<u32> rows = rows_holding(bodies, objects);
  std::vector<ObjectLocation> locations;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const ObjectId& object = objects[index];
    if (const Vent* vent = vent_named(sea, object)) {
      locations.push_back({object, sea.point_of(vent_mouth(sea, *vent)),
                           std::clamp(vent->width, 1.0F, sea.laws.width) / 2});
    } else if (const u32 row = rows[index]; row != NO_HANDLE) {
      locations.push_back({{std::string(kind_of(bodies.tag[row])), object.id},
                           sea.point_of(bodies.place(row)),
                           bodies.radius[row]});
    }
  }
  return locations;
}

std::vector<Birth> cells_born_after(const Sea& sea, u64 id) {
  const Bodies& bodies = sea.bodies;
  std::vector<Birth> births;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.id(row) > id && is_cell(bodies.tag[row]))
      births.push_back({{"cell", bodies.id(row)}, sea.cell_at(row).parent});
  }
  std::ranges::sort(births, {}, [](const Birth& birth) { return birth.child.id; });
  return births;
}

}  // namespace biotope::ocean
