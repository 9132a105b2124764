#include "core/scheduled_world.hpp"

#include "core/edits.hpp"
#include "core/saved_settings.hpp"
#include "core/text.hpp"

namespace biotope {

ScheduledWorld::ScheduledWorld(const Schema& schema, Scenario scenario, Settings settings)
    : schema_(schema),
      scenario_(std::move(scenario)),
      settings_(std::move(settings)),
      schedule_(schedule_of(scenario_, schema)) {}

void ScheduledWorld::apply(const Edit& edit) { take(checked_edit(schema_, edit)); }

std::vector<std::string> ScheduledWorld::events() const {
  return events_at(schedule_, step_count());
}

void ScheduledWorld::run_events(std::vector<std::string>& news) {
  for (const Event& event : schedule_) {
    if (!event.is_due(step_count())) continue;
    for (const Edit& edit : event.edits) {
      try {
        take(edit);
      } catch (const InputError& refusal) {
        news.push_back(fmt::format("an event came to nothing: {}", refusal.what()));
      }
    }
  }
}

bool ScheduledWorld::awaits_events() const {
  return biotope::awaits_events(schedule_, step_count());
}

void ScheduledWorld::save_schedule(StateWriter& writer) const {
  save_settings(schema_, scenario_.settings, settings_, writer);
  save_pending_events(schedule_, step_count(), writer);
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
