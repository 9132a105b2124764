#pragma once

#include <array>

#include "ocean/cpu/tiling.hpp"
#include "ocean/sea/backend.hpp"

namespace biotope::ocean {

/// Steps a sea on the processor.
class Stepper final : public Backend {
 public:
  Stepper(Sea& sea, const Kernels& kernels, int threads);

  /// Takes one step.
  void advance(u64 most) override;
  void forget() override { tiling_.forget(); }

  [[nodiscard]] u32 cell_count() const override;
  [[nodiscard]] Headcount headcount() override;
  [[nodiscard]] std::vector<PhaseTime> profile() const override;
  [[nodiscard]] int threads() const { return workers_.count(); }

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
  std::array<double, phase_count> times_ = {};
};

}  // namespace biotope::ocean
