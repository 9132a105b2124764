#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include "compute/trial_process.hpp"
#include "core/scenario/scenario_file.hpp"
#include "ocean/census/census.hpp"
#include "ocean/cpu/stepper.hpp"
#include "ocean/new_sea.hpp"
#include "ocean/ocean.hpp"
#include "ocean/opencl/arithmetic_check.h"
#include "ocean/opencl/kernels.hpp"
#include "ocean/opencl/stepper.hpp"
#include "ocean/report/reports.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean::opencl {
namespace {

constexpr u32 example_count = 8192;
constexpr u64 steps_between_checks = 16;

/// What the device gets wrong, or nothing.
std::string check_arithmetic(const DeviceKernels& kernels) {
  compute::Queue queue(kernels.program, false);
  std::vector<ExactResults> answers(example_count);
  const compute::Buffer buffer = queue.allocate(std::span(answers).size_bytes());
  queue.launch("compute_examples", example_count / kernels.group, kernels.group, {&buffer, 1}, {});
  queue.read("answers", buffer, 0, std::span(answers));
  const std::array<std::pair<float ExactResults::*, const char*>, 5> faults = {
      {{&ExactResults::quotient, "its division is not exact"},
       {&ExactResults::square_root, "its square roots are not exact"},
       {&ExactResults::product_and_sum, "it fuses or reorders multiplying and adding"},
       {&ExactResults::converted, "it rounds whole numbers to floats in another way"},
       {&ExactResults::left_over, "its remainders are not exact"}}};
  for (u32 number = 0; number < example_count; ++number) {
    const ExactResults right = exact_results(number);
    for (const auto& [answer, fault] : faults) {
      if (std::bit_cast<u32>(answers[number].*answer) != std::bit_cast<u32>(right.*answer))
        return fault;
    }
  }
  return "";
}

/// The statistics and the species come first, while only a device's own kernels can give them.
MemoryState state_at(u64 step, Sea& sea, Backend& backend) {
  while (sea.step < step) backend.advance(step - sea.step);
  const BodyCounts count = backend.body_counts();
  std::vector<u64> genomes;
  backend.look([&](const PartFetcher& fetch) {
    for (const SpeciesSummary& species : census_of_the_living(sea, fetch).species)
      genomes.push_back(species.member.genome);
  });
  backend.fetch_all();
  MemoryState state;
  state.put("species.genome", genomes);
  for (const auto& [name, value] : statistics_of(count, sea.totals, sea.genomes)) {
    if (const auto* whole = std::get_if<i64>(&value)) state.put_one("statistic." + name, *whole);
  }
  save_sea(sea, state);
  return state;
}

std::string check_trial(const DeviceKernels& kernels, const char* file) {
  const std::vector<WorldKind> kinds = {kind()};
  const Scenario scenario = parse_scenario(device_file(file), file, kinds);
  const std::unique_ptr<Sea> reference = build_sea(scenario, 1);
  const std::unique_ptr<Sea> tried = build_sea(scenario, 1);
  CpuStepper processor(*reference, scalar_kernels(), 1);
  DeviceStepper device(*tried, kernels, false);
  for (u64 step = 0; step < scenario.steps;) {
    step = std::min(step + steps_between_checks, scenario.steps);
    const std::string difference =
        first_difference(state_at(step, *reference, processor), state_at(step, *tried, device));
    if (!difference.empty()) return fmt::format("by step {} of a trial, {}", step, difference);
  }
  return "";
}

struct CheckResult {
  std::unique_ptr<DeviceKernels> kernels;
  std::string fault;
};

CheckResult run_self_check(const compute::Device& device, int group) try {
  compute::try_in_another_process(device, group);
  std::unique_ptr<DeviceKernels> kernels = build_kernels(device, group);
  std::string fault = check_arithmetic(*kernels);
  for (const char* file : trial_files) {
    if (fault.empty()) fault = check_trial(*kernels, file);
  }
  if (fault.empty()) return {std::move(kernels), ""};
  return {nullptr, fmt::format("{} fails the self-check, so its worlds would differ: {}.",
                               device.title(), fault)};
} catch (const DeviceError& failure) {
  return {nullptr, failure.what()};
}

}  // namespace

const DeviceKernels& checked_kernels(const compute::Device& device, int group) {
  static std::mutex mutex;
  // Never destroyed: by then, a driver's own exit handlers may have run.
  static auto& results = *new std::map<std::pair<int, int>, CheckResult>;
  const std::scoped_lock lock(mutex);
  CheckResult& result = results[{device.number, group}];
  if (!result.kernels && result.fault.empty()) result = run_self_check(device, group);
  if (!result.kernels) throw DeviceError(result.fault);
  return *result.kernels;
}

}  // namespace biotope::ocean::opencl
