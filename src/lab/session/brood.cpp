#include "lab/session/brood.hpp"

namespace biotope {

Brood::Brood(Thing founder, const World& world) : founder_(std::move(founder)) { observe(world); }

void Brood::observe(const World& world) {
  const std::uint64_t step = world.step_count();
  if (!step_ || step < *step_ || step > *step_ + 1) {
    members_ = {founder_.id};
    newest_seen_ = founder_.id;
  }
  step_ = step;
  for (const Birth& birth : world.born_after(newest_seen_)) {
    if (members_.contains(birth.parent)) members_.insert(birth.child.id);
    newest_seen_ = birth.child.id;
  }
  if (members_.size() > 2 * last_count_ + 1000) locate(world);
}

std::vector<Sighting> Brood::locate(const World& world) {
  std::vector<Thing> things;
  things.reserve(members_.size());
  for (const std::uint64_t id : members_) things.push_back({founder_.kind, id});
  std::vector<Sighting> living = world.locate(things);
  std::erase_if(living, [&](const Sighting& seen) { return seen.thing.kind != founder_.kind; });
  members_.clear();
  for (const Sighting& seen : living) members_.insert(members_.end(), seen.thing.id);
  last_count_ = members_.size();
  return living;
}

}  // namespace biotope
