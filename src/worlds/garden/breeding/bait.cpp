#include "garden/breeding/bait.hpp"

#include <algorithm>

#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr double bait_edge = 0.15;
/// From one offer to the next. What a fixed course gains on one, it loses on the other two.
constexpr double third_of_a_turn = 2 * pi / 3;

bool is_caught(const GardenBody& bait, const GardenBody& animal, double reach) {
  return bait.bounds.widened(reach).meets(animal.bounds) &&
         std::ranges::any_of(animal.parts, [&](const Part& part) {
           return part.kind == TissueKind::mouth &&
                  contact_between(part.solid, bait.parts.front().solid, reach).count > 0;
         });
}

void put_out(const GardenState& state, const Settings& settings, const Vec& centre,
             GardenBody& bait, Chase& chase) {
  // Every animal in a trial meets the same directions and courses.
  const std::uint64_t trial = state.step / state.laws.trials.steps;
  RandomStream random(state.seed, trial, GardenPurpose::breeding, UINT64_MAX);
  const double first = 2 * pi * random.unit();
  const double turn = random.happens(0.5) ? third_of_a_turn : -third_of_a_turn;
  const double direction = first + turn * static_cast<double>(chase.offers++);
  const double aside =
      RandomStream(state.seed, trial, GardenPurpose::breeding, UINT64_MAX - chase.offers)
          .centred() *
      pi / 2;
  bait.position = centre + toward(direction) * settings.number("breed.food_distance");
  chase.course = toward(direction + aside) * settings.number("breed.food_speed");
  chase.offered_at = state.step;
  chase.origin = centre;
}

}  // namespace

GardenBody bait_for(GardenState& state, const GardenBody& animal) {
  GardenBody bait = first_cube(state, animal.strain(), bait_edge);
  bait.form = BodyForm::litter;
  bait.name = "food";
  bait.mother = animal.parts.front().id;
  bait.is_awake = false;
  return bait;
}

void advance_chase(const GardenState& state, const Settings& settings, const GardenBody& animal,
                   GardenBody& bait, Chase& chase) {
  const Vec centre = animal.centre_of_mass();
  const double waited = static_cast<double>(state.step - chase.offered_at) * step_seconds;
  const bool is_a_catch = chase.offers > 0 && is_caught(bait, animal, state.laws.mouth_reach);
  const Vec way = levelled(bait.position - centre);
  if (chase.offers > 0 && !way.fuzzyZero()) {
    chase.approach += (centre - chase.last_centre).dot(way.normalized());
    chase.roamed += levelled(centre - chase.origin).length() -
                    levelled(chase.last_centre - chase.origin).length();
  }
  chase.last_centre = centre;
  chase.catches += is_a_catch ? 1 : 0;
  if (chase.offers == 0 || is_a_catch || waited >= settings.number("breed.food_seconds"))
    put_out(state, settings, centre, bait, chase);

  bait.position += chase.course * step_seconds;
  bait.position.setY(
      std::max(state.terrain.height_under(bait.position) + bait_edge / 2, state.laws.water_level));
  bait.velocity = bait.spin = zero;
  bait.is_awake = false;
  bait.age = 0;
  place(bait);
}

}  // namespace biotope::garden
