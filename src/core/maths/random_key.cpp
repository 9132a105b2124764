#include "core/maths/random_key.hpp"

#include <Random123/threefry.h>

namespace biotope {

std::uint64_t random_key(std::uint64_t seed, std::uint64_t step, std::uint64_t purpose) {
  return r123::Threefry2x64()({{step, purpose}}, {{seed, 0}})[0];
}

}  // namespace biotope
