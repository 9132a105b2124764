#include "lab/worlds.hpp"

#include "floor/floor.hpp"
#include "garden/garden.hpp"
#include "herd/herd.hpp"
#include "lab/islands/archipelago.hpp"
#include "ocean/ocean.hpp"
#include "patches/patches.hpp"

namespace biotope {

std::span<const WorldKind> world_kinds() {
  static const std::vector<WorldKind> kinds = {with_islands(ocean::kind()), garden::kind(),
                                               patches::kind(), herd::kind(), floors::kind()};
  return kinds;
}

}  // namespace biotope
