#include "lab/world_kinds.hpp"

#include <algorithm>
#include <mutex>

#include "floor/floor.hpp"
#include "garden/garden.hpp"
#include "herd/herd.hpp"
#include "lab/islands/multi_island_world.hpp"
#include "lab/loading/saved_start.hpp"
#include "ocean/ocean.hpp"
#include "ocean/opencl/devices.hpp"
#include "patches/patches.hpp"

namespace biotope {
namespace {

struct KnownWorlds {
  /// Living worlds point at their kinds, so the list must never move.
  static constexpr std::size_t most = 64;

  KnownWorlds() {
    ocean::opencl::offer_devices();
    kinds.reserve(most);
    for (WorldKind& kind : kinds) kind = with_saved_starts(std::move(kind));
  }

  std::mutex mutex;
  std::vector<WorldKind> kinds = {with_islands(ocean::kind()), garden::kind(), patches::kind(),
                                  herd::kind(), floors::kind()};
};

KnownWorlds& known_worlds() {
  static KnownWorlds only;
  return only;
}

}  // namespace

std::span<const WorldKind> world_kinds() {
  const std::scoped_lock lock(known_worlds().mutex);
  return known_worlds().kinds;
}

void add_world_kind(WorldKind kind) {
  auto& [mutex, kinds] = known_worlds();
  const std::scoped_lock lock(mutex);
  if (std::ranges::count(kinds, kind.name, &WorldKind::name) > 0)
    throw InputError(fmt::format("there is a world called '{}' already.", kind.name));
  if (kinds.size() == KnownWorlds::most)
    throw InputError(fmt::format("there may be at most {} kinds of world.", KnownWorlds::most));
  kinds.push_back(with_saved_starts(std::move(kind)));
}

}  // namespace biotope
