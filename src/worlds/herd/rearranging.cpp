#include "herd/rearranging.hpp"

#include <set>

namespace biotope::herd {
namespace {

void put(const Range& range, Looks& looks, Point wanted, const Origin& origin) {
  const Point size = range.terrain.size();
  const std::optional<Point> at = range.terrain.room_near(
      {std::clamp(wanted.x, 0.0, size.x), std::clamp(wanted.y, 0.0, size.y)}, looks.size);
  if (!at) throw InputError(origin, "that would leave a beast no room.");
  looks.x = at->x;
  looks.y = at->y;
}

void step_aside(Range& range, const Obstacle& obstacle, const Origin& origin) {
  for (Beast& beast : range.beasts) {
    const Point at = place_of(beast.looks);
    if (obstacle.distance_to(at) < beast.looks.size) put(range, beast.looks, at, origin);
  }
}

void forget_arrivals(Range& range) {
  for (Beast& beast : range.beasts) beast.has_arrived = false;
}

/// Takes the chosen out of `all`, unless they are to be copied, and returns them.
template <class Item, class IsChosen>
std::vector<Item> pick(std::vector<Item>& all, bool copies, IsChosen is_chosen) {
  std::vector<Item> chosen;
  std::ranges::copy_if(all, std::back_inserter(chosen), is_chosen);
  if (!copies) std::erase_if(all, is_chosen);
  return chosen;
}

}  // namespace

double gap_between(const Obstacle& one, const Obstacle& other) {
  const auto straddles = [](const Obstacle& it, const Obstacle& line) {
    const Point along = line.to - line.from;
    return cross(along, it.from - line.from) * cross(along, it.to - line.from) < 0;
  };
  if (straddles(one, other) && straddles(other, one)) return -one.radius - other.radius;
  return std::min(std::min(one.distance_to(other.from), one.distance_to(other.to)) - other.radius,
                  std::min(other.distance_to(one.from), other.distance_to(one.to)) - one.radius);
}

void place(Range& range, Obstacle obstacle, const Origin& origin) {
  obstacle.id = range.next_fixture++;
  range.terrain.add(obstacle);
  step_aside(range, obstacle, origin);
}

void place(Range& range, Target target) {
  target.id = range.next_fixture++;
  range.targets.push_back(target);
  forget_arrivals(range);
}

void erase(Range& range, const Obstacle& stroke, const Settings& sorts) {
  if (sorts.flag("beasts")) {
    std::erase_if(range.beasts, [&](const Beast& it) {
      return stroke.distance_to(place_of(it.looks)) <= it.looks.size;
    });
  }
  if (sorts.flag("obstacles")) {
    std::vector<Obstacle> left = range.terrain.obstacles();
    std::erase_if(left, [&](const Obstacle& it) { return gap_between(it, stroke) <= 0; });
    range.terrain.replace(left);
  }
  const auto is_touched = [&](const Target& it) { return stroke.distance_to(it.at) <= it.radius; };
  if (sorts.flag("targets") && std::erase_if(range.targets, is_touched) > 0) forget_arrivals(range);
}

void rearrange(Range& range, const Edit& edit) {
  const Origin& origin = edit.values.origin("things");
  const std::vector<Thing> listed = parse_things(edit.values.text("things"), origin);
  const std::set<Thing> things(listed.begin(), listed.end());
  const bool copies = edit.list == copy_edit;
  const auto is_chosen = [&](const Beast& it) { return things.contains({"beast", it.looks.id}); };
  std::vector<Obstacle> staying = range.terrain.obstacles();
  std::vector<Obstacle> obstacles = pick(staying, copies, [&](const Obstacle& it) {
    return things.contains({"obstacle", it.id});
  });
  std::vector<Target> targets = pick(range.targets, copies, [&](const Target& it) {
    return things.contains({"target", it.id});
  });
  range.terrain.replace(staying);
  if (!targets.empty()) forget_arrivals(range);
  if (edit.list == remove_edit) {
    std::erase_if(range.beasts, is_chosen);
    return;
  }

  const Point by = edit.values.point("by");
  const Point size = range.terrain.size();
  for (Obstacle& it : obstacles) {
    it = {copies ? range.next_fixture++ : it.id, it.from + by, it.to + by, it.radius};
    range.terrain.add(it);
  }
  for (Target& it : targets) {
    it.id = copies ? range.next_fixture++ : it.id;
    it.at = {std::clamp(it.at.x + by.x, 0.0, size.x), std::clamp(it.at.y + by.y, 0.0, size.y)};
    range.targets.push_back(it);
  }
  for (std::size_t place = 0, count = range.beasts.size(); place < count; ++place) {
    if (!is_chosen(range.beasts[place])) continue;
    Looks& it =
        (copies ? range.beasts.emplace_back(range.beasts[place]) : range.beasts[place]).looks;
    if (copies) it.id = range.next_beast++;
    put(range, it, place_of(it) + by, origin);
  }
  for (const Obstacle& it : obstacles) step_aside(range, it, origin);
}

}  // namespace biotope::herd
