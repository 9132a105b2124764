#pragma once

#include <chrono>
#include <cstdint>

namespace biotope::viewer {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr auto never = Clock::time_point::max();

/// When a running world takes its steps.
class StepPace {
 public:
  static constexpr double flat_out = 0;
  static constexpr double film_frames_a_second = 30;

  /// While filming, time passes only by `allow_one_frame`, so a film is even on any machine.
  void set(double steps_a_second, bool is_filming);
  [[nodiscard]] bool is_flat_out() const { return speed_ == flat_out && !is_filming_; }
  /// When the next step is due; `never` if it waits for a frame.
  [[nodiscard]] Clock::time_point due() const;
  void note_step();
  void allow_one_frame();

 private:
  double speed_ = flat_out;
  bool is_filming_ = false;
  Clock::time_point due_;
  double steps_allowed_ = 0;
};

/// Steps a second, over about the last second.
class RateMeter {
 public:
  void restart();
  void note_step() { ++steps_; }
  double rate();

 private:
  Clock::time_point since_ = Clock::now();
  std::uint64_t steps_ = 0;
  double rate_ = 0;
};

}  // namespace biotope::viewer
