#include "lab/watching/descendant_tracker.hpp"

namespace biotope {

DescendantTracker::DescendantTracker(ObjectId founder, const World& world)
    : founder_(std::move(founder)) {
  observe(world);
}

void DescendantTracker::observe(const World& world) {
  const std::uint64_t step = world.step_count();
  if (!step_ || step < *step_ || step > *step_ + 1) {
    members_ = {founder_.id};
    newest_seen_ = founder_.id;
  }
  step_ = step;
  for (const Birth& birth : world.inspector().born_after(newest_seen_)) {
    if (members_.contains(birth.parent)) members_.insert(birth.child.id);
    newest_seen_ = birth.child.id;
  }
  if (members_.size() > 2 * last_count_ + 1000) locate(world);
}

std::vector<ObjectLocation> DescendantTracker::locate(const World& world) {
  std::vector<ObjectId> objects;
  objects.reserve(members_.size());
  for (const std::uint64_t id : members_) objects.push_back({founder_.kind, id});
  std::vector<ObjectLocation> living = world.inspector().locate(objects);
  std::erase_if(living,
                [&](const ObjectLocation& seen) { return seen.object.kind != founder_.kind; });
  members_.clear();
  for (const ObjectLocation& seen : living) members_.insert(members_.end(), seen.object.id);
  last_count_ = members_.size();
  return living;
}

}  // namespace biotope
