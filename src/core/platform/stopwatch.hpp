#pragma once

#include <chrono>
#include <utility>

namespace biotope {

class Stopwatch {
 public:
  /// Since it was made, or since the last lap.
  [[nodiscard]] double seconds() const { return Seconds(Clock::now() - start_).count(); }
  /// The same, and it starts again.
  double lap() {
    const Clock::time_point now = Clock::now();
    return Seconds(now - std::exchange(start_, now)).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Clock::time_point start_ = Clock::now();
};

}  // namespace biotope
