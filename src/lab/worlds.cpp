#include "lab/worlds.hpp"

#if __has_include("ocean/ocean.hpp")
#include "ocean/ocean.hpp"
#endif

namespace biotope {

std::span<const WorldKind> world_kinds() {
#if __has_include("ocean/ocean.hpp")
  static const std::vector<WorldKind> kinds = {ocean::kind()};
#else
  static const std::vector<WorldKind> kinds;
#endif
  return kinds;
}

}  // namespace biotope
