#pragma once

#include <optional>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

/// One cell or part, or the whole organism around it, up to its death. A world soon forgets how
/// something died, so a tracker must see every step.
class OrganismTracker {
 public:
  struct Obituary {
    std::uint64_t step = 0;
    Death death;
  };

  OrganismTracker(ObjectId part, bool is_whole, const World& world);

  /// Call after every step, edit and jump in time.
  void observe(const World& world);

  [[nodiscard]] bool tracks(const ObjectId& part, bool is_whole) const {
    return part == chosen_ && is_whole == is_whole_;
  }
  /// What to mark: the living organism's parts, or else the one part, which may be dead.
  [[nodiscard]] std::vector<ObjectId> objects() const;
  /// Of the organism or the part while it lives, and then of what is left.
  [[nodiscard]] std::optional<Inspection> inspect(const World& world) const;
  [[nodiscard]] const std::optional<Obituary>& obituary() const { return obituary_; }

 private:
  ObjectId chosen_;
  bool is_whole_;
  ObjectId anchor_;  ///< An organism may outlive the part that was chosen.
  std::vector<ObjectId> parts_;
  std::uint64_t step_;
  std::optional<Obituary> obituary_;
};

}  // namespace biotope
