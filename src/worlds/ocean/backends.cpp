#include "ocean/backends.hpp"

#include <algorithm>
#include <bit>

#include "core/text/strings.hpp"
#include "ocean/cpu/stepper.hpp"

namespace biotope::ocean {
namespace {

DeviceSupport device_support;

/// A step is some eighteen launches, whatever its size. With fewer bodies than this, a processor
/// has taken the step in about the time that those alone cost.
constexpr u32 bodies_worth_a_gpu = 50'000;

void check_target(const Engine& engine) {
  if (engine.target.empty()) return;
  if (engine.backend != "simd")
    throw InputError(fmt::format("the {} back end has no vector target.", engine.backend));
  const std::vector<std::string> targets = vector_targets();
  if (std::ranges::count(targets, engine.target) == 0) {
    throw InputError(fmt::format("no vector target '{}' here; this processor has {}.",
                                 excerpt(engine.target), joined(targets)));
  }
}

void check_device(const Engine& engine) {
  if (engine.backend != "opencl") {
    if (!engine.device && engine.work_group == 0) return;
    throw InputError(
        fmt::format("--device and --work-group are for opencl, and not for {}.", engine.backend));
  }
  const auto group = static_cast<unsigned>(engine.work_group);
  if (group != 0 && (!std::has_single_bit(group) || group < 16 || group > 1024))
    throw InputError(
        fmt::format("--work-group is {}, but must be a power of two from 16 to 1024.", group));
  const std::size_t count = device_support.count();
  if (count == 0) {
    throw InputError(
        "no OpenCL device was found. Install your card's OpenCL driver and the package "
        "ocl-icd-libopencl1, or use --backend simd.");
  }
  if (engine.device && static_cast<std::size_t>(*engine.device) >= count) {
    throw InputError(fmt::format("there is no OpenCL device {}. 'biotope devices' lists {}.",
                                 *engine.device,
                                 count == 1 ? "only 0" : fmt::format("0 to {}", count - 1)));
  }
}

}  // namespace

void set_device_support(DeviceSupport support) { device_support = support; }

Engine checked_engine(Engine engine) {
  engine.backend = lower_case(engine.backend);
  engine.target = lower_case(engine.target);
  engine.warnings.clear();
  if (engine.backend == "auto" && !engine.target.empty()) engine.backend = "simd";
  if (engine.backend == "auto" && (engine.device || engine.work_group != 0))
    engine.backend = "opencl";
  const std::vector<std::string> names = Engine::backends();
  if (std::ranges::count(names, engine.backend) == 0) {
    throw InputError(fmt::format("there is no '{}' back end; there are {}.",
                                 excerpt(engine.backend), joined(names)));
  }
  check_target(engine);
  check_device(engine);
  return engine;
}

std::unique_ptr<Backend> make_backend(Sea& sea, Engine& engine) {
  const bool is_demanded = engine.backend == "opencl";
  const bool would_gain = engine.runs_long && sea.bodies.rows() >= bodies_worth_a_gpu;
  if (is_demanded || (engine.backend == "auto" && would_gain)) {
    if (std::unique_ptr<Backend> backend = device_support.open(sea, engine)) return backend;
    if (is_demanded) throw DeviceError(joined(engine.warnings, "\n"));
  }
  const bool is_scalar = engine.backend == "scalar";
  if (!is_scalar) engine.backend = "simd";
  if (!is_scalar && engine.target.empty()) engine.target = vector_targets().front();
  auto stepper = std::make_unique<CpuStepper>(
      sea, is_scalar ? scalar_kernels() : vector_kernels(engine.target), engine.threads);
  engine.threads = stepper->threads();
  return stepper;
}

}  // namespace biotope::ocean
