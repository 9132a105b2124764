// Compiles the vector kernels once for each instruction set, and picks among them at run time.

// The lane types wrap vectors in structs, which those of no fixed size do not allow.
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | BIOTOPE_UNWANTED_TARGETS)
#ifdef BIOTOPE_ONE_VECTOR_TARGET
#define BIOTOPE_UNWANTED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define BIOTOPE_UNWANTED_TARGETS HWY_SSSE3
#endif

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "ocean/cpu/kernels.hpp"
#include "ocean/cpu/packed_disc.hpp"
#include "ocean/cpu/prefetch.hpp"

#ifndef BIOTOPE_TRUE_LANES  // This file includes itself, once for each instruction set.
#define BIOTOPE_TRUE_LANES
/// For each mask of eight lanes, the lanes that it has.
constexpr auto true_lanes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned mask = 0; mask < table.size(); ++mask) {
    for (unsigned lane = 0, count = 0; lane < 8; ++lane) {
      if ((mask >> lane & 1U) != 0) table[mask][count++] = static_cast<std::uint8_t>(lane);
    }
  }
  return table;
}();
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ocean/cpu/vector/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace biotope::ocean::HWY_NAMESPACE {

#include "ocean/cpu/vector/lanes.inl"
// After the lane types, which they are written in.
#include "ocean/cpu/landing.inl"
#include "ocean/cpu/vector/contacts.inl"
#include "ocean/cpu/vector/upkeep_and_senses.inl"
#include "ocean/cpu/vector/water.inl"
// After the water, which it samples.
#include "ocean/cpu/vector/motion.inl"

constexpr CpuKernels kernels = {list_pairs, collide,   pull_batch, pay_upkeep, nearest,
                                move,       land_rows, absorb,     flow,       true};

}  // namespace biotope::ocean::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::ocean {
namespace {

struct CompiledTarget {
  const char* name;
  std::int64_t target;
  const CpuKernels* kernels;
};

std::vector<CompiledTarget> usable_targets() {
  std::vector<CompiledTarget> targets = {
      {"avx512", HWY_AVX3, HWY_CHOOSE_AVX3(kernels)},
      {"avx2", HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
      {"sse4", HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
      {"neon", HWY_NEON, HWY_CHOOSE_NEON(kernels)},
      {"baseline", HWY_STATIC_TARGET, &HWY_STATIC_DISPATCH(kernels)}};
  const std::int64_t present = HWY_SUPPORTED_TARGETS | HWY_STATIC_TARGET;
  std::erase_if(targets, [&](const CompiledTarget& set) {
    return set.kernels == nullptr || (set.target & present) == 0;
  });
  return targets;
}

}  // namespace

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const CompiledTarget& set : usable_targets()) names.emplace_back(set.name);
  return names;
}

CpuKernels vector_kernels(const std::string& target) {
  for (const CompiledTarget& set : usable_targets()) {
    if (target == set.name) return *set.kernels;
  }
  throw std::logic_error("no kernels for " + target);
}

}  // namespace biotope::ocean
#endif
