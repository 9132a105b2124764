#pragma once

#include <array>
#include <chrono>

#include "core/world.hpp"
#include "ocean/cpu/tiling.hpp"

namespace biotope::ocean {

/// Steps a sea on the processor.
class Stepper {
 public:
  Stepper(Sea& sea, const Kernels& kernels, int threads);

  void step();
  /// Call when the sea has been changed from outside.
  void forget() { tiling_.forget(); }

  [[nodiscard]] int threads() const { return workers_.count(); }
  [[nodiscard]] std::vector<PhaseTime> profile() const;

 private:
  struct Phase {
    const char* name;
    void (Stepper::*run)();
  };
  static constexpr std::size_t phase_count = 10;
  static const std::array<Phase, phase_count> phases;

  void prune();
  void find_neighbours();
  void touch();
  void award();
  void think();
  void breed();
  void vent();
  void move();
  void flow();
  void tidy();

  Sea& sea_;
  Kernels kernels_;
  Workers workers_;
  Tiling tiling_;
  std::array<std::chrono::steady_clock::duration, phase_count> times_ = {};
};

}  // namespace biotope::ocean
