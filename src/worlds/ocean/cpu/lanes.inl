// The lane types of the prelude over Highway's vectors, and the rules compiled with them.
// vector_kernels.cpp includes this once for each instruction set, inside that set's namespace.

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, widest_vector>;
constexpr u32 lanes = hn::MaxLanes(Floats());

template <class T>
using TagFor = hn::Rebind<T, Floats>;

// A plain number turns into a vector of itself, so that a rule reads the same for one value or
// many. NOLINTBEGIN(google-explicit-constructor)
struct Real {
  hn::Vec<Floats> v;
  HWY_INLINE Real(hn::Vec<Floats> vector) : v(vector) {}
  HWY_INLINE Real(float value) : v(hn::Set(Floats(), value)) {}
};
struct Whole {
  hn::Vec<TagFor<i32>> v;
  HWY_INLINE Whole(hn::Vec<TagFor<i32>> vector) : v(vector) {}
  HWY_INLINE Whole(i32 value) : v(hn::Set(TagFor<i32>(), value)) {}
};
struct Bits {
  hn::Vec<TagFor<u32>> v;
  HWY_INLINE Bits(hn::Vec<TagFor<u32>> vector) : v(vector) {}
  HWY_INLINE Bits(u32 value) : v(hn::Set(TagFor<u32>(), value)) {}
};
// NOLINTEND(google-explicit-constructor)
struct Truth {
  hn::Mask<Floats> m;
};

HWY_INLINE Real operator+(Real a, Real b) { return hn::Add(a.v, b.v); }
HWY_INLINE Real operator-(Real a, Real b) { return hn::Sub(a.v, b.v); }
HWY_INLINE Real operator*(Real a, Real b) { return hn::Mul(a.v, b.v); }
HWY_INLINE Real operator/(Real a, Real b) { return hn::Div(a.v, b.v); }
HWY_INLINE Real operator-(Real a) { return hn::Neg(a.v); }
HWY_INLINE Truth operator<(Real a, Real b) { return {hn::Lt(a.v, b.v)}; }
HWY_INLINE Truth operator==(Real a, Real b) { return {hn::Eq(a.v, b.v)}; }

HWY_INLINE Whole operator+(Whole a, Whole b) { return hn::Add(a.v, b.v); }
HWY_INLINE Whole operator-(Whole a, Whole b) { return hn::Sub(a.v, b.v); }
HWY_INLINE Whole operator*(Whole a, Whole b) { return hn::Mul(a.v, b.v); }
HWY_INLINE Whole operator&(Whole a, Whole b) { return hn::And(a.v, b.v); }
HWY_INLINE Whole operator>>(Whole a, int bits) { return hn::ShiftRightSame(a.v, bits); }
HWY_INLINE Truth operator<(Whole a, Whole b) {
  return {hn::RebindMask(Floats(), hn::Lt(a.v, b.v))};
}
HWY_INLINE Truth operator>(Whole a, Whole b) { return b < a; }
HWY_INLINE Truth operator==(Whole a, Whole b) {
  return {hn::RebindMask(Floats(), hn::Eq(a.v, b.v))};
}

HWY_INLINE Bits operator+(Bits a, Bits b) { return hn::Add(a.v, b.v); }
HWY_INLINE Bits operator-(Bits a, Bits b) { return hn::Sub(a.v, b.v); }
HWY_INLINE Bits operator*(Bits a, Bits b) { return hn::Mul(a.v, b.v); }
HWY_INLINE Bits operator|(Bits a, Bits b) { return hn::Or(a.v, b.v); }
HWY_INLINE Bits operator^(Bits a, Bits b) { return hn::Xor(a.v, b.v); }
HWY_INLINE Bits operator<<(Bits a, int bits) { return hn::ShiftLeftSame(a.v, bits); }
HWY_INLINE Bits operator>>(Bits a, int bits) { return hn::ShiftRightSame(a.v, bits); }

HWY_INLINE Truth operator&(Truth a, Truth b) { return {hn::And(a.m, b.m)}; }
HWY_INLINE Truth operator|(Truth a, Truth b) { return {hn::Or(a.m, b.m)}; }
HWY_INLINE Truth but_not(Truth a, Truth b) { return {hn::AndNot(b.m, a.m)}; }
HWY_INLINE bool any(Truth test) { return !hn::AllFalse(Floats(), test.m); }
HWY_INLINE bool all(Truth test) { return hn::AllTrue(Floats(), test.m); }
/// True in the first `count` lanes.
HWY_INLINE Truth first_lanes(i32 count) { return Whole(hn::Iota(TagFor<i32>(), 0)) < count; }

HWY_INLINE Real root(Real x) { return hn::Sqrt(x.v); }
// Processors differ only in which zero these return, and `settled` forgets that.
HWY_INLINE Real lesser(Real a, Real b) { return hn::Min(a.v, b.v); }
HWY_INLINE Real greater(Real a, Real b) { return hn::Max(a.v, b.v); }
HWY_INLINE Real within(Real x, Real least, Real most) { return lesser(greater(x, least), most); }
HWY_INLINE Whole lesser_int(Whole a, Whole b) { return hn::Min(a.v, b.v); }
HWY_INLINE Real settled(Real x) { return hn::IfThenZeroElse((Real(hn::Abs(x.v)) < 1e-12F).m, x.v); }
HWY_INLINE Real choose(Truth test, Real yes, Real no) {
  return hn::IfThenElse(test.m, yes.v, no.v);
}
HWY_INLINE Whole choose_whole(Truth test, Whole yes, Whole no) {
  return hn::IfThenElse(hn::RebindMask(TagFor<i32>(), test.m), yes.v, no.v);
}
HWY_INLINE Real to_real(Whole x) { return hn::ConvertTo(Floats(), x.v); }
HWY_INLINE Whole to_whole(Real x) { return hn::ConvertTo(TagFor<i32>(), x.v); }
HWY_INLINE Whole as_whole(Bits x) { return hn::BitCast(TagFor<i32>(), x.v); }
HWY_INLINE Bits as_bits(Whole x) { return hn::BitCast(TagFor<u32>(), x.v); }

HWY_INLINE Real load(const float* first) { return hn::LoadU(Floats(), first); }
HWY_INLINE Whole load(const i32* first) { return hn::LoadU(TagFor<i32>(), first); }
HWY_INLINE Bits load(const u32* first) { return hn::LoadU(TagFor<u32>(), first); }
HWY_INLINE void store(float* first, Real x) { hn::StoreU(x.v, Floats(), first); }
HWY_INLINE void store(i32* first, Whole x) { hn::StoreU(x.v, TagFor<i32>(), first); }
HWY_INLINE void store(u32* first, Bits x) { hn::StoreU(x.v, TagFor<u32>(), first); }
HWY_INLINE Bits fetch(const u32* values, Whole index) {
  return hn::GatherIndex(TagFor<u32>(), values, index.v);
}

/// Reads a sum and leaves it at zero.
HWY_INLINE Whole take(i32* first) {
  const Whole sum = load(first);
  store(first, 0);
  return sum;
}

/// The row in each lane, counting up from `first`.
HWY_INLINE Whole rows_from(u32 first) {
  return Whole(hn::Iota(TagFor<i32>(), 0)) + static_cast<i32>(first);
}

/// The lanes that are true, moved to the front.
struct Packing {
  Whole order;
  u32 count;
};

// Highway 1.0's Compress copies its table to the stack at every call, hence a table of our own.
HWY_INLINE Packing packing(Truth chosen) {
  const auto count = static_cast<u32>(hn::CountTrue(Floats(), chosen.m));
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return {hn::Compress(rows_from(0).v, hn::RebindMask(TagFor<i32>(), chosen.m)), count};
#else
  std::array<u8, 8> bits{};
  hn::StoreMaskBits(Floats(), chosen.m, bits.data());
  return {hn::PromoteTo(TagFor<i32>(), hn::LoadU(TagFor<u8>(), true_lanes[bits[0]].data())), count};
#endif
}

HWY_INLINE Whole permuted(Whole values, Whole order) {
  return hn::TableLookupLanes(values.v, hn::IndicesFromVec(TagFor<i32>(), order.v));
}

/// Writes the chosen rows of those from `first` on, then anything up to a whole vector.
HWY_INLINE u32 pack_rows(u32* out, Truth chosen, u32 first) {
  const Packing packed = packing(chosen);
  store(out, as_bits(packed.order) + first);
  return packed.count;
}

#include "core/portable/scramble.h"
#include "ocean/rules/contact_lanes.h"
#include "ocean/rules/motion_lanes.h"
#include "ocean/rules/water_lanes.h"
// After those, which it builds on.
#include "ocean/rules/link_lanes.h"
// And these build on the rules.
#include "ocean/cpu/link_batch.inl"
#include "ocean/cpu/outline.inl"
