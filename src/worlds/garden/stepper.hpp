#pragma once

#include "core/workers.hpp"
#include "core/world.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

class Stepper {
 public:
  explicit Stepper(int threads) : workers_(threads) {}

  void step(Plot& plot);
  [[nodiscard]] int threads() const { return workers_.count(); }
  [[nodiscard]] const std::vector<PhaseTime>& profile() const { return profile_; }

 private:
  Workers workers_;
  std::vector<PhaseTime> profile_;
};

}  // namespace biotope::garden
