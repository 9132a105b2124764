#include "core/maths/random_key.hpp"

#ifdef __wasm__
// Random123 refuses a processor that is not on its list, and asks nothing special of this one.
#define __riscv
#endif
#include <Random123/threefry.h>
#ifdef __wasm__
#undef __riscv
#endif

namespace biotope {

std::uint64_t random_key(std::uint64_t seed, std::uint64_t step, std::uint64_t purpose) {
  return r123::Threefry2x64()({{step, purpose}}, {{seed, 0}})[0];
}

}  // namespace biotope
