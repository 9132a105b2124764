#include "ocean/tableau/tableau.hpp"

#include <algorithm>

#include "core/schedule.hpp"
#include "ocean/parameters.hpp"
#include "ocean/rock/rock_picture.hpp"
#include "ocean/tableau/writing.hpp"
#include "ocean/workbench.hpp"

namespace biotope::ocean {
namespace {

void write_keys(Scenario& scenario, const Settings& settings) {
  // Where a value once came from is forgotten, since an override would outrank later edits.
  const Origin origin{scenario.name};
  scenario.settings = Settings(schema().parameters, origin);
  for (const std::string& key : settings.keys())
    scenario.settings.set(key, settings.value(key), origin);
  // What these would make is listed instead.
  for (const char* key : {"bench.bodies", "vents.count", "stones.count"})
    scenario.settings.set(key, i64{0}, origin);
  scenario.settings.set("catalogue.kind", std::string("empty"), origin);
  scenario.settings.set("rock.noise", false, origin).set("rock.map", {}, origin);
}

void write_vents(Scenario& scenario, const Sea& sea) {
  for (const Vent& vent : sea.vents) {
    if (vent.is_removed) continue;
    add_entry(scenario, "place.vent")
        .set("at", written_place(sea, {vent.x, vent.y}))
        .set("width", double{vent.width})
        .set("strength", double{vent.working_strength()})
        .set("grounded", vent.grounded != 0);
  }
}

/// Removed vents are left out, so those after them move up, and changes to them fall away.
void renumber_vent(Settings& event, const Sea& sea) {
  constexpr const char* key = "change.vent.number";
  if (!event.has(key)) return;
  const auto number = static_cast<std::size_t>(event.whole(key));
  if (number <= sea.vents.size() && sea.vents[number - 1].is_removed) {
    event.set(key, {}).set("change.vent.strength", {});
    return;
  }
  const auto earlier = std::span(sea.vents).first(std::min(number, sea.vents.size()));
  event.set(key, event.whole(key) - std::ranges::count_if(earlier, &Vent::is_removed),
            event.origin(key));
}

bool does_something(const Settings& event) {
  return std::ranges::any_of(
      event.keys(), [](const std::string& key) { return key != "step" && key != "every"; });
}

void write_events(Scenario& scenario, const Sea& sea, const Scenario& original) {
  std::vector<Settings> events = original.lists.at(std::string(events_list));
  std::ranges::stable_sort(events, {}, [](const Settings& event) { return event.whole("step"); });
  for (Settings& event : events) {
    i64 wait = event.whole("step") - static_cast<i64>(sea.step);
    if (wait <= 0 && !event.has("every")) continue;
    if (wait <= 0) wait = event.whole("every") - -wait % event.whole("every");
    event.set("step", wait, event.origin("step"));
    renumber_vent(event, sea);
    if (!does_something(event)) continue;
    if (event.has("founders.genome"))
      scenario.files.insert(*original.files.find(event.text("founders.genome")));
    scenario.lists.at(std::string(events_list)).push_back(std::move(event));
  }
}

}  // namespace

Settings& add_entry(Scenario& scenario, const std::string& list) {
  const ListSchema& declared = *std::ranges::find(schema().lists, list, &ListSchema::key);
  return scenario.lists.at(list).emplace_back(declared.fields, Origin{scenario.name});
}

std::string add_file(Scenario& scenario, const std::string& stem, const std::string& extension,
                     std::string bytes) {
  std::string name = stem + extension;
  for (int number = 2; scenario.files.contains(name); ++number)
    name = fmt::format("{}-{}{}", stem, number, extension);
  scenario.files[name] = {name, std::move(bytes)};
  return name;
}

Point written_place(const Sea& sea, Place place) {
  const Point point = sea.point_of(place);
  return {point.x, std::clamp(point.y, 0.0, sea.rock.height)};
}

Scenario tableau_of(const Sea& sea, const Settings& settings, const Scenario& original) {
  Scenario scenario{
      original.world, original.name, original.description, original.steps, {}, {}, {}};
  for (const ListSchema& list : schema().lists) scenario.lists[list.key] = {};
  write_keys(scenario, settings);
  write_events(scenario, sea, original);  // First, since its files must keep their names.
  if (!sea.rock.samples.empty())
    scenario.settings.set("rock.map", add_file(scenario, "rock", ".png", picture_of(sea.rock)));
  for (std::size_t entry = 0; entry < sea.catalogue.entries().size(); ++entry) {
    scenario.lists.at("organelles")
        .push_back(organelle_entry(sea.catalogue.name(entry), sea.catalogue.entries()[entry]));
  }
  write_vents(scenario, sea);
  write_bodies(scenario, sea);
  return scenario;
}

}  // namespace biotope::ocean
