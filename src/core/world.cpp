#include "core/world.hpp"

namespace biotope {

std::uint64_t World::hash() const {
  StateHasher hasher;
  save(hasher);
  return hasher.digest();
}

}  // namespace biotope
