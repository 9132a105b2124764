#include "lab/watching/organism_tracker.hpp"

#include <utility>

namespace biotope {

OrganismTracker::OrganismTracker(ObjectId part, bool is_whole, const World& world)
    : chosen_(std::move(part)), is_whole_(is_whole), anchor_(chosen_), step_(world.step_count()) {
  observe(world);
}

void OrganismTracker::observe(const World& world) {
  const WorldInspector& inspector = world.inspector();
  const std::uint64_t step = world.step_count();
  const bool has_jumped = step - std::exchange(step_, step) > 1;
  std::vector<ObjectId> before = std::exchange(parts_, inspector.organism_of(anchor_));
  if (parts_.empty() && is_whole_) {
    // Where a death has cut a body in pieces, the largest goes on.
    std::vector<ObjectId> candidates = before;
    if (has_jumped) candidates.push_back(chosen_);
    for (const ObjectId& part : candidates) {
      std::vector<ObjectId> piece = inspector.organism_of(part);
      if (piece.size() > parts_.size()) parts_ = std::move(piece);
    }
  }
  if (!parts_.empty() || (obituary_ && step < obituary_->step)) obituary_.reset();
  if (!parts_.empty() && is_whole_) anchor_ = parts_.front();
  if (!parts_.empty() || before.empty() || has_jumped) return;
  std::optional<Death> death = inspector.death_of(anchor_);
  if (!death) death = inspector.death_of(before.front());
  if (death) obituary_ = {step, std::move(*death)};
}

std::vector<ObjectId> OrganismTracker::objects() const {
  return is_whole_ && !parts_.empty() ? parts_ : std::vector{anchor_};
}

std::optional<Inspection> OrganismTracker::inspect(const World& world) const {
  return is_whole_ && !parts_.empty() ? world.inspector().inspect_organism(anchor_)
                                      : world.inspector().inspect(anchor_);
}

}  // namespace biotope
