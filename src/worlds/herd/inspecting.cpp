#include "herd/inspecting.hpp"

#include <fmt/core.h>

#include "herd/brain.hpp"
#include "herd/report.hpp"

namespace biotope::herd {
namespace {

template <class Fixture>
const Fixture* with_id(const std::vector<Fixture>& all, std::uint64_t id) {
  const auto found = std::ranges::find(all, id, &Fixture::id);
  return found == all.end() ? nullptr : &*found;
}

std::string place_text(Point at) { return fmt::format("{:.1f}, {:.1f}", at.x, at.y); }

/// A row for each way, from left to right.
Table votes_of(const Deliberation& minutes) {
  Table table{"Votes for the next step", {"way"}, {}};
  std::vector<const Ballot*> cast;
  for (const Ballot& ballot : minutes.ballots) {
    if (!ballot.weights.empty()) cast.push_back(&ballot);
  }
  if (!cast.empty()) cast.push_back(&minutes.average);
  for (const Ballot* ballot : cast) table.columns.push_back(ballot->name);
  for (std::size_t way = minutes.ways.size(); way-- > 0;) {
    Table::Row& row = table.rows.emplace_back();
    row.cells.push_back(fmt::format("{:+.0f}°", minutes.ways[way].angle));
    for (const Ballot* ballot : cast)
      row.cells.push_back(fmt::format("{:.2f}", ballot->weights[way]));
    if (minutes.decision.way == way) row.tone = Table::Tone::active;
  }
  return table;
}

void add_mind(const Range& range, const Beast& beast, Inspection& inspection) {
  std::vector<Fact>& facts = inspection.facts;
  facts.push_back({"behaviours", behaviours_text(range, beast.urges)});
  for (const Urge& urge : beast.urges) {
    if (!urge.memory.text.empty())
      facts.push_back({range.repertoire[urge.habit].name + " remembers", urge.memory.text});
  }
  try {
    const Deliberation minutes = deliberation_of(range, beast);
    facts.push_back({"sees", std::to_string(minutes.seen.size())});
    facts.push_back(
        {"will turn", fmt::format("{:+.1f}°{}", minutes.decision.turn,
                                  minutes.decision.way ? "" : ", as every way is blocked")});
    inspection.tables.push_back(votes_of(minutes));
  } catch (const InputError& fault) {
    facts.push_back({"fault", fault.what()});
  }
}

Inspection inspection_of(const Range& range, const Beast& beast) {
  const Looks& it = beast.looks;
  const Traits& traits = beast.traits;
  Inspection inspection;
  inspection.title =
      fmt::format("{} {}{}", range.breeds[it.species].name, it.id, it.is_dead ? ", dead" : "");
  inspection.facts = {{"beast", std::to_string(it.id)},
                      {"species", range.breeds[it.species].name},
                      {"at", place_text(place_of(it))},
                      {"size", fmt::format("{:.2f} m", it.size)}};
  if (it.is_dead) {
    const double left = beast.meat / (it.size * it.size);
    inspection.gauges = {{"meat", left, fmt::format("{:.0f}% left", 100 * left)}};
    return inspection;
  }
  inspection.gauges = {{"speed", std::min(1.0, it.speed / traits.speed),
                        fmt::format("{:.2f} of {:.2f} m a step", it.speed, traits.speed)}};
  std::vector<Fact>& facts = inspection.facts;
  facts.push_back({"frame", fmt::format("{:.0f}° by {:.1f} m", traits.frame, traits.sight)});
  if (range.laws.evolves) {
    inspection.gauges.push_back({"energy", std::min(1.0, beast.energy),
                                 fmt::format("{:.2f}; it breeds at 1", beast.energy)});
    facts.push_back({"age", fmt::format("{} steps, generation {}", range.step - beast.born_step,
                                        beast.generation)});
  }
  if (it.hunts) facts.push_back({"kills", std::to_string(beast.kills)});
  if (it.banner.leader != 0)
    facts.push_back(
        {"leader", it.banner.leader == it.id ? "itself" : std::to_string(it.banner.leader)});
  add_mind(range, beast, inspection);
  return inspection;
}

}  // namespace

std::optional<Sighting> sighting_of(const Range& range, const Thing& thing) {
  if (thing.kind == "beast") {
    if (const Beast* it = range.find(thing.id))
      return Sighting{thing, place_of(it->looks), it->looks.size};
  } else if (thing.kind == "obstacle") {
    if (const Obstacle* it = with_id(range.terrain.obstacles(), thing.id))
      return Sighting{thing, 0.5 * (it->from + it->to), it->radius};
  } else if (thing.kind == "target") {
    if (const Target* it = with_id(range.targets, thing.id))
      return Sighting{thing, it->at, it->radius};
  }
  return std::nullopt;
}

std::optional<Thing> thing_at(const Range& range, Point at) {
  for (const Beast& it : range.beasts) {
    if (length(place_of(it.looks) - at) <= it.looks.size) return Thing{"beast", it.looks.id};
  }
  for (const Obstacle& it : range.terrain.obstacles()) {
    if (it.distance_to(at) <= 0) return Thing{"obstacle", it.id};
  }
  for (const Target& it : range.targets) {
    if (length(it.at - at) <= it.radius) return Thing{"target", it.id};
  }
  return std::nullopt;
}

std::optional<Inspection> inspection_of(const Range& range, const Thing& thing) {
  const std::optional<Sighting> sighting = sighting_of(range, thing);
  if (!sighting) return std::nullopt;
  if (thing.kind == "beast") return inspection_of(range, *range.find(thing.id));
  Inspection inspection;
  inspection.title = fmt::format("{} {}", thing.kind, thing.id);
  inspection.facts = {{thing.kind, std::to_string(thing.id)},
                      {"at", place_text(sighting->at)},
                      {"radius", fmt::format("{:.1f} m", sighting->radius)}};
  if (thing.kind == "target") {
    const std::int64_t species = with_id(range.targets, thing.id)->species;
    inspection.facts.push_back({"for", species < 0 ? "all" : range.breeds[species].name});
  }
  return inspection;
}

}  // namespace biotope::herd
