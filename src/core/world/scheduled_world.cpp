#include "core/world/scheduled_world.hpp"

#include <algorithm>

#include "core/state/saved_settings.hpp"
#include "core/text/strings.hpp"
#include "core/world/edit_checks.hpp"

namespace biotope {

ScheduledWorld::ScheduledWorld(const Schema& schema, Scenario scenario, Settings settings)
    : schema_(schema),
      scenario_(std::move(scenario)),
      settings_(std::move(settings)),
      schedule_(schedule_of(scenario_, schema)) {}

void ScheduledWorld::apply(const Edit& edit) { take(checked_edit(schema_, edit)); }

std::vector<std::string> ScheduledWorld::events() const {
  std::vector<std::string> lines = events_at(schedule_, step_count());
  std::ranges::copy(news(), std::back_inserter(lines));
  return lines;
}

void ScheduledWorld::run_events(std::vector<std::string>& notes) {
  for (const Event& event : schedule_) {
    if (!event.is_due(step_count())) continue;
    for (const Edit& edit : event.edits) take_event(edit, notes);
  }
}

void ScheduledWorld::take_event(const Edit& edit, std::vector<std::string>& notes) {
  try {
    take(edit);
  } catch (const InputError& refusal) {
    notes.push_back(fmt::format("an event came to nothing: {}", refusal.what()));
  }
}

bool ScheduledWorld::awaits_events() const {
  return std::ranges::any_of(schedule_, [&](const Event& event) {
    return event.step > step_count() ||
           (event.every != 0 && std::ranges::count(event.edits, founders_list, &Edit::list) > 0);
  });
}

void ScheduledWorld::save_schedule(StateWriter& writer) const {
  save_settings(schema_, scenario_.settings, settings_, writer);
  std::string text;
  for (const Event& event : schedule_) {
    if (!event.is_still_to_come(step_count())) continue;
    text += fmt::format("{} {} {}\n", event.step, event.every, event.text);
    for (const Edit& edit : event.edits) {
      for (const auto& [name, file] : edit.files) text += file.bytes;
    }
  }
  writer.put_text("events.pending", text);
}

void ScheduledWorld::take(const Edit& edit) {
  if (edit.list != parameter_edit) {
    take_edit(edit);
    return;
  }
  Settings changed = with_changes(schema_, settings_, edit.values);
  take_settings(changed);
  settings_ = std::move(changed);
}

Engine plain_engine(Engine wanted, std::string_view world) {
  const std::string backend = lower_case(wanted.backend);
  const bool is_for_processors = backend == "auto" || backend == "scalar" || backend == "simd";
  if (!is_for_processors || wanted.device || wanted.work_group != 0 || !wanted.target.empty()) {
    throw InputError(fmt::format(
        "the world '{}' runs on the processor alone, so it takes no device, no vector target and "
        "no back end but scalar.",
        world));
  }
  wanted.backend = "scalar";
  return wanted;
}

}  // namespace biotope
