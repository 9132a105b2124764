#pragma once

#include "core/schedule.hpp"

namespace biotope {

/// A world that keeps its scenario's events, and the keys that they and edits change.
class ScheduledWorld : public World {
 public:
  void apply(const Edit& edit) final;
  [[nodiscard]] const Settings* settings() const final { return &settings_; }
  [[nodiscard]] std::vector<std::string> events() const override;

 protected:
  /// The schema outlives the world.
  ScheduledWorld(const Schema& schema, Scenario scenario, Settings settings);

  /// Each either takes full effect, or throws `InputError` and changes nothing.
  virtual void take_edit(const Edit& edit) = 0;
  virtual void take_settings(const Settings& changed) = 0;

  /// Call at the end of each step, and at step 0. Adds a line for each edit that was refused.
  void run_events(std::vector<std::string>& news);
  [[nodiscard]] bool awaits_events() const;
  void save_schedule(StateWriter& writer) const;
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }

 private:
  void take(const Edit& edit);

  const Schema& schema_;
  Scenario scenario_;
  Settings settings_;
  std::vector<Event> schedule_;
};

/// For a world with one way to step, which both back ends for processors then mean. Throws
/// `InputError` for any other.
Engine plain_engine(Engine wanted, std::string_view world);

}  // namespace biotope
