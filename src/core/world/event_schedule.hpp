#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

inline constexpr std::string_view events_list = "events";
/// The list by which any world releases life.
inline constexpr std::string_view founders_list = "founders";
/// The `Edit::list` of an edit whose values are new values for parameters that are not fixed.
inline constexpr std::string_view parameter_edit = "set";

/// Adds `[[events]]`, whose entries may set any parameter declared so far that is not fixed, and
/// hold one entry of each of `lists`. Adds the hand edit that sets those parameters, too.
void declare_events(Schema& schema, const std::vector<std::string>& lists);

/// Edits that take effect at the end of a step.
struct Event {
  std::uint64_t step = 0;
  std::uint64_t every = 0;  ///< 0: only once.
  std::vector<Edit> edits;
  std::string text;  ///< As in "vents.rate = 0.1, founders.count = 20".

  [[nodiscard]] bool is_due(std::uint64_t now) const {
    return now == step || (every != 0 && now > step && (now - step) % every == 0);
  }
  [[nodiscard]] bool is_still_to_come(std::uint64_t now) const { return every != 0 || step > now; }
};

/// A scenario's events, in order of their first steps and then as written. Throws `InputError` for
/// one that is incomplete or does nothing.
std::vector<Event> schedule_of(const Scenario& scenario, const Schema& schema);

/// From `now` to the next step at which an event is due, but no more than `most`.
std::uint64_t steps_to_next_event(const std::vector<Event>& schedule, std::uint64_t now,
                                  std::uint64_t most);

/// The texts of those that are due.
std::vector<std::string> events_at(const std::vector<Event>& schedule, std::uint64_t now);

}  // namespace biotope
