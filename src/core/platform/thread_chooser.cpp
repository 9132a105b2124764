#include "core/platform/thread_chooser.hpp"

#include <algorithm>
#include <utility>

namespace biotope {
namespace {

/// A timing covers whole cycles of the work that is done only every so many steps, and some of the
/// scheduler's time slices.
constexpr int steps_in_a_cycle = 32;
constexpr double shortest_timing = 0.012;
/// Steps this long hide the waiting, and a trial of them would be dear.
constexpr double long_step = 0.005;
constexpr int longest_pause = 64;
/// More threads must be worth the cores that they take from other programs.
constexpr double least_gain = 1.08;

}  // namespace

void ThreadChooser::note_step(double seconds) {
  ++timing_.steps;
  timing_.seconds += seconds;
  timing_.quickest = std::min(timing_.quickest, seconds);
  if (tried_ != 0) return judge_trial();
  if (timing_.steps % steps_in_a_cycle != 0 || timing_.seconds < shortest_timing) return;
  before_trial_ = std::exchange(timing_, {});
  if (++waited_ >= pause_) begin_trial();
}

void ThreadChooser::begin_trial() {
  if (chosen_ == 1 || before_trial_.quickest > long_step) {
    if (chosen_ == most_) return;
    tries_more_ = true;
  }
  tries_more_ = tries_more_ && chosen_ < most_;
  tried_ = tries_more_ ? std::min(2 * chosen_, most_) : (chosen_ + 1) / 2;
}

void ThreadChooser::judge_trial() {
  const double allowed = before_trial_.seconds * (tries_more_ ? 1 / least_gain : least_gain);
  const double share_done = static_cast<double>(timing_.steps) / before_trial_.steps;
  const bool is_lost = timing_.seconds > allowed * std::min(1.0, share_done + 0.2);
  if (!is_lost && share_done < 1) return;
  if (is_lost) {
    tries_more_ = !tries_more_;
    pause_ = std::min(4 * pause_, longest_pause);
  } else {
    chosen_ = tried_;
    pause_ = 1;
  }
  tried_ = waited_ = 0;
  timing_ = {};
}

}  // namespace biotope
