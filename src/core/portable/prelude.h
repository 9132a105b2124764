// Makes one source compile as both C++20 and OpenCL C 1.2, with the same result to the bit.
//
// Such code uses no doubles, references, overloads or library maths, and puts GLOBAL on every
// pointer into a shared array. It draws at most one random number in an expression, because the
// order in which arguments are evaluated differs between compilers. PER_TARGET declares a function
// that the processor's code and the kernels each define in their own way.
#pragma once

#ifdef __OPENCL_VERSION__

#pragma OPENCL FP_CONTRACT OFF
typedef uchar u8;
typedef short i16;
typedef uint u32;
typedef int i32;
typedef ulong u64;
typedef long i64;
#define GLOBAL __global
#ifdef __NO_INLINE__
#define RULE static inline
#else  // A real call would put every structure that it is passed into a GPU's slow memory.
#define RULE static inline __attribute__((always_inline))
#endif
#define PER_TARGET RULE
#define RULE_CONSTANT __constant
#define RULE_STRUCT(name)   \
  typedef struct name name; \
  struct name
#define RULES_BEGIN(space)
#define RULES_END
#define BIOTOPE_SQRT sqrt
#define BIOTOPE_ABS fabs
#define BIOTOPE_MOD fmod
#define BIOTOPE_LOWEST_BIT(x) (31U - clz(x & (0U - x)))

#else

#include <cstdint>
#define GLOBAL
#define RULE inline
#define PER_TARGET
#define RULE_CONSTANT inline constexpr
#define RULE_STRUCT(name) struct name
#define RULES_BEGIN(space) namespace space {
#define RULES_END }
#define BIOTOPE_SQRT __builtin_sqrtf
#define BIOTOPE_ABS __builtin_fabsf
#define BIOTOPE_MOD __builtin_fmodf
#define BIOTOPE_LOWEST_BIT __builtin_ctz
namespace biotope {
using u8 = std::uint8_t;
using i16 = std::int16_t;
using u32 = std::uint32_t;
using i32 = std::int32_t;
using u64 = std::uint64_t;
using i64 = std::int64_t;
}  // namespace biotope

#endif

RULES_BEGIN(biotope)

RULE float root(float x) { return BIOTOPE_SQRT(x); }
RULE float magnitude(float x) { return BIOTOPE_ABS(x); }
/// Exact, so it is the same everywhere.
RULE float modulo(float x, float period) { return BIOTOPE_MOD(x, period); }
RULE float lesser(float a, float b) { return a < b ? a : b; }
RULE float greater(float a, float b) { return a > b ? a : b; }
RULE float within(float x, float least, float most) { return lesser(greater(x, least), most); }
RULE i32 lesser_int(i32 a, i32 b) { return a < b ? a : b; }
RULE i32 greater_int(i32 a, i32 b) { return a > b ? a : b; }
RULE i32 within_int(i32 x, i32 least, i32 most) { return lesser_int(greater_int(x, least), most); }
/// The place of the lowest bit that is set, of which there must be one.
RULE u32 lowest_bit(u32 bits) { return (u32)BIOTOPE_LOWEST_BIT(bits); }

/// Every stored float passes through here. Devices disagree on denormals and on the sign of zero,
/// and the product of two settled values is never denormal.
RULE float settled(float x) { return magnitude(x) < 1e-12F ? 0.0F : x; }

// Rules written in these types compile for one value here, and for a whole vector of values
// where a kernel defines the same names over its lanes.
typedef float FloatLanes;
typedef i32 IntLanes;
typedef u32 UintLanes;
typedef bool BoolLanes;
RULE FloatLanes choose(BoolLanes test, FloatLanes yes, FloatLanes no) { return test ? yes : no; }
RULE IntLanes choose_int(BoolLanes test, IntLanes yes, IntLanes no) { return test ? yes : no; }
RULE BoolLanes either(BoolLanes a, BoolLanes b) { return a || b; }
RULE BoolLanes both(BoolLanes a, BoolLanes b) { return a && b; }
RULE FloatLanes to_float(IntLanes x) { return (float)x; }
/// Rounds toward zero. The caller keeps `x` in range.
RULE IntLanes to_int(FloatLanes x) { return (i32)x; }
RULE IntLanes as_signed(UintLanes x) { return (i32)x; }
RULE UintLanes as_unsigned(IntLanes x) { return (u32)x; }
RULE FloatLanes load(GLOBAL const float* first) { return *first; }
RULE void store_float(GLOBAL float* first, FloatLanes x) { *first = x; }
RULE IntLanes load_int(GLOBAL const i32* first) { return *first; }
RULE void store_int(GLOBAL i32* first, IntLanes x) { *first = x; }

RULES_END
