#include "floor/brief/brief.hpp"

#include <fmt/format.h>

#include <set>

#include "core/scenario/named_entries.hpp"
#include "core/text/strings.hpp"

namespace biotope::floors {
namespace {

constexpr int most_rooms = 200;

RoomKind kind_from(const Settings& entry, const Words& taken) {
  RoomKind kind;
  kind.name = new_name(entry, taken);
  kind.count = static_cast<int>(entry.whole("count"));
  kind.area = entry.number("area");
  kind.width = millimetres(entry.has("width") ? entry.number("width")
                                              : std::floor(10 * std::sqrt(kind.area / 2)) / 10);
  kind.needs_daylight = entry.flag("daylight");
  return kind;
}

void read_relations(Brief& brief, int number, const Settings& entry) {
  RoomKind& kind = brief.kinds[number];
  const auto kinds = std::ssize(brief.kinds);
  Words names = names_of(brief.kinds);
  names.emplace_back("corridor");
  kind.host_kinds = places_named(entry, "entered_from", names,
                                 fmt::format("way into {} by the name", excerpt(kind.name)));
  kind.opens_on_the_corridor = kind.host_kinds.empty() || std::erase(kind.host_kinds, kinds) > 0;
  names.pop_back();
  for (const Core& core : brief.site.cores) names.push_back(core.name);
  names.emplace_back("entrance");
  for (const int place :
       places_named(entry, "adjoins", names,
                    fmt::format("neighbour for {} by the name", excerpt(kind.name)))) {
    if (place < kinds) {
      kind.adjoined_kinds.push_back(place);
    } else if (place + 1 < std::ssize(names)) {
      kind.adjoined_cores.push_back(static_cast<int>(place - kinds));
    } else {
      kind.adjoins_the_entrance = true;
    }
  }
  if (kind.count == 1 && std::ranges::count(kind.adjoined_kinds, number) > 0) {
    throw InputError(entry.origin("adjoins"),
                     fmt::format("'{}' cannot adjoin itself.", excerpt(kind.name)));
  }
}

void require_a_way_in(const Brief& brief, const std::vector<Settings>& entries) {
  std::vector<bool> is_reached(brief.kinds.size());
  for (std::size_t round = 0; round < brief.kinds.size(); ++round) {
    for (std::size_t at = 0; at < brief.kinds.size(); ++at) {
      is_reached[at] =
          brief.kinds[at].opens_on_the_corridor ||
          std::ranges::any_of(brief.kinds[at].host_kinds, [&](int it) { return is_reached[it]; });
    }
  }
  for (std::size_t at = 0; at < brief.kinds.size(); ++at) {
    if (is_reached[at]) continue;
    throw InputError(entries[at].origin("entered_from"),
                     fmt::format("'{}' cannot be reached: no room on the way to it is entered "
                                 "from the corridor.",
                                 excerpt(brief.kinds[at].name)));
  }
}

void require_distinct_labels(const Brief& brief, const std::vector<Settings>& entries) {
  std::set<std::string> labels;
  for (int room = 0; room < brief.rooms(); ++room) {
    if (labels.insert(folded(brief.label_of(room))).second) continue;
    throw InputError(entries[brief.kind_numbers[room]].origin("name"),
                     fmt::format("two rooms would be labelled '{}'. Rename one.",
                                 excerpt(brief.label_of(room))));
  }
}

void require_room_for(const Brief& brief, const RoomKind& kind, const Settings& entry) {
  const double width = kind.width / 1000.0;
  if (width * width > brief.most_area(kind)) {
    throw InputError(entry.origin("width"),
                     fmt::format("'{0}' cannot fit: {1:g} by {1:g} m is {2:.1f} m², but it may "
                                 "have at most {3:.1f} m².",
                                 excerpt(kind.name), width, width * width, brief.most_area(kind)));
  }
  if (kind.width > brief.site.bounds.narrow_side()) {
    throw InputError(
        entry.origin("area"),
        fmt::format("'{}' cannot fit: it must be {:g} m wide, but the building is "
                    "only {:g} m wide.",
                    excerpt(kind.name), width, brief.site.bounds.narrow_side() / 1000.0));
  }
}

void require_room(const Brief& brief, const Origin& origin) {
  const Site& site = brief.site;
  const double corridor = site.corridor_width / 1000.0;
  double asked = 0;
  double doors = 0;
  double windows = 0;
  std::vector<std::string> sums;
  for (const RoomKind& kind : brief.kinds) {
    asked += kind.count * kind.area;
    doors += kind.host_kinds.empty() ? kind.count : 0;
    sums.push_back(fmt::format("{} {} × {:g}", excerpt(kind.name), kind.count, kind.area));
    if (kind.needs_daylight)
      windows += kind.count * (brief.least_area(kind) * window_for_a_square_metre + 2 * pier);
  }
  // A corridor has doors on both sides, and one at its end.
  const double shortest = corridor * std::max(corridor, (doors - 1) / 2 * door_wall / 1000);
  const double least = asked * (1 - brief.slack);
  if (least + shortest > site.area) {
    throw InputError(
        origin, fmt::format("the brief cannot fit. The rooms come to {:.1f} m² ({}), or to {:.1f} "
                            "m² at their smallest. The shortest corridor to their doors takes "
                            "{:.1f} m². That makes {:.1f} m², but the floor has {:.1f} m²{}.",
                            asked, joined(sums, " + "), least, shortest, least + shortest,
                            site.area, site.cores.empty() ? "" : " besides its cores"));
  }
  double wall = 0;
  for (const OuterWall& it : site.walls) wall += it.window_room() > 0 ? it.length() : 0;
  if (windows > wall) {
    throw InputError(origin, fmt::format("the brief cannot fit. The rooms that need daylight take "
                                         "{:.1f} m of outer wall for their windows, but only "
                                         "{:.1f} m can have any.",
                                         windows / 1000, wall / 1000));
  }
}

}  // namespace

std::string Brief::label_of(int room) const {
  const RoomKind& kind = kind_of(room);
  const auto first = std::ranges::find(kind_numbers, kind_numbers[room]) - kind_numbers.begin();
  return kind.count == 1 ? kind.name : fmt::format("{} {}", kind.name, room - first + 1);
}

int Brief::guests_for_a_host(const RoomKind& kind) const {
  int hosts = 0;
  for (const int host : kind.host_kinds) hosts += kinds[host].count;
  return hosts == 0 ? 0 : (kind.count + hosts - 1) / hosts;
}

bool has_brief(const Scenario& scenario) { return !scenario.lists.at("rooms").empty(); }

Brief read_brief(const Scenario& scenario, const std::vector<Polygon>& outline) {
  const std::vector<Settings>& entries = scenario.lists.at("rooms");
  Brief brief{read_site(scenario, outline), {}, {}, scenario.settings.number("brief.tolerance")};
  Words taken = names_of(brief.site.cores);
  taken.insert(taken.end(), {"corridor", "spare"});
  for (const Settings& entry : entries) {
    const RoomKind& kind = brief.kinds.emplace_back(kind_from(entry, taken));
    taken.push_back(kind.name);
    require_room_for(brief, kind, entry);
    brief.kind_numbers.insert(brief.kind_numbers.end(), kind.count,
                              static_cast<int>(brief.kinds.size()) - 1);
  }
  const Origin& origin = entries.front().origin("name");
  if (brief.rooms() > most_rooms) {
    throw InputError(origin, fmt::format("the brief has {} rooms, where {} is the most.",
                                         brief.rooms(), most_rooms));
  }
  require_distinct_labels(brief, entries);
  for (int number = 0; number < std::ssize(entries); ++number)
    read_relations(brief, number, entries[number]);
  require_a_way_in(brief, entries);
  require_room(brief, origin);
  return brief;
}

}  // namespace biotope::floors
