#include "lab/worlds.hpp"

#include "garden/garden.hpp"
#include "ocean/ocean.hpp"

namespace biotope {

std::span<const WorldKind> world_kinds() {
  static const std::vector<WorldKind> kinds = {ocean::kind(), garden::kind()};
  return kinds;
}

}  // namespace biotope
