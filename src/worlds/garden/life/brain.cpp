#include "garden/life/brain.hpp"

#include <algorithm>

#include "garden/life/light.hpp"
#include "garden/life/mouths.hpp"

namespace biotope::garden {
namespace {

using Sighting = std::optional<Vec>;

constexpr double worth_eating = 0.2;  ///< In fullness of biosynthate.
constexpr int rings = 6;
constexpr int spokes = 12;

/// The nearest part in sight of those that pass both tests.
template <class BodyTest, class PartTest>
Sighting nearest_part(const Plot& plot, const Body& animal, BodyTest is_wanted, PartTest suits) {
  double nearest = plot.laws.sight;
  Sighting found;
  for (const Body& body : plot.bodies) {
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
Sighting nearest_place(const Plot& plot, const Body& animal, Test suits) {
  const Vec front = animal.parts.front().solid.axis(2);
  const double heading = std::atan2(front.x(), front.z());
  for (int ring = 1; ring <= rings; ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const int aside = spoke % 2 == 0 ? -spoke / 2 : (spoke + 1) / 2;
      Vec at = animal.position +
               toward(heading + aside * 2 * pi / spokes) * (plot.laws.sight * ring / rings);
      at.setY(plot.terrain.height_under(at));
      if (plot.terrain.is_fenced_in(at) && suits(at)) return at;
    }
  }
  return std::nullopt;
}

Sighting nearest_food(const Plot& plot, const Body& animal) {
  double highest = animal.position.y() - plot.terrain.height_under(animal.position);
  for (const Part& part : animal.parts) {
    if (part.kind != Kind::mouth) continue;
    highest = std::max(highest, plot.terrain.clearance(part.solid.centre()) + part.solid.half.y());
  }
  return nearest_part(
      plot, animal, [&](const Body& body) { return eats(animal, body); },
      [&](const Part& part) {
        const double ground = plot.terrain.height_under(part.solid.centre());
        return part.fullness(biosynthate) > worth_eating && part.bounds.high.y() > ground &&
               part.bounds.low.y() < ground + highest + plot.laws.mouth_reach;
      });
}

Sighting nearest_threat(const Plot& plot, const Body& animal) {
  return nearest_part(
      plot, animal,
      [&](const Body& body) { return body.form == Form::animal && eats(body, animal); },
      [](const Part& part) { return part.kind == Kind::mouth; });
}

bool is_sunlit(const Surroundings& around, const Vec& at) {
  return around.reach(at, up, open_sky) == open_sky;
}

}  // namespace

void think(const Plot& plot, Body& animal) {
  animal.goal = Goal::nothing;
  const std::array<Sum, goal_count>& urges = animal.genome().urges;
  if (std::ranges::count(urges, Sum{}) == goal_count) return;

  Bounds seen = Bounds{animal.position, animal.position}.widened(plot.laws.sight);
  seen.high += up * open_sky;
  const Surroundings around(plot, animal, seen);
  const Sighting threat = nearest_threat(plot, animal);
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
                            threat ? 1 - threat->distance(animal.position) / plot.laws.sight : 0};
  const auto look_for = [&](Goal goal) {
    if (goal == Goal::food) return nearest_food(plot, animal);
    if (goal == Goal::threat) return threat;
    return nearest_place(plot, animal, [&](const Vec& at) {
      return goal == Goal::light ? is_sunlit(around, at) : !plot.is_dry(at);
    });
  };

  double strongest = 0;
  for (std::size_t goal = 0; goal < goal_count; ++goal) {
    double urge = urges[goal].constant;
    for (const Term& term : urges[goal].terms)
      urge += term.weight * needs[place_of(term.name, need_words)];
    const Sighting sought = urge > strongest ? look_for(static_cast<Goal>(goal)) : std::nullopt;
    if (!sought) continue;
    strongest = urge;
    animal.goal = static_cast<Goal>(goal);
    animal.sought = *sought;
  }
}

double bearing_of(const Body& animal) {
  if (animal.goal == Goal::nothing) return 0;
  const Vec way = (animal.sought - animal.position) * (animal.goal == Goal::threat ? -1 : 1);
  const Vec front = levelled(animal.parts.front().solid.axis(2));
  return std::atan2(front.cross(way).y(), front.dot(way));
}

}  // namespace biotope::garden
