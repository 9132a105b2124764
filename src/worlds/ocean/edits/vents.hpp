// How vents get their numbers and names, by which edits and events choose them.
#pragma once

#include "core/scenario/named_entries.hpp"
#include "core/world/event_schedule.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// What [[change.vent]] can choose from, without the vents themselves.
class VentList {
 public:
  explicit VentList(const std::vector<Vent>& vents);
  /// Those of a sea that has met no event.
  explicit VentList(const Scenario& scenario);

  /// Takes note of an event's [[place.vent]].
  void add(const Settings& entry);
  /// Throws `InputError` if an entry of [[change.vent]] chooses none of them.
  void check_choice(const Settings& entry) const;

 private:
  std::size_t count_ = 0;
  std::size_t awaited_ = 0;
  Words names_;
};

/// Those of `vents.count`.
void open_vents(Sea& sea, const Settings& settings);

/// Call after a hand edit that found `former_count` vents. Its new ones move back, behind the
/// numbers that the events still to come will give to theirs.
void reserve_vent_numbers(Sea& sea, std::size_t former_count, const std::vector<Event>& schedule);
/// Call after an event has placed a vent. It takes the first number that was reserved, if any.
void take_reserved_vent_number(Sea& sea);

}  // namespace biotope::ocean
