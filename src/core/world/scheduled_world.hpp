#pragma once

#include "core/world/event_schedule.hpp"

namespace biotope {

/// A world that keeps its scenario's events, and the keys that they and edits change.
class ScheduledWorld : public World {
 public:
  void apply(const Edit& edit) override;
  [[nodiscard]] const Settings* settings() const final { return &settings_; }
  [[nodiscard]] std::vector<std::string> events() const final;

 protected:
  /// The schema outlives the world.
  ScheduledWorld(const Schema& schema, Scenario scenario, Settings settings);

  /// Each either takes full effect, or throws `InputError` and changes nothing.
  virtual void take_edit(const Edit& edit) = 0;
  virtual void take_settings(const Settings& changed) = 0;
  /// Takes an event's edit as any other, and adds a line to `notes` if it is refused.
  virtual void take_event(const Edit& edit, std::vector<std::string>& notes);
  /// What else happened at this step, which `events` lists after the scenario's own.
  [[nodiscard]] virtual std::span<const std::string> news() const { return {}; }

  /// Passes a checked edit to `take_edit` or `take_settings`.
  void take(const Edit& edit);
  /// Call at the end of each step, and at step 0, with the list that `news` gives.
  void run_events(std::vector<std::string>& notes);
  /// Whether an event is yet to happen for the first time, or will bring founders again.
  [[nodiscard]] bool awaits_events() const;
  /// The keys, and all that the events still to come will do, so that the hash covers them.
  void save_schedule(StateWriter& writer) const;
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const std::vector<Event>& schedule() const { return schedule_; }

 private:
  const Schema& schema_;
  Scenario scenario_;
  Settings settings_;
  std::vector<Event> schedule_;
};

/// For a world with one way to step, which both back ends for processors then mean. Throws
/// `InputError` for any other.
Engine plain_engine(Engine wanted, std::string_view world);

}  // namespace biotope
