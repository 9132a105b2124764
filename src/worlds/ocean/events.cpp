#include "ocean/events.hpp"

#include <algorithm>

#include "core/edits.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/parameters.hpp"
#include "ocean/sizing.hpp"

namespace biotope::ocean {

void check_events(const std::vector<Event>& schedule, std::optional<u64> now, Scenario scenario,
                  Catalogue catalogue, std::size_t vents) {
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
      if (edit.list == "change.vent") check_vent_number(edit.values, vents);
      if (edit.list == "place.vent") {
        ++vents;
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

Edit fitted(Edit edit, const Sea& sea) {
  if (edit.list != "founders") return edit;
  const i64 room = std::max<i64>(0, i64{sea.laws.cell_limit} - sea.cell_count());
  edit.values.set("count", std::min(edit.values.whole("count"), room));
  return edit;
}

}  // namespace biotope::ocean
