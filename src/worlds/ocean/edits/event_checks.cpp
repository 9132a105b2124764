#include <algorithm>

#include "core/world/edit_checks.hpp"
#include "ocean/edits/edit_handlers.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/placing/size_limits.hpp"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {

void check_events(const std::vector<Event>& schedule, std::optional<u64> now, Scenario scenario,
                  Catalogue catalogue, VentList vents) {
  scenario.lists.at("founders").clear();  // They are history, whatever the cell limit becomes.
  for (const Event& event : schedule) {
    if (now && !event.is_still_to_come(*now)) continue;
    for (const Edit& edit : event.edits) {
      if (edit.list == parameter_edit) {
        scenario.settings = with_changes(schema(), scenario.settings, edit.values);
        check_size(scenario);
        continue;
      }
      check_edit(edit, scenario.settings, catalogue);
      if (edit.list == "change.vent") vents.check_choice(edit.values);
      if (edit.list == "place.vent") {
        vents.add(edit.values);
        if (event.every != 0) {
          throw InputError(edit.values.origin("at"),
                           "an event that repeats would add vents without end. Place the vent "
                           "once, and turn it on and off with change.vent.");
        }
      }
      if (edit.list == "founders" || !edit.list.starts_with("place.")) continue;
      scenario.lists.at(edit.list).push_back(edit.values);
      check_size(scenario);
    }
  }
}

std::optional<Edit> fitted_to_room(Edit edit, const Sea& sea, Occupancy& occupancy,
                                   std::vector<std::string>& news) {
  if (edit.list == "regions" && !has_room_for_region(sea, edit.values)) {
    news.push_back(fmt::format("regions: one was left out, since the sea has {}.", +MOST_REGIONS));
    return std::nullopt;
  }
  const std::optional<float> radius = placed_radius(edit, sea.laws);
  if (!radius) return edit;
  const i64 wanted = edit.values.whole("count");
  const i64 allowed = edit.list == "founders"
                          ? std::clamp<i64>(i64{sea.laws.cell_limit} - sea.cell_count(), 0, wanted)
                          : wanted;
  const i64 count = occupancy.room_for(allowed, *radius);
  if (count < wanted) {
    news.push_back(fmt::format(
        "{}: {} of {} were left out, since {}.", edit.list, wanted - count, wanted,
        count < allowed ? "the water has no more room" : "the sea has reached cells.limit"));
  }
  edit.values.set("count", count);
  return edit;
}

}  // namespace biotope::ocean
