#include "viewer/threads/step_pace.hpp"

#include <algorithm>

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;

/// A world that has fallen further behind than this does not hurry to catch up.
constexpr auto longest_lag = 100ms;
constexpr double steps_in_a_frame_filmed_flat_out = 100;

}  // namespace

void StepPace::set(double steps_a_second, bool is_filming) {
  speed_ = steps_a_second;
  is_filming_ = is_filming;
  due_ = Clock::now();
  steps_allowed_ = 0;
}

Clock::time_point StepPace::due() const {
  if (!is_filming_) return due_;
  return steps_allowed_ >= 1 ? Clock::time_point() : never;
}

void StepPace::note_step() {
  if (is_filming_) {
    --steps_allowed_;
  } else if (speed_ != flat_out) {
    due_ = std::max(due_, Clock::now() - longest_lag) +
           std::chrono::duration_cast<Clock::duration>(Seconds(1 / speed_));
  }
}

void StepPace::allow_one_frame() {
  steps_allowed_ +=
      speed_ == flat_out ? steps_in_a_frame_filmed_flat_out : speed_ / film_frames_a_second;
}

void RateMeter::restart() { *this = {}; }

double RateMeter::rate() {
  const Seconds elapsed = Clock::now() - since_;
  if (elapsed >= 1s && steps_ >= 3) {
    rate_ = static_cast<double>(steps_) / elapsed.count();
    since_ = Clock::now();
    steps_ = 0;
  }
  return rate_;
}

}  // namespace biotope::viewer
