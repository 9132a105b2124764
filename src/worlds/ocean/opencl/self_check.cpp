#include "ocean/opencl/self_check.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include "compute/trial_process.hpp"
#include "core/scenario_file.hpp"
#include "ocean/building.hpp"
#include "ocean/cpu/stepper.hpp"
#include "ocean/ocean.hpp"
#include "ocean/opencl/arithmetic.h"
#include "ocean/opencl/stepper.hpp"
#include "ocean/report/statistics.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean::opencl {
namespace {

constexpr u32 worked_examples = 8192;
constexpr u64 steps_between_looks = 16;

/// What the device gets wrong, or nothing.
std::string check_arithmetic(const Kernels& kernels) {
  compute::Queue queue(kernels.program, false);
  std::vector<Worked> answers(worked_examples);
  const compute::Buffer buffer = queue.allocate(std::span(answers).size_bytes());
  queue.launch("work_examples", worked_examples / kernels.group, kernels.group, {&buffer, 1}, {});
  queue.read("answers", buffer, 0, std::span(answers));
  const std::array<std::pair<float Worked::*, const char*>, 5> faults = {
      {{&Worked::quotient, "its division is not exact"},
       {&Worked::square_root, "its square roots are not exact"},
       {&Worked::product_and_sum, "it fuses or reorders multiplying and adding"},
       {&Worked::converted, "it rounds whole numbers to floats in another way"},
       {&Worked::left_over, "its remainders are not exact"}}};
  for (u32 number = 0; number < worked_examples; ++number) {
    const Worked right = worked_example(number);
    for (const auto& [answer, fault] : faults) {
      if (std::bit_cast<u32>(answers[number].*answer) != std::bit_cast<u32>(right.*answer))
        return fault;
    }
  }
  return "";
}

/// The statistics come first, while only a device's own count can give them.
MemoryState state_at(u64 step, Sea& sea, Backend& backend) {
  while (sea.step < step) backend.advance(step - sea.step);
  const Headcount count = backend.headcount();
  backend.fetch_all();
  MemoryState state;
  for (const auto& [name, value] : statistics_of(count, sea.totals, sea.genomes)) {
    if (const auto* whole = std::get_if<i64>(&value)) state.put_one("statistic." + name, *whole);
  }
  save_sea(sea, state);
  return state;
}

std::string check_trial(const Kernels& kernels, const char* file) {
  const std::vector<WorldKind> kinds = {kind()};
  const Scenario scenario = parse_scenario(device_file(file), file, kinds);
  const auto build = [&] {
    Settings settings = scenario.settings;
    return build_sea(scenario, 1, settings);
  };
  const std::unique_ptr<Sea> reference = build();
  const std::unique_ptr<Sea> tried = build();
  ocean::Stepper processor(*reference, scalar_kernels(), 1);
  Stepper device(*tried, kernels, false);
  for (u64 step = 0; step < scenario.steps;) {
    step = std::min(step + steps_between_looks, scenario.steps);
    const std::string difference =
        first_difference(state_at(step, *reference, processor), state_at(step, *tried, device));
    if (!difference.empty()) return fmt::format("by step {} of a trial, {}", step, difference);
  }
  return "";
}

struct Verdict {
  std::unique_ptr<Kernels> kernels;
  std::string fault;
};

Verdict judge(const compute::Device& device, int group) try {
  compute::try_in_another_process(device, group);
  std::unique_ptr<Kernels> kernels = build_kernels(device, group);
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

const Kernels& checked_kernels(const compute::Device& device, int group) {
  static std::mutex mutex;
  // Never destroyed: by then, a driver's own exit handlers may have run.
  static auto& verdicts = *new std::map<std::pair<int, int>, Verdict>;
  const std::scoped_lock lock(mutex);
  Verdict& verdict = verdicts[{device.number, group}];
  if (!verdict.kernels && verdict.fault.empty()) verdict = judge(device, group);
  if (!verdict.kernels) throw DeviceError(verdict.fault);
  return *verdict.kernels;
}

}  // namespace biotope::ocean::opencl
