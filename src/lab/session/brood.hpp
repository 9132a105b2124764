#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/world.hpp"

namespace biotope {

/// One thing and all that descend from it. A world remembers only each one's parent, so a brood
/// must see every step, and knows of earlier births only where the whole line is still alive.
class Brood {
 public:
  Brood(Thing founder, const World& world);

  /// Call after every step and edit. After a leap in time, it begins again from the founder.
  void observe(const World& world);
  /// The living, in order of id. Forgets the dead.
  std::vector<Sighting> locate(const World& world);

 private:
  Thing founder_;
  std::set<std::uint64_t> members_;
  std::size_t last_count_ = 0;  ///< When the dead were last forgotten.
  std::uint64_t newest_seen_ = 0;
  std::optional<std::uint64_t> step_;
};

}  // namespace biotope
