#include <algorithm>
#include <cmath>
#include <set>

#include "core/scenario/named_entries.hpp"
#include "core/text/normalisation.hpp"
#include "ocean/edits/edit_handlers.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/rock/level_grid.hpp"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {
namespace {

/// Negative within the entry's shape, which is taken not to wrap.
double distance_to_outline(const Settings& entry, Point from, Point at) {
  if (!entry.has("size")) {
    return distance_to_segment(at, from, entry.has("to") ? entry.point("to") : from) -
           entry.number("radius");
  }
  const Point beyond = {std::abs(at.x - from.x) - entry.point("size").x / 2,
                        std::abs(at.y - from.y) - entry.point("size").y / 2};
  const Point outside = {std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)};
  return std::sqrt(outside.x * outside.x + outside.y * outside.y) +
         std::min(std::max(beyond.x, beyond.y), 0.0);
}

/// How fully the shape of an entry of [[regions]] or [[erase]] covers each density square.
std::vector<u8> cover_of(const Sea& sea, const Settings& entry, double edge) {
  const u32 columns = density_columns(&sea.laws);
  const u32 rows = density_rows(&sea.laws);
  std::vector<u8> cover(std::size_t{columns} * rows, FULL_COVER);
  if (!entry.has("at")) return cover;
  const Point from = entry.point("at");
  const int turns_up = sea.laws.wraps_y != 0 ? 1 : 0;
  for (std::size_t square = 0; square < cover.size(); ++square) {
    const std::size_t row = square / columns;
    const Point middle = {(static_cast<double>(square % columns) + 0.5) / columns,
                          (static_cast<double>(row) + 0.5) / rows};
    double distance = HUGE_VAL;
    for (int up = -turns_up; up <= turns_up; ++up) {
      for (const int across : {-1, 0, 1}) {
        const Point copy = {(middle.x + across) * sea.rock.width,
                            (middle.y + up) * sea.rock.height};
        distance = std::min(distance, distance_to_outline(entry, from, copy));
      }
    }
    const double share = std::clamp(0.5 - distance / std::max(edge, 1e-6), 0.0, 1.0);
    cover[square] = static_cast<u8>(std::lround(share * double{FULL_COVER}));
  }
  return cover;
}

void take_laws(RegionLaws& region, const Settings& entry, const Laws& sea) {
  for (u32 law = 0; law < LOCAL_LAW_COUNT; ++law) {
    const char* key = local_keys.at(law);
    if (!entry.has(key)) continue;
    double value = 0;
    if (law >= LOCAL_CURRENT_X) {
      const Point current = entry.point(key);
      value =
          std::clamp<double>((law == LOCAL_CURRENT_X ? current.x : current.y) / sea.water_spacing,
                             -TOP_FLOW, TOP_FLOW);
    } else if (law == LOCAL_PREDATION) {
      value = entry.flag(key) ? 1 : 0;
    } else {
      value = law < LOCAL_DRAG ? thousandths(entry.number(key)) : entry.number(key);
    }
    region.values[law] = settled(static_cast<float>(value));
    region.chosen |= 1U << law;
  }
  if (entry.has("period")) region.period = static_cast<u32>(entry.whole("period"));
  if (entry.has("phase")) region.phase = settled(static_cast<float>(entry.number("phase")));
}

InputError too_many_regions(const Settings& entry) {
  return {entry.origin("name"), fmt::format("a sea may have at most {} regions. Entries with the "
                                            "same name are parts of one.",
                                            +MOST_REGIONS)};
}

}  // namespace

void check_region(const Settings& entry, const Settings& settings) {
  new_name(entry, {});
  const auto refuse_if = [&](bool is_wrong, const char* key, const char* why) {
    if (is_wrong && entry.has(key)) throw InputError(entry.origin(key), why);
  };
  for (const char* key : {"to", "radius", "size"})
    refuse_if(!entry.has("at"), key, "a region's shape needs 'at', to say where it lies.");
  refuse_if(entry.has("radius") == entry.has("size"), "at",
            "a region at a place needs either 'radius' or 'size', and not both.");
  refuse_if(entry.has("size"), "to", "'to' goes with 'radius', and not with 'size'.");
  refuse_if(!settings.flag("fluid.enabled"), "current",
            "a current needs water that can move, and fluid.enabled is false.");
  const double reach = entry.has("size")     ? entry.point("size").y / 2
                       : entry.has("radius") ? entry.number("radius")
                                             : 0;
  refuse_if(entry.has("at") && !entry.has("to") &&
                (entry.point("at").y - reach > settings.number("sea.height") ||
                 entry.point("at").y + reach < 0 ||
                 std::abs(entry.point("at").x) > 2 * settings.number("sea.width")),
            "at", "this region lies outside the sea.");
}

void check_region_count(const std::vector<Settings>& entries) {
  std::set<std::string> names;
  for (const Settings& entry : entries) {
    names.insert(folded(new_name(entry, {})));
    if (names.size() > MOST_REGIONS) throw too_many_regions(entry);
  }
}

bool has_room_for_region(const Sea& sea, const Settings& entry) {
  return sea.regions.place_of(new_name(entry, {})) < MOST_REGIONS;
}

void add_region(const EditContext& context) {
  Sea& sea = context.sea;
  const Settings& entry = context.entry;
  if (!has_room_for_region(sea, entry)) throw too_many_regions(entry);
  SeaRegions& regions = sea.regions;
  const std::size_t place = regions.place_of(new_name(entry, {}));
  const std::vector<u8> cover = cover_of(sea, entry, entry.number("edge"));
  if (place == regions.names.size()) {
    regions.names.push_back(new_name(entry, {}));
    regions.laws.emplace_back();
    regions.cover.insert(regions.cover.end(), cover.begin(), cover.end());
  } else if (entry.has("at")) {
    const std::span<u8> own = regions.cover_of(place);
    std::ranges::transform(own, cover, own.begin(), [](u8 a, u8 b) { return std::max(a, b); });
  }
  take_laws(regions.laws[place], entry, sea.laws);
  regions.settle(sea.laws);
}

void erase_regions(Sea& sea, Settings stroke) {
  if (sea.regions.names.empty()) return;
  const std::vector<u8> erased = cover_of(sea, stroke.set("size", {}), 0);
  for (std::size_t place = 0; place < sea.regions.names.size(); ++place) {
    const std::span<u8> own = sea.regions.cover_of(place);
    std::ranges::transform(own, erased, own.begin(), [](u8 a, u8 b) { return b > 0 ? u8{0} : a; });
  }
  sea.regions.settle(sea.laws);
}

}  // namespace biotope::ocean
