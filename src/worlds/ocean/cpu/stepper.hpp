#pragma once

#include <optional>

#include "ocean/cpu/tiling.hpp"
#include "ocean/sea/backend.hpp"

namespace biotope::ocean {

/// Steps a sea on the processor, by the list in phases/step.h.
class CpuStepper final : public Backend {
 public:
  CpuStepper(Sea& sea, const CpuKernels& kernels, int threads);

  /// Takes one step.
  void advance(u64 most) override;
  void forget() override;

  [[nodiscard]] u32 cell_count() const override { return sea_.cell_count(); }
  [[nodiscard]] BodyCounts body_counts() override { return count_bodies(sea_, workers_); }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return timer_.times(); }
  [[nodiscard]] int threads() const { return workers_.count(); }

 private:
  void step();

  // The loops that the list leaves to each back end.
  void sort_bodies();
  void touch();
  void make_room();
  void sort_births();
  void number_newcomers();
  void move();
  void flow();
  void drive_currents(i32 row);
  void close_step();

  // Each runs a shared phase for its items.
  using Phase = void (*)(const SeaView*, u32);
  void for_with_news(Phase phase);
  void for_biting(Phase phase);
  void for_in_regions(auto phase);
  void for_weighed(Phase phase);
  void for_awake(auto phase);
  void for_parents(Phase phase);
  void for_births(Phase phase);
  void for_possible_bubbles(Phase phase) { for_first(static_cast<u32>(bubbles_.size()), phase); }
  void for_packed(Phase phase);
  void for_crushed(Phase phase) { for_with_news(phase); }
  void for_first(u32 count, Phase phase);
  /// Shares them among the threads if they are many.
  void for_each_of(const auto& items, Phase phase);
  /// `tile` hears of the news that they cause.
  void run_items(const auto& items, Phase phase, Tile& tile, Totals& totals);

  /// Holds until anything is added to the sea or the scratch.
  SeaView view(const TileContext* context);
  /// Runs `work(view, tile)` for every tile, in parallel.
  template <class Work>
  void for_tiles(Work work);
  [[nodiscard]] bool has_only_stones() const;
  /// Those of the squares that may be overfull.
  std::vector<u32> packed_rows();

  Sea& sea_;
  CpuKernels kernels_;
  Workers workers_;
  Tiling tiling_;
  PhaseTimer timer_;

  // The memory of the `Scratch`, and the items of the phases.
  StepKeys keys_ = {};
  StepCounts counts_ = {};
  Array<Inbox> inboxes_;
  std::vector<u32> with_news_, parents_, newcomers_, squares_, next_in_square_, leaders_;
  std::optional<std::vector<u32>> packed_;
  std::vector<PlannedBirth> planned_;
  std::vector<KeyedBirth> births_;
  std::vector<Instruction> mutant_code_;
  std::vector<PossibleBubble> bubbles_;
};

}  // namespace biotope::ocean
