#include "ocean/opencl/stepper.hpp"

#include <algorithm>
#include <chrono>

#include "ocean/phases/step.h"

namespace biotope::ocean::opencl {
namespace {

/// About how long a batch may take, so that a run hears an interrupt soon.
constexpr std::chrono::duration<double> longest_batch(0.25);

}  // namespace

DeviceStepper::DeviceStepper(Sea& sea, const DeviceKernels& kernels, bool times_kernels,
                             std::optional<compute::DeviceClaim> claim)
    : sea_(sea), claim_(std::move(claim)), device_(sea, kernels, times_kernels) {
  // Now, so that a device that is too small for the world says so before a run begins.
  device_.send_all();
  rest_ = Newest::both;
}

#define QUEUE_SHARED(name, items) queue("run_" #name, items_for_##items());
#define QUEUE_BOTH(name, items, other, other_items) \
  queue("run_" #name, items_for_##items() + items_for_##other_items());
#define QUEUE_LOOP(name) name();

void DeviceStepper::queue_until_births(u64 step) {
  arguments_ = {sea_.keys_of(step), 0, 0};
  STEP_UNTIL_BIRTHS(QUEUE_SHARED, QUEUE_BOTH, QUEUE_LOOP)
}

void DeviceStepper::queue_from_births(u64 step) {
  arguments_ = {sea_.keys_of(step), 0, 0};
  STEP_FROM_BIRTHS(QUEUE_SHARED, QUEUE_BOTH, QUEUE_LOOP)
  device_.flush();
}

#undef QUEUE_SHARED
#undef QUEUE_BOTH
#undef QUEUE_LOOP

/// Only stones hold no energy, and they do nothing.
bool DeviceStepper::has_only_stones() const {
  const Totals& totals = device_.state().totals;
  return !has_cells() && device_.constants().bubble_count == 0 &&
         totals.energy_in == totals.energy_out;
}

u32 DeviceStepper::items_for_with_news() const { return has_only_stones() ? 0 : room().rows; }

u32 DeviceStepper::items_for_biting() const {
  return has_cells() && sea_.has_jaws() ? room().rows : 0;
}

u32 DeviceStepper::items_for_weighed() const {
  return has_cells() && sea_.is_weighed_at(arguments_.step.number) ? room().rows : 0;
}

u32 DeviceStepper::items_for_awake() const {
  if (has_only_stones()) return 0;
  return std::max(room().rows / ROWS_FOR_A_TURN + 1, std::min(room().rows, device_.width()));
}

u32 DeviceStepper::items_for_packed() const {
  return arguments_.step.number % CRUSH_INTERVAL == 0 ? room().rows : 0;
}

void DeviceStepper::sort_bodies() {
  queue("scan_bins", std::size_t{device_.constants().bin_bands} * device_.group());
  const bool sorts = sorts_at(arguments_.step.number);
  queue_for_rows(sorts ? "sort_rows" : "fill_bins");
  if (sorts && has_cells()) queue_for_rows("find_link_rows");
}

void DeviceStepper::touch() { queue_for_rows("touch"); }

void DeviceStepper::make_room() { queue("make_room", 1); }

void DeviceStepper::sort_births() {
  if (!has_cells()) return;
  // Short of the limit, a birth that would need lots to be drawn halts for room instead.
  if (room().cells >= sea_.laws.cell_limit) queue_sort("sort_lots", "merge_lots");
  queue_sort("sort_births", "merge_births");
}

void DeviceStepper::number_newcomers() {
  if (!has_only_stones()) queue("number_newcomers", 1);
}

void DeviceStepper::move() { queue_for_rows("move"); }

void DeviceStepper::flow() {
  const auto nodes = static_cast<std::size_t>(sea_.laws.water_columns) * sea_.laws.water_rows;
  if (couples_at(arguments_.step.number)) queue("absorb", nodes);
  queue("flow", nodes);
}

void DeviceStepper::close_step() { queue("close_step", 1); }

void DeviceStepper::queue_sort(const char* runs, const char* merges) {
  const u32 most = room().planned;
  queue(runs, most);
  arguments_.sorted_side ^= 1U;
  for (u64 length = LONGEST_RUN; length < most; length *= RUNS_IN_A_MERGE) {
    arguments_.run_length = static_cast<u32>(length);
    queue(merges, most);
    arguments_.sorted_side ^= 1U;
  }
}

void DeviceStepper::begin_batch() {
  if (rest_ == Newest::host) device_.send_all();
  if (device_.is_short_of_genomes()) update_host_genomes();
  if (genomes_ == Newest::host) device_.send_genomes();
  genomes_ = rest_ = Newest::device;
  device_.begin_batch();
}

void DeviceStepper::advance(u64 most) {
  use_device([&] {
    const u64 since_pruning = sea_.step % steps_between_prunings;
    if (since_pruning == 0) prune();
    const u64 steps = std::min({most, batch_steps_, steps_between_prunings - since_pruning});
    const u64 first = sea_.step;
    const auto start = std::chrono::steady_clock::now();
    begin_batch();
    arguments_ = {sea_.keys_of(sea_.step), 0, 0};
    queue_for_rows("count_into_bins");
    for (u64 step = sea_.step + 1; step <= sea_.step + steps; ++step) {
      queue_until_births(step);
      queue_from_births(step);
    }
    device_.end_batch();
    const double in_time = static_cast<double>(sea_.step - first) *
                           (longest_batch / (std::chrono::steady_clock::now() - start));
    batch_steps_ = static_cast<u64>(std::clamp(in_time, 1.0, double{steps_between_prunings}));

    if (device_.state().halt != HALT_FOR_ROOM) return;
    begin_batch();
    queue_from_births(sea_.step + 1);
    device_.end_batch();
  });
}

void DeviceStepper::prune() {
  update_host_genomes();
  sea_.prune_genomes();
  if (sea_.fades_records()) device_.forget_genomes();
}

void DeviceStepper::use_device(const std::function<void()>& work) {
  const std::scoped_lock lock(mutex_);
  if (!failure_.empty()) throw DeviceError(failure_);
  try {
    work();
  } catch (const std::exception& cause) {
    failure_ = cause.what();
    throw;
  }
}

void DeviceStepper::update_host_genomes() {
  if (genomes_ == Newest::device) device_.fetch_genomes();
  // The device needs new handles for its mutants.
  genomes_ = Newest::host;
}

void DeviceStepper::fetch_genomes() {
  use_device([&] { update_host_genomes(); });
}

void DeviceStepper::fetch_all() {
  use_device([&] {
    update_host_genomes();
    if (rest_ != Newest::device) return;
    device_.fetch_rest();
    rest_ = Newest::both;
  });
}

void DeviceStepper::look(const std::function<void(const PartFetcher&)>& viewer) {
  // Held throughout, so that no other thread fetches into what the viewer reads.
  const std::scoped_lock lock(mutex_);
  fetch_genomes();
  if (rest_ != Newest::device) return viewer({});
  use_device([&] { device_.fetch_places(); });
  viewer(PartFetcher([&](std::span<const void* const> parts, std::size_t bytes) {
    use_device([&] { device_.fetch_parts(parts, bytes); });
  }));
}

void DeviceStepper::forget() {
  const std::scoped_lock lock(mutex_);
  rest_ = Newest::host;
  batch_steps_ = 1;
}

u32 DeviceStepper::cell_count() const {
  const std::scoped_lock lock(mutex_);
  return rest_ == Newest::device ? device_.state().cells : sea_.cell_count();
}

BodyCounts DeviceStepper::body_counts() {
  BodyCounts count = {};
  use_device([&] { count = rest_ == Newest::device ? device_.body_counts() : count_bodies(sea_); });
  return count;
}

std::vector<PhaseTime> DeviceStepper::profile() const {
  const std::scoped_lock lock(mutex_);
  return device_.profile();
}

}  // namespace biotope::ocean::opencl
