#include <algorithm>

#include "core/world/edit_checks.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/placing/size_limits.hpp"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {
namespace {

/// As much of the scenario as a restore checks, with these settings.
Scenario as_restored(const Scenario& scenario, Settings settings) {
  Scenario restored;
  restored.name = scenario.name;
  restored.settings = std::move(settings);
  for (const auto& [list, entries] : scenario.lists) {
    restored.lists[list] = list.starts_with("place.") ? entries : std::vector<Settings>{};
  }
  return restored;
}

}  // namespace

Edit checked_hand_edit(const Edit& edit, const Sea& sea, const Settings& settings,
                       const Scenario& scenario, const std::vector<Event>& schedule) {
  Edit checked = checked_edit(schema(), edit);
  const Settings& entry = checked.values;
  if (std::ranges::count(entry.keys(), "count") > 0) {
    check_memory_for(sea.bodies.rows(), entry.whole("count"), edit.list == "founders",
                     entry.origin("count"));
  }
  if (edit.list == parameter_edit) {
    Scenario restored = as_restored(scenario, with_changes(schema(), settings, entry));
    check_size(restored);
    check_events(schedule, sea.step, std::move(restored), sea.catalogue, VentList(sea.vents));
  } else if (!schedule.empty() && (edit.list == "organelles" || edit.list == "founders")) {
    Catalogue catalogue = sea.catalogue;
    check_edit(checked, settings, catalogue);
    try {
      check_events(schedule, sea.step, as_restored(scenario, settings), catalogue,
                   VentList(sea.vents));
    } catch (const InputError& fault) {
      throw InputError(fmt::format("an event still to come would then fail: {}", fault.what()));
    }
  }
  return checked;
}

}  // namespace biotope::ocean
