#include <algorithm>

#include "garden/breeding/bait.hpp"
#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

using Sighting = std::optional<Vec>;

constexpr double worth_eating = 0.2;  ///< In fullness of biosynthate.
constexpr int rings = 6;
constexpr int spokes = 12;

/// The nearest part in sight of those that pass both tests.
template <class BodyTest, class PartTest>
Sighting nearest_part(const GardenState& state, const GardenBody& animal, BodyTest is_wanted,
                      PartTest suits) {
  double nearest = state.laws.sight;
  Sighting found;
  for (const GardenBody& body : state.bodies) {
    if (!body.bounds.meets(Bounds{animal.position, animal.position}.widened(nearest)) ||
        !is_wanted(body))
      continue;
    for (const Part& part : body.parts) {
      const double distance = part.solid.centre().distance(animal.position);
      if (distance >= nearest || !suits(part)) continue;
      nearest = distance;
      found = part.solid.centre();
    }
  }
  return found;
}

/// Looks at the ground in widening rings, straight ahead first.
template <class Test>
Sighting nearest_place(const GardenState& state, const GardenBody& animal, Test suits) {
  const Vec front = animal.parts.front().solid.axis(2);
  const double heading = std::atan2(front.x(), front.z());
  for (int ring = 1; ring <= rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const int aside = spoke % 2 == 0 ? -spoke / 2 : (spoke + 1) / 2;
      Vec at = animal.position +
               toward(heading + aside * 2 * pi / spokes) * (state.laws.sight * ring / rings);
      at.setY(state.terrain.height_under(at));
      if (state.terrain.is_fenced_in(at) && suits(at)) return at;
    }
  }
  return std::nullopt;
}

Sighting nearest_food(const GardenState& state, const GardenBody& animal) {
  if (state.laws.is_trial) {
    return nearest_part(
        state, animal, [&](const GardenBody& body) { return is_bait_for(animal, body); },
        [](const Part& /*part*/) { return true; });
  }
  double highest = animal.position.y() - state.terrain.height_under(animal.position);
  for (const Part& part : animal.parts) {
    if (part.kind != TissueKind::mouth) continue;
    highest = std::max(highest, state.terrain.clearance(part.solid.centre()) + part.solid.half.y());
  }
  return nearest_part(
      state, animal, [&](const GardenBody& body) { return eats(animal, body); },
      [&](const Part& part) {
        const double ground = state.terrain.height_under(part.solid.centre());
        return part.fullness(biosynthate) > worth_eating && part.bounds.high.y() > ground &&
               part.bounds.low.y() < ground + highest + state.laws.mouth_reach;
      });
}

Sighting nearest_threat(const GardenState& state, const GardenBody& animal) {
  return nearest_part(
      state, animal,
      [&](const GardenBody& body) { return body.form == BodyForm::animal && eats(body, animal); },
      [](const Part& part) { return part.kind == TissueKind::mouth; });
}

bool is_sunlit(const NearbyBodies& around, const Vec& at) {
  return around.reach(at, up, open_sky) == open_sky;
}

}  // namespace

void think(const GardenState& state, GardenBody& animal) {
  animal.goal = BrainGoal::nothing;
  const std::array<Sum, goal_count>& urges = animal.genome().urges;
  if (std::ranges::count(urges, Sum{}) == goal_count) return;

  Bounds seen = Bounds{animal.position, animal.position}.widened(state.laws.sight);
  seen.high += up * open_sky;
  const NearbyBodies around(state, animal, seen);
  const Sighting threat = nearest_threat(state, animal);
  double held = 0;
  double room = 0;
  double wet = 0;
  for (const Part& part : animal.parts) {
    held += part.stock[biosynthate];
    room += part.capacity[biosynthate];
    wet = std::max(wet, part.wet);
  }
  const Vec overhead(animal.position.x(), animal.bounds.high.y() + 0.001, animal.position.z());
  const std::array needs = {1 - held / room, is_sunlit(around, overhead) ? 0.0 : 1.0, 1 - wet,
                            threat ? 1 - threat->distance(animal.position) / state.laws.sight : 0};
  const auto look_for = [&](BrainGoal goal) {
    if (goal == BrainGoal::food) return nearest_food(state, animal);
    if (goal == BrainGoal::threat) return threat;
    return nearest_place(state, animal, [&](const Vec& at) {
      return goal == BrainGoal::light ? is_sunlit(around, at) : !state.is_dry(at);
    });
  };

  double strongest = 0;
  for (std::size_t goal = 0; goal < goal_count; ++goal) {
    double urge = urges[goal].constant;
    for (const Term& term : urges[goal].terms)
      urge += term.weight * needs[place_of(term.name, need_words)];
    const Sighting sought =
        urge > strongest ? look_for(static_cast<BrainGoal>(goal)) : std::nullopt;
    if (!sought) continue;
    strongest = urge;
    animal.goal = static_cast<BrainGoal>(goal);
    animal.sought = *sought;
  }
}

double bearing_of(const GardenBody& animal) {
  if (animal.goal == BrainGoal::nothing) return 0;
  const Vec way = (animal.sought - animal.position) * (animal.goal == BrainGoal::threat ? -1 : 1);
  const Vec front = levelled(animal.parts.front().solid.axis(2));
  return std::atan2(front.cross(way).y(), front.dot(way));
}

}  // namespace biotope::garden
