#include <fmt/format.h>

#include "core/text/strings.hpp"
#include "floor/brief/brief_world.hpp"

namespace biotope::floors {
namespace {

std::string faults_of(const RoomKind& kind, const RoomAssessment& room) {
  if (!room.main) return "missing";
  std::vector<std::string> faults;
  if (!room.has_its_area) faults.emplace_back(room.area < kind.area ? "too small" : "too large");
  if (!room.has_its_width) faults.emplace_back("too narrow");
  if (!room.door) faults.emplace_back("cannot be reached");
  if (kind.needs_daylight && !room.has_daylight) faults.emplace_back("too little daylight");
  if (std::cmp_less(room.adjacencies, kind.adjacencies()))
    faults.emplace_back("does not adjoin what it must");
  return faults.empty() ? "none" : joined(faults);
}

/// Each room, core or exit that is at fault, and how.
std::vector<std::pair<std::string, std::string>> faults_of(const Brief& brief,
                                                           const Assessment& assessment) {
  std::vector<std::pair<std::string, std::string>> faults;
  if (assessment.unreached_exits > 0)
    faults.emplace_back(counted(assessment.unreached_exits, "outer door"), "cannot be reached");
  for (std::size_t at = 0; at < brief.site.cores.size(); ++at) {
    if (brief.site.cores[at].has_door && !assessment.core_doors[at])
      faults.emplace_back(brief.site.cores[at].name, "cannot be reached");
  }
  for (const int room : assessment.faulty_rooms)
    faults.emplace_back(brief.label_of(room),
                        faults_of(brief.kind_of(room), assessment.rooms[room]));
  return faults;
}

Inspection inspect_room(const PlanSearch& search, int number) {
  const RoomKind& kind = search.brief.kind_of(number);
  const RoomAssessment& room = search.chosen().assessment.rooms[number];
  return {search.brief.label_of(number),
          {},
          {{"area", fmt::format("{:.1f} m², for {:g}", room.area, kind.area)},
           {"width",
            fmt::format("{:g} m, for at least {:g}", room.width / 1000.0, kind.width / 1000.0)},
           {"daylight", room.has_daylight ? "yes" : "no"},
           {"walk to an exit", room.door ? fmt::format("{:.0f} m", room.walk) : "no way"},
           {"pinned", search.is_pinned(number) ? "yes" : "no"},
           {"faults", faults_of(kind, room)}},
          {}};
}

Inspection inspect_plan(const PlanSearch& search, std::size_t place) {
  const Assessment& assessment = search.sheet()[place].assessment;
  const PlanScores& it = assessment.scores;
  const auto gauge = [](const char* name, double share) {
    return Gauge{name, share, percent(share)};
  };
  Inspection inspection{fmt::format("Plan {}", place + 1),
                        {gauge("rooms delivered", it.rooms), gauge("areas", it.areas),
                         gauge("adjacencies", it.adjacencies), gauge("daylight", it.daylight)},
                        {{"areas are off by", percent(it.area_error)},
                         {"circulation", percent(it.circulation_share)},
                         {"spare", percent(it.spare_share)},
                         {"longest walk", fmt::format("{:.0f} m", it.longest_walk)}},
                        {}};
  for (auto& [what, fault] : faults_of(search.brief, assessment))
    inspection.facts.push_back({std::move(what), std::move(fault)});
  return inspection;
}

}  // namespace

std::string outcome_of(const PlanSearch& search) {
  constexpr std::size_t most_named = 5;
  if (search.chosen().meets_the_brief())
    return fmt::format("has {} to choose from", counted(search.sheet().size(), "plan"));
  const auto faults = faults_of(search.brief, search.chosen().assessment);
  std::vector<std::string> named;
  for (std::size_t at = 0; at < std::min(most_named, faults.size()); ++at)
    named.push_back(fmt::format("{} ({})", excerpt(faults[at].first), faults[at].second));
  if (faults.size() > most_named)
    named.push_back(fmt::format("{} more", faults.size() - most_named));
  return "no plan meets the brief. The nearest fails on " + enumerated(named);
}

std::vector<Statistic> statistics_of(const PlanSearch& search) {
  const PlanScores& best = search.sheet().front().assessment.scores;
  std::vector<Statistic> statistics = {
      {"trials", static_cast<std::int64_t>(search.trials)},
      {"plans", best.meets_the_brief() ? std::ssize(search.sheet()) : std::int64_t{0}},
      {"sorts", static_cast<std::int64_t>(search.sorts())}};
  for (const auto& [name, score] : named_scores) {
    statistics.push_back({name, best.*score});
    if (best.*score < 0) statistics.back().value = {};
  }
  return statistics;
}

std::vector<Chart> brief_charts() {
  constexpr auto levels = Chart::Style::levels;
  return {{"Plans that meet the brief", "on the sheet", levels, {{"plans", "plans"}}},
          {"The brief, in the best plan",
           "% met",
           levels,
           {{"rooms_delivered", "rooms"},
            {"areas_met", "areas"},
            {"adjacencies_met", "adjacencies"},
            {"daylight_met", "daylight"}},
           100},
          {"Longest walk to an exit", "m", levels, {{"longest_walk", "best plan"}}}};
}

std::optional<Inspection> inspection_of(const PlanSearch& search, const ObjectId& object) {
  const std::uint64_t place = object.id - 1;
  if (object.kind == "plan" && place < search.sheet().size()) return inspect_plan(search, place);
  if (object.kind != "room" || std::cmp_greater_equal(place, search.brief.rooms())) return {};
  return inspect_room(search, static_cast<int>(place));
}

}  // namespace biotope::floors
