#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/platform/stopwatch.hpp"

namespace biotope {

struct PhaseTime {
  std::string name;
  double seconds = 0;
  std::uint64_t launches = 0;  ///< Of a kernel, on a device.
  std::uint64_t bytes = 0;     ///< Copied between the host and a device, or between ranks.
};

/// Adds up the time spent in each phase of a step, for `World::profile`.
class PhaseTimer {
 public:
  /// These phases are listed even before they have run. Others join the list when they first do.
  PhaseTimer(std::initializer_list<const char*> names = {}) {
    for (const char* name : names) phase(name);
  }

  void start_step() { watch_.lap(); }
  /// Charges it with the time since the step started, or since the last phase ended.
  void end_phase(std::string_view name) { phase(name).seconds += watch_.lap(); }

  PhaseTime& phase(std::string_view name) {
    // Phases mostly come in their order, and a small world has a million of them in a few seconds.
    if (++last_ >= times_.size() || times_[last_].name != name)
      last_ = std::ranges::find(times_, name, &PhaseTime::name) - times_.begin();
    return last_ < times_.size() ? times_[last_]
                                 : times_.emplace_back(PhaseTime{std::string(name)});
  }
  [[nodiscard]] const std::vector<PhaseTime>& times() const { return times_; }

 private:
  Stopwatch watch_;
  std::vector<PhaseTime> times_;
  std::size_t last_ = 0;
};

}  // namespace biotope
