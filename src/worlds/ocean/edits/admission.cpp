#include "ocean/edits/admission.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/values.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/events.hpp"
#include "ocean/parameters.hpp"
#include "ocean/sizing.hpp"

namespace biotope::ocean {
namespace {

const ListSchema& list_of(const Edit& edit) {
  for (const auto* lists : {&schema().hand_edits, &schema().lists}) {
    const auto list = std::ranges::find(*lists, edit.list, &ListSchema::key);
    if (list != lists->end()) return *list;
  }
  throw InputError(fmt::format("the ocean has no edit [[{}]].", excerpt(edit.list)));
}

Settings checked_values(const Edit& edit) {
  const ListSchema& list = list_of(edit);
  Settings values(list.fields);
  for (const std::string& key : edit.values.keys()) {
    const Origin& origin = edit.values.origin(key);
    const auto field = std::ranges::find(list.fields, key, &Parameter::key);
    if (field == list.fields.end())
      throw InputError(origin, fmt::format("[[{}]] takes no key '{}'.", list.key, excerpt(key)));
    values.set(key, checked_value(*field, edit.values.value(key), key, origin), origin);
    if (field->type == ValueType::file && values.has(key) &&
        !edit.files.contains(values.text(key))) {
      throw InputError(origin, fmt::format("'{}' names '{}', which the edit does not carry.", key,
                                           excerpt(values.text(key))));
    }
  }
  for (const Parameter& field : list.fields) {
    if (!field.is_required || values.has(field.key)) continue;
    throw InputError(
        fmt::format("[[{}]] needs '{}': {}.", list.key, field.key, allowed_values(field)));
  }
  return values;
}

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

Edit admitted(const Edit& edit, const Sea& sea, const Settings& settings, const Scenario& scenario,
              const std::vector<Event>& schedule) {
  Edit checked{edit.list, checked_values(edit), edit.files};
  const Settings& entry = checked.values;
  if (std::ranges::count(entry.keys(), "count") > 0) {
    check_room(sea.laws, sea.bodies.rows(), entry.whole("count"), edit.list == "founders",
               entry.origin("count"));
  }
  if (edit.list == parameter_edit) {
    Scenario restored = as_restored(scenario, with_changes(settings, entry));
    check_size(restored);
    check_events(schedule, sea.step, std::move(restored), sea.catalogue, sea.vents.size());
  } else if (!schedule.empty() && (edit.list == "organelles" || edit.list == "founders")) {
    Catalogue catalogue = sea.catalogue;
    check_edit(checked, settings, catalogue);
    try {
      check_events(schedule, sea.step, as_restored(scenario, settings), catalogue,
                   sea.vents.size());
    } catch (const InputError& fault) {
      throw InputError(fmt::format("an event still to come would then fail: {}", fault.what()));
    }
  }
  return checked;
}

}  // namespace biotope::ocean
