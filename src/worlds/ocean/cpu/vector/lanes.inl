// The lane types of the prelude over Highway's vectors, and the rules compiled with them.
// kernels.cpp includes this once for each instruction set, inside that set's namespace.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, widest_vector>;
constexpr u32 lanes = hn::MaxLanes(FloatTag());

template <class T>
using TagFor = hn::Rebind<T, FloatTag>;

// A plain number turns into a vector of itself, so that a rule reads the same for one value or
// many. NOLINTBEGIN(google-explicit-constructor)
struct FloatLanes {
  hn::Vec<FloatTag> v;
  HWY_INLINE FloatLanes(hn::Vec<FloatTag> vector) : v(vector) {}
  HWY_INLINE FloatLanes(float value) : v(hn::Set(FloatTag(), value)) {}
};
struct IntLanes {
  hn::Vec<TagFor<i32>> v;
  HWY_INLINE IntLanes(hn::Vec<TagFor<i32>> vector) : v(vector) {}
  HWY_INLINE IntLanes(i32 value) : v(hn::Set(TagFor<i32>(), value)) {}
};
struct UintLanes {
  hn::Vec<TagFor<u32>> v;
  HWY_INLINE UintLanes(hn::Vec<TagFor<u32>> vector) : v(vector) {}
  HWY_INLINE UintLanes(u32 value) : v(hn::Set(TagFor<u32>(), value)) {}
};
// NOLINTEND(google-explicit-constructor)
struct BoolLanes {
  hn::Mask<FloatTag> m;
};

HWY_INLINE FloatLanes operator+(FloatLanes a, FloatLanes b) { return hn::Add(a.v, b.v); }
HWY_INLINE FloatLanes operator-(FloatLanes a, FloatLanes b) { return hn::Sub(a.v, b.v); }
HWY_INLINE FloatLanes operator*(FloatLanes a, FloatLanes b) { return hn::Mul(a.v, b.v); }
HWY_INLINE FloatLanes operator/(FloatLanes a, FloatLanes b) { return hn::Div(a.v, b.v); }
HWY_INLINE FloatLanes operator-(FloatLanes a) { return hn::Neg(a.v); }
HWY_INLINE BoolLanes operator<(FloatLanes a, FloatLanes b) { return {hn::Lt(a.v, b.v)}; }
HWY_INLINE BoolLanes operator==(FloatLanes a, FloatLanes b) { return {hn::Eq(a.v, b.v)}; }

HWY_INLINE IntLanes operator+(IntLanes a, IntLanes b) { return hn::Add(a.v, b.v); }
HWY_INLINE IntLanes operator-(IntLanes a, IntLanes b) { return hn::Sub(a.v, b.v); }
HWY_INLINE IntLanes operator*(IntLanes a, IntLanes b) { return hn::Mul(a.v, b.v); }
HWY_INLINE IntLanes operator&(IntLanes a, IntLanes b) { return hn::And(a.v, b.v); }
HWY_INLINE IntLanes operator>>(IntLanes a, int bits) { return hn::ShiftRightSame(a.v, bits); }
HWY_INLINE BoolLanes operator<(IntLanes a, IntLanes b) {
  return {hn::RebindMask(FloatTag(), hn::Lt(a.v, b.v))};
}
HWY_INLINE BoolLanes operator>(IntLanes a, IntLanes b) { return b < a; }
HWY_INLINE BoolLanes operator==(IntLanes a, IntLanes b) {
  return {hn::RebindMask(FloatTag(), hn::Eq(a.v, b.v))};
}

HWY_INLINE UintLanes operator+(UintLanes a, UintLanes b) { return hn::Add(a.v, b.v); }
HWY_INLINE UintLanes operator-(UintLanes a, UintLanes b) { return hn::Sub(a.v, b.v); }
HWY_INLINE UintLanes operator*(UintLanes a, UintLanes b) { return hn::Mul(a.v, b.v); }
HWY_INLINE UintLanes operator|(UintLanes a, UintLanes b) { return hn::Or(a.v, b.v); }
HWY_INLINE UintLanes operator^(UintLanes a, UintLanes b) { return hn::Xor(a.v, b.v); }
HWY_INLINE UintLanes operator<<(UintLanes a, int bits) { return hn::ShiftLeftSame(a.v, bits); }
HWY_INLINE UintLanes operator>>(UintLanes a, int bits) { return hn::ShiftRightSame(a.v, bits); }

HWY_INLINE BoolLanes operator&(BoolLanes a, BoolLanes b) { return {hn::And(a.m, b.m)}; }
HWY_INLINE BoolLanes both(BoolLanes a, BoolLanes b) { return a & b; }
HWY_INLINE BoolLanes either(BoolLanes a, BoolLanes b) { return {hn::Or(a.m, b.m)}; }
HWY_INLINE BoolLanes but_not(BoolLanes a, BoolLanes b) { return {hn::AndNot(b.m, a.m)}; }
HWY_INLINE bool in_any_lane(BoolLanes test) { return !hn::AllFalse(FloatTag(), test.m); }
HWY_INLINE bool all(BoolLanes test) { return hn::AllTrue(FloatTag(), test.m); }
/// True in the first `count` lanes.
HWY_INLINE BoolLanes first_lanes(i32 count) { return IntLanes(hn::Iota(TagFor<i32>(), 0)) < count; }

HWY_INLINE FloatLanes root(FloatLanes x) { return hn::Sqrt(x.v); }
// Processors differ only in which zero these return, and `settled` forgets that.
HWY_INLINE FloatLanes lesser(FloatLanes a, FloatLanes b) { return hn::Min(a.v, b.v); }
HWY_INLINE FloatLanes greater(FloatLanes a, FloatLanes b) { return hn::Max(a.v, b.v); }
HWY_INLINE FloatLanes within(FloatLanes x, FloatLanes least, FloatLanes most) {
  return lesser(greater(x, least), most);
}
HWY_INLINE IntLanes lesser_int(IntLanes a, IntLanes b) { return hn::Min(a.v, b.v); }
HWY_INLINE IntLanes greater_int(IntLanes a, IntLanes b) { return hn::Max(a.v, b.v); }
HWY_INLINE FloatLanes magnitude(FloatLanes x) { return hn::Abs(x.v); }
HWY_INLINE FloatLanes settled(FloatLanes x) {
  return hn::IfThenZeroElse((FloatLanes(hn::Abs(x.v)) < 1e-12F).m, x.v);
}
HWY_INLINE FloatLanes choose(BoolLanes test, FloatLanes yes, FloatLanes no) {
  return hn::IfThenElse(test.m, yes.v, no.v);
}
HWY_INLINE IntLanes choose_int(BoolLanes test, IntLanes yes, IntLanes no) {
  return hn::IfThenElse(hn::RebindMask(TagFor<i32>(), test.m), yes.v, no.v);
}
HWY_INLINE FloatLanes to_float(IntLanes x) { return hn::ConvertTo(FloatTag(), x.v); }
HWY_INLINE IntLanes to_int(FloatLanes x) { return hn::ConvertTo(TagFor<i32>(), x.v); }
HWY_INLINE IntLanes as_signed(UintLanes x) { return hn::BitCast(TagFor<i32>(), x.v); }
HWY_INLINE UintLanes as_unsigned(IntLanes x) { return hn::BitCast(TagFor<u32>(), x.v); }

HWY_INLINE FloatLanes load(const float* first) { return hn::LoadU(FloatTag(), first); }
HWY_INLINE IntLanes load(const i32* first) { return hn::LoadU(TagFor<i32>(), first); }
HWY_INLINE UintLanes load(const u32* first) { return hn::LoadU(TagFor<u32>(), first); }
HWY_INLINE void store(float* first, FloatLanes x) { hn::StoreU(x.v, FloatTag(), first); }
HWY_INLINE void store(i32* first, IntLanes x) { hn::StoreU(x.v, TagFor<i32>(), first); }
HWY_INLINE void store(u32* first, UintLanes x) { hn::StoreU(x.v, TagFor<u32>(), first); }
HWY_INLINE IntLanes load_int(const i32* first) { return load(first); }
HWY_INLINE void store_float(float* first, FloatLanes x) { store(first, x); }
HWY_INLINE void store_int(i32* first, IntLanes x) { store(first, x); }
HWY_INLINE UintLanes fetch(const u32* values, IntLanes index) {
  return hn::GatherIndex(TagFor<u32>(), values, index.v);
}
/// One at a time, since a processor gathers only whole words.
HWY_INLINE IntLanes look_up(const i16* values, IntLanes index) {
  std::array<i32, lanes> found;
  store(found.data(), index);
#pragma GCC unroll 16
  for (i32& entry : found) entry = values[entry];
  return load(found.data());
}

/// The row in each lane, counting up from `first`.
HWY_INLINE IntLanes rows_from(u32 first) {
  return IntLanes(hn::Iota(TagFor<i32>(), 0)) + static_cast<i32>(first);
}

/// The lanes that are true, moved to the front.
struct Packing {
  IntLanes order;
  u32 count;
};

#if HWY_ARCH_WASM

// Highway 1.0 takes these two apart lane by lane, although WebAssembly has instructions for them.
HWY_INLINE Packing packing(BoolLanes chosen) {
  const u32 bits = wasm_i32x4_bitmask(chosen.m.raw);
  return {hn::PromoteTo(TagFor<i32>(), hn::LoadU(TagFor<u8>(), true_lanes[bits].data())),
          static_cast<u32>(hwy::PopCount(bits))};
}

HWY_INLINE IntLanes permuted(IntLanes values, IntLanes order) {
  const IntLanes bytes = order * 0x04040404 + 0x03020100;
  return hn::Vec<TagFor<i32>>{wasm_i8x16_swizzle(values.v.raw, bytes.v.raw)};
}

#else

// Highway 1.0's Compress copies its table to the stack at every call, hence a table of our own.
HWY_INLINE Packing packing(BoolLanes chosen) {
  const auto count = static_cast<u32>(hn::CountTrue(FloatTag(), chosen.m));
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return {hn::Compress(rows_from(0).v, hn::RebindMask(TagFor<i32>(), chosen.m)), count};
#else
  std::array<u8, 8> bits{};
  hn::StoreMaskBits(FloatTag(), chosen.m, bits.data());
  return {hn::PromoteTo(TagFor<i32>(), hn::LoadU(TagFor<u8>(), true_lanes[bits[0]].data())), count};
#endif
}

HWY_INLINE IntLanes permuted(IntLanes values, IntLanes order) {
  return hn::TableLookupLanes(values.v, hn::IndicesFromVec(TagFor<i32>(), order.v));
}

#endif

/// Writes the chosen rows of those from `first` on, then anything up to a whole vector.
HWY_INLINE u32 pack_rows(u32* out, BoolLanes chosen, u32 first) {
  const Packing packed = packing(chosen);
  store(out, as_unsigned(packed.order) + first);
  return packed.count;
}

#include "core/portable/threefry_lanes.h"
#include "ocean/physics/contact_lanes.h"
#include "ocean/physics/motion_lanes.h"
#include "ocean/physics/search_lanes.h"
#include "ocean/physics/water_lanes.h"
// After those, which it builds on.
#include "ocean/physics/link_lanes.h"
#include "ocean/physics/moving_rows_lanes.h"
#include "ocean/physics/rock_lanes.h"
// And these build on the rules.
#include "ocean/cpu/link_batch.inl"
#include "ocean/cpu/packed_disc.inl"
#include "ocean/phases/upkeep_lanes.h"
