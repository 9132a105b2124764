// Compiled once for each instruction set. Vectors are kept in arrays, which SVE does not allow.
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | FLOOR_UNWANTED_TARGETS)
#ifdef BIOTOPE_ONE_VECTOR_TARGET
#define FLOOR_UNWANTED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define FLOOR_UNWANTED_TARGETS HWY_AVX3_DL
#endif

#include "floor/rules/simd_cell_automaton.hpp"

#include <algorithm>

#include "floor/parameters.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "floor/rules/simd_cell_automaton.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace biotope::floors::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, most_lanes>;
using Floats = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t width = hn::MaxLanes(tag);

struct alignas(sizeof(float) * width) LaneValues {
  std::array<float, width> lanes;
};
HWY_INLINE Floats get(const LaneValues& row) { return hn::Load(tag, row.lanes.data()); }
HWY_INLINE void put(LaneValues& row, Floats values) { hn::Store(values, tag, row.lanes.data()); }

/// `CellAutomaton`, with a row of lanes for each of its numbers.
struct VectorAutomaton {
  void load(const Outline& outline, GeneMap map, std::span<const TrialInput> inputs) {
    genes.resize(map.size());
    types.resize(outline.cells.size());
    for (std::size_t lane = 0; lane < width; ++lane) {
      const TrialInput& input = inputs[std::min(lane, inputs.size() - 1)];
      for (std::size_t gene = 0; gene < genes.size(); ++gene)
        genes[gene].lanes[lane] = (*input.genes)[gene];
      for (std::size_t cell = 0; cell < types.size(); ++cell)
        types[cell].lanes[lane] = input.start[cell];
    }
    signals.resize(outline.size() * map.signals);
    for (int at = 0; at < std::ssize(outline.is_floor); ++at) {
      const std::size_t held = at == outline.entrance ? map.entrance() : map.outside();
      for (std::size_t which = 0; which < map.signals; ++which)
        put(signals[at * map.signals + which],
            outline.is_floor[at] ? hn::Zero(tag) : get(genes[held + which]));
    }
    next = signals;
    changed = {};
  }

  /// With the count of signals known, or 0, so that the usual small loops are unrolled.
  template <std::size_t known>
  void tick(const Outline& outline, std::size_t given) {
    const std::size_t count = known > 0 ? known : given;
    const GeneMap map{count};
    const Floats one = hn::Set(tag, 1);
    const Floats half = hn::Set(tag, 0.5F);
    const LaneValues* const gene = genes.data();
    const LaneValues* const from = signals.data();
    LaneValues* const to = next.data();
    LaneValues* type = types.data();
    Floats mixed[most_signals];
    Floats any_change = get(changed);
    for (const Outline::FloorCell cell : outline.cells) {
      const int aside = outline.columns + 1 - cell.along;
#pragma GCC unroll 4
      for (std::size_t which = 0; which < count; ++which) {
        const auto beside = [&](int step)
                                HWY_ATTR { return get(from[(cell.at + step) * count + which]); };
        const Floats along = get(gene[map.along() + which]);
        const Floats across = get(gene[map.across() + which]);
        mixed[which] = (one - along - across) * beside(0) +
                       half * along * (beside(cell.along) + beside(-cell.along)) +
                       half * across * (beside(aside) + beside(-aside));
      }
      const auto is_corridor = get(*type) == one;
      const auto own = [&](std::size_t place) HWY_ATTR {
        return hn::IfThenElse(is_corridor, get(gene[map.matrix(corridor) + place]),
                              get(gene[place]));
      };
      Floats changes = one;
#pragma GCC unroll 4
      for (std::size_t which = 0; which < count; ++which) {
        Floats value = own(map.production(room) + which) +
                       own(map.by_depth(room) + which) * hn::Set(tag, cell.depth);
#pragma GCC unroll 4
        for (std::size_t other = 0; other < count; ++other)
          value = value + own(which * count + other) * mixed[other];
        value = hn::Min(hn::Max(value, hn::Neg(one)), one);
        put(to[cell.at * count + which], value);
        const Floats margin =
            own(map.sense(room) + which) * (value - own(map.threshold(room) + which));
        changes = hn::IfThenElseZero(margin >= hn::Zero(tag), changes);
      }
      put(*type++, hn::IfThenElse(is_corridor, one - changes, changes));
      any_change = hn::Max(any_change, changes);
    }
    put(changed, any_change);
    std::swap(signals, next);
  }

  void read_results(const Outline& outline, GeneMap map, std::span<TrialResult> results) {
    for (std::size_t cell = 0; cell < types.size(); ++cell) {
      const LaneValues* const first = &signals[outline.cells[cell].at * map.signals];
      put(types[cell], get(types[cell]) * hn::Set(tag, TrialResult::corridor_bit) +
                           hn::IfThenElseZero(get(first[0]) > hn::Zero(tag), hn::Set(tag, 1)) +
                           hn::IfThenElseZero(get(first[1]) > hn::Zero(tag), hn::Set(tag, 2)));
    }
    for (std::size_t lane = 0; lane < results.size(); ++lane) {
      results[lane].codes.resize(types.size());
      std::ranges::transform(types, results[lane].codes.begin(), [lane](const LaneValues& row) {
        return static_cast<std::uint8_t>(row.lanes[lane]);
      });
      results[lane].has_changed = changed.lanes[lane] != 0;
    }
  }

  std::vector<LaneValues> genes;
  std::vector<LaneValues> types;
  std::vector<LaneValues> signals;
  std::vector<LaneValues> next;
  LaneValues changed{};
};

void grow(const Outline& outline, GeneMap map, std::size_t ticks,
          std::span<const TrialInput> inputs, std::span<TrialResult> results) {
  thread_local VectorAutomaton automata;
  for (std::size_t first = 0; first < inputs.size(); first += width) {
    const std::size_t count = std::min(width, inputs.size() - first);
    automata.load(outline, map, inputs.subspan(first, count));
    for (std::size_t tick = 0; tick < ticks; ++tick)
      map.signals == 4 ? automata.tick<4>(outline, 4) : automata.tick<0>(outline, map.signals);
    automata.read_results(outline, map, results.subspan(first, count));
  }
}

}  // namespace biotope::floors::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope::floors {
namespace {

void grow_scalar(const Outline& outline, GeneMap map, std::size_t ticks,
                 std::span<const TrialInput> inputs, std::span<TrialResult> results) {
  for (std::size_t place = 0; place < inputs.size(); ++place) {
    CellAutomaton automaton(outline, map, *inputs[place].genes, inputs[place].start);
    for (std::size_t tick = 0; tick < ticks; ++tick) automaton.tick();
    results[place] = automaton.result();
  }
}

std::vector<std::pair<std::string, Kernel>> usable_kernels() {
  std::vector<std::pair<std::string, Kernel>> usable;
  const auto offer = [&](const char* name, std::int64_t target, Kernel kernel) {
    if (kernel != nullptr && (target & (HWY_SUPPORTED_TARGETS | HWY_STATIC_TARGET)) != 0)
      usable.emplace_back(name, kernel);
  };
  offer("avx512", HWY_AVX3, HWY_CHOOSE_AVX3(grow));
  offer("avx2", HWY_AVX2, HWY_CHOOSE_AVX2(grow));
  offer("sse4", HWY_SSE4, HWY_CHOOSE_SSE4(grow));
  offer("neon", HWY_NEON, HWY_CHOOSE_NEON(grow));
  offer("baseline", HWY_STATIC_TARGET, &HWY_STATIC_DISPATCH(grow));
  return usable;
}

}  // namespace

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const auto& [name, kernel] : usable_kernels()) names.push_back(name);
  return names;
}

Kernel kernel_for(const std::string& target) {
  for (const auto& [name, kernel] : usable_kernels()) {
    if (name == target) return kernel;
  }
  return grow_scalar;
}

}  // namespace biotope::floors
#endif
