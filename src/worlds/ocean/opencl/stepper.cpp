#include "ocean/opencl/stepper.hpp"

#include <algorithm>
#include <chrono>

namespace biotope::ocean::opencl {
namespace {

/// About how long a batch may take, so that a run hears an interrupt soon.
constexpr std::chrono::duration<double> longest_batch(0.25);

}  // namespace

Stepper::Stepper(Sea& sea, const Kernels& kernels, bool times_kernels)
    : sea_(sea), device_(sea, kernels, times_kernels) {
  // Now, so that a device that is too small for the world says so before a run begins.
  device_.send_all();
  rest_ = Newest::both;
}

void Stepper::queue_until_births(const Tick& tick) {
  const Plan& plan = device_.plan();
  const Progress& progress = device_.progress();
  const auto for_rows = [&](const char* kernel) { device_.launch(kernel, plan.room.rows, tick); };
  const bool has_cells = progress.cells > 0;
  // Only stones hold no energy, and they do nothing.
  const bool has_more_than_stones =
      has_cells || plan.nozzle_count > 0 || progress.totals.energy_in != progress.totals.energy_out;

  for_rows("find_bins");
  queue_scan("sum_bins", "scan_bins", plan.bin_columns * plan.bin_shelves, tick);
  for_rows("sort_rows");
  for_rows("touch");
  if (has_cells) for_rows("pull_links");
  if (has_cells) for_rows("award");
  if (has_more_than_stones) for_rows("metabolise");
  if (has_cells) device_.launch("take_turns", std::min(plan.room.rows, plan.room.cells), tick);
  if (has_more_than_stones) for_rows("settle_fates");
  if (has_cells) for_rows("chain_incoming");
  if (has_cells) device_.launch("find_cradles", 4 * std::size_t{plan.room.hopefuls}, tick);
  device_.launch("check_room", 1, tick);
}

void Stepper::queue_from_births(Tick tick) {
  const Plan& plan = device_.plan();
  const auto for_rows = [&](const char* kernel) { device_.launch(kernel, plan.room.rows, tick); };
  const auto for_nozzles = [&](const char* kernel) {
    device_.launch(kernel, plan.nozzle_count, tick);
  };
  const bool has_cells = device_.progress().cells > 0;

  // Short of the limit, a birth that would need lots to be drawn halts for room instead.
  if (has_cells && plan.room.cells >= plan.laws.cell_limit)
    queue_sort("sort_lots", "merge_lots", tick);
  if (has_cells) queue_sort("sort_parents", "merge_parents", tick);
  device_.launch("conceive", plan.room.hopefuls, tick);
  for_nozzles("place_bubbles");
  for_nozzles("screen_bubbles");
  queue_scan("sum_newcomers", "number_newcomers", newcomer_flags(&plan), tick);
  if (has_cells) device_.launch("give_birth", plan.room.hopefuls, tick);
  for_nozzles("release_bubbles");
  for_rows("move");
  for (const char* kernel : {"absorb", "flow"})
    device_.launch(kernel, static_cast<std::size_t>(plan.laws.water_columns) * plan.laws.water_rows,
                   tick);
  if (tick.number % CRUSH_INTERVAL == 0) {
    for (const char* kernel : {"list_squares", "choose_crushed", "crush"}) for_rows(kernel);
  }
  device_.launch("close_step", 1, tick);
  device_.flush();
}

void Stepper::queue_scan(const char* sums, const char* scan, u32 count, const Tick& tick) {
  for (const char* kernel : {sums, scan})
    device_.launch(kernel, count / SCANNED_BY_ONE_ITEM + 1, tick);
}

void Stepper::queue_sort(const char* runs, const char* merges, Tick& tick) {
  const u32 most = device_.plan().room.hopefuls;
  device_.launch(runs, most, tick);
  tick.sorted_side ^= 1U;
  for (u64 length = device_.group(); length < most; length *= RUNS_IN_A_MERGE) {
    tick.run_length = static_cast<u32>(length);
    device_.launch(merges, most, tick);
    tick.sorted_side ^= 1U;
  }
}

Tick Stepper::tick_of(u64 step) const {
  const auto key = [&](Purpose purpose) { return random_key(sea_.seed, step, purpose); };
  return {step,
          key(FOR_MEALS),
          key(FOR_JOINING),
          key(FOR_ROOM),
          key(FOR_HEREDITY),
          key(FOR_VENTS),
          key(FOR_CRUSHING),
          sea_.wander_key_at(step),
          0,
          0};
}

void Stepper::begin_batch() {
  if (rest_ == Newest::host) device_.send_all();
  if (device_.is_short_of_genomes()) bring_genomes_home();
  if (genomes_ == Newest::host) device_.send_genomes();
  genomes_ = rest_ = Newest::device;
  device_.begin_batch();
}

void Stepper::advance(u64 most) {
  use_device([&] {
    const u64 since_pruning = sea_.step % steps_between_prunings;
    if (since_pruning == 0) prune();
    const u64 steps = std::min({most, batch_steps_, steps_between_prunings - since_pruning});
    const u64 first = sea_.step;
    const auto start = std::chrono::steady_clock::now();
    begin_batch();
    for (u64 step = sea_.step + 1; step <= sea_.step + steps; ++step) {
      const Tick tick = tick_of(step);
      queue_until_births(tick);
      queue_from_births(tick);
    }
    device_.end_batch();
    const double in_time = static_cast<double>(sea_.step - first) *
                           (longest_batch / (std::chrono::steady_clock::now() - start));
    batch_steps_ = static_cast<u64>(std::clamp(in_time, 1.0, double{steps_between_prunings}));

    if (device_.progress().halt != HALT_FOR_ROOM) return;
    begin_batch();
    queue_from_births(tick_of(sea_.step + 1));
    device_.end_batch();
  });
}

void Stepper::prune() {
  bring_genomes_home();
  const std::size_t code = sea_.genomes.all_code().size();
  sea_.genomes.prune(sea_.abroad.kept);
  if (sea_.genomes.all_code().size() != code) device_.forget_code();
}

void Stepper::use_device(const std::function<void()>& work) {
  const std::scoped_lock lock(mutex_);
  if (!failure_.empty()) throw DeviceError(failure_);
  try {
    work();
  } catch (const std::exception& cause) {
    failure_ = cause.what();
    throw;
  }
}

void Stepper::bring_genomes_home() {
  if (genomes_ == Newest::device) device_.fetch_genomes();
  // The host packs their code more tightly than the device wrote it.
  genomes_ = Newest::host;
}

void Stepper::fetch_genomes() {
  use_device([&] { bring_genomes_home(); });
}

void Stepper::fetch_all() {
  use_device([&] {
    bring_genomes_home();
    if (rest_ != Newest::device) return;
    device_.fetch_rest();
    rest_ = Newest::both;
  });
}

void Stepper::forget() {
  const std::scoped_lock lock(mutex_);
  rest_ = Newest::host;
  batch_steps_ = 1;
}

u32 Stepper::cell_count() const {
  const std::scoped_lock lock(mutex_);
  return rest_ == Newest::device ? device_.progress().cells : sea_.cell_count();
}

Headcount Stepper::headcount() {
  std::optional<Headcount> count;
  use_device([&] { count = rest_ == Newest::device ? device_.headcount() : headcount_of(sea_); });
  return *count;
}

std::vector<PhaseTime> Stepper::profile() const {
  const std::scoped_lock lock(mutex_);
  return device_.profile();
}

}  // namespace biotope::ocean::opencl
