#pragma once

#include <cmath>

namespace biotope {

/// Finds how many threads step a world fastest, by trying half or twice as many now and then. A
/// small world may be faster on few: its threads wait for each other, and wait long whenever one of
/// them loses its core to another program.
class ThreadChooser {
 public:
  explicit ThreadChooser(int most) : most_(most), chosen_(most) {}

  /// For the next step.
  [[nodiscard]] int threads() const { return tried_ != 0 ? tried_ : chosen_; }
  void note_step(double seconds);

 private:
  struct TimedSteps {
    int steps = 0;
    double seconds = 0;
    double quickest = INFINITY;  ///< Other programs may have held up all the rest.
  };

  void begin_trial();
  void judge_trial();

  int most_;
  int chosen_;
  int tried_ = 0;  ///< 0 between trials.
  bool tries_more_ = false;
  int pause_ = 1;   ///< How many timings there are between two trials.
  int waited_ = 0;  ///< And how many there have been since the last.
  TimedSteps timing_;
  TimedSteps before_trial_;
};

}  // namespace biotope
