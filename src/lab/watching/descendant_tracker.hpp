#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

/// One thing and all that descend from it. A world remembers only each one's parent, so a tracker
/// must see every step, and knows of earlier births only where the whole line is still alive.
class DescendantTracker {
 public:
  DescendantTracker(ObjectId founder, const World& world);

  /// Call after every step and edit. After a jump in time, it begins again from the founder.
  void observe(const World& world);
  /// The living, in order of id. Forgets the dead.
  std::vector<ObjectLocation> locate(const World& world);

 private:
  ObjectId founder_;
  std::set<std::uint64_t> members_;
  std::size_t last_count_ = 0;  ///< When the dead were last forgotten.
  std::uint64_t newest_seen_ = 0;
  std::optional<std::uint64_t> step_;
};

}  // namespace biotope
