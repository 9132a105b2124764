#include "ocean/cpu/stepper.hpp"

#include <algorithm>
#include <utility>

#include "core/stopwatch.hpp"
#include "ocean/cpu/phases.hpp"
#include "ocean/sea/crush.hpp"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {

const std::array<Stepper::Phase, Stepper::phase_count> Stepper::phases = {{
    {"lineages", &Stepper::prune},
    {"neighbours", &Stepper::find_neighbours},
    {"contacts", &Stepper::touch},
    {"contests", &Stepper::award},
    {"cells", &Stepper::think},
    {"births", &Stepper::breed},
    {"vents", &Stepper::vent},
    {"motion", &Stepper::move},
    {"fluid", &Stepper::flow},
    {"tidying", &Stepper::tidy},
}};

Stepper::Stepper(Sea& sea, const Kernels& kernels, int threads)
    : sea_(sea), kernels_(kernels), workers_(threads), tiling_(sea, kernels_, workers_) {}

u32 Stepper::cell_count() const { return sea_.cell_count(); }

Headcount Stepper::headcount() { return headcount_of(sea_); }

void Stepper::advance(u64 /*most*/) {
  ++sea_.step;
  sea_.totals.cell_steps += sea_.cell_count();
  Stopwatch watch;
  for (std::size_t phase = 0; phase < phase_count; ++phase) {
    (this->*phases[phase].run)();
    times_[phase] += watch.lap();
  }
}

std::vector<PhaseTime> Stepper::profile() const {
  std::vector<PhaseTime> profile;
  profile.reserve(phase_count);
  for (std::size_t phase = 0; phase < phase_count; ++phase) {
    profile.push_back({phases[phase].name, times_[phase]});
  }
  return profile;
}

void Stepper::prune() {
  if ((sea_.step - 1) % steps_between_prunings == 0) sea_.genomes.prune(sea_.abroad.kept);
}

void Stepper::find_neighbours() { tiling_.update(); }

void Stepper::touch() {
  tiling_.for_each([&](Tile& tile) { touch_bodies(sea_, kernels_, tiling_.grid, tile); });
}

void Stepper::award() { settle_meetings(sea_, tiling_); }

void Stepper::think() {
  // Only stones hold no energy, and they do nothing.
  if (sea_.cell_count() == 0 && sea_.totals.energy_in == sea_.totals.energy_out) return;
  tiling_.for_each([&](Tile& tile) {
    kernels_.metabolise(sea_, tile);
    take_turns(sea_, kernels_, tiling_.grid, tile);
  });
}

void Stepper::breed() { settle_turns(sea_, tiling_); }

void Stepper::vent() {
  release_bubbles(sea_);
  tiling_.admit_latecomers();
}

void Stepper::move() {
  const u64 wander_key = sea_.wander_key_at(sea_.step);
  tiling_.for_each([&](Tile& tile) {
    kernels_.move(sea_, tile, wander_key);
    land_bodies(sea_, tile);
  });
  float travel = 0;
  for (Tile& tile : tiling_.tiles) travel = greater(travel, std::exchange(tile.travel, 0.0F));
  tiling_.grid.note_travel(travel);
}

void Stepper::flow() {
  Water& water = sea_.water;
  if (!water.moves()) return;
  for (Tile& tile : tiling_.tiles) {
    for (const auto& [node, stirring] : tile.for_water) water.stirring[node] += stirring;
    tile.for_water.clear();
  }
  const i32 rows = sea_.laws.water_rows;
  const i32 bands =
      std::clamp(rows * sea_.laws.water_columns / 2048, 1, std::min(rows, 4 * workers_.count()));
  const auto first_row = [&](std::size_t band) { return rows * static_cast<i32>(band) / bands; };
  const auto absorb = [&](i32 row) {
    kernels_.absorb(sea_, row);
    water.fill_ghosts(water.now, row);
  };
  // A row flows once those beside it have absorbed their impulses. The rows at the edges of the
  // bands go first; the others just before they are needed, while they are in the cache.
  workers_.parallel_for(bands, [&](std::size_t band) {
    absorb(first_row(band));
    if (first_row(band + 1) - 1 > first_row(band)) absorb(first_row(band + 1) - 1);
  });
  workers_.parallel_for(bands, [&](std::size_t band) {
    for (i32 row = first_row(band), end = first_row(band + 1); row < end; ++row) {
      if (row + 2 < end) absorb(row + 1);
      kernels_.flow(sea_, row);
      water.fill_ghosts(water.next, row);
    }
  });
  std::swap(water.now, water.next);
}

void Stepper::tidy() {
  if (sea_.step % CRUSH_INTERVAL == 0) crush(sea_);
}

}  // namespace biotope::ocean
