#include "herd/life.hpp"

#include "herd/point_tree.hpp"

namespace biotope::herd {
namespace {

constexpr double fullest = 1.5;

double meat_on(const Beast& beast) { return beast.looks.size * beast.looks.size; }

void die(Beast& beast, double meat) {
  beast.looks.is_dead = true;
  beast.looks.speed = 0;
  beast.meat = meat;
  beast.urges.clear();
}

void attack(Range& range, Beast& biter, Beast& bitten) {
  const double odds = 2 * meat_on(biter) / (meat_on(biter) + meat_on(bitten));
  if (!range.chance(Purpose::fight, biter.looks.id).happens(range.laws.kill_chance * odds)) return;
  die(bitten, meat_on(bitten));
  ++biter.kills;
  ++range.totals.kills;
  range.totals.kin_kills += biter.looks.species == bitten.looks.species;
}

void eat(Range& range, Beast& eater, Beast& carcass) {
  const Laws& laws = range.laws;
  const double meal = std::min(carcass.meat, laws.mouthful * meat_on(eater));
  carcass.meat -= meal;
  if (laws.evolves) eater.energy = std::min(fullest, eater.energy + meal * laws.meat_energy);
  const double grown = std::min({std::sqrt(meat_on(eater) + laws.growth * meal), largest_size,
                                 laws.largest * range.breeds[eater.looks.species].size});
  if (grown > eater.looks.size && range.terrain.has_room(place_of(eater.looks), grown))
    eater.looks.size = grown;
}

void graze_and_pay(Range& range, Beast& beast) {
  const Laws& laws = range.laws;
  if (range.breeds[beast.looks.species].grazes && beast.energy < fullest) {
    double& grass = range.grass.heights[range.grass.plot_at(place_of(beast.looks))];
    const double meal = laws.grass_bite * grass;
    grass -= meal;
    beast.energy += meal * laws.grass_energy;
  }
  // Legs cost even when they are not used, or top speed would be free.
  const Traits& traits = beast.traits;
  const double effort = beast.looks.speed * beast.looks.speed + traits.speed * traits.speed;
  beast.energy -= laws.living_cost + laws.moving_cost * effort / 2 +
                  laws.seeing_cost * traits.sight * traits.frame / 360;
}

void mutate(Beast& young, double rate, Chance& chance) {
  for (double Traits::*trait : {&Traits::speed, &Traits::sight, &Traits::frame}) {
    young.traits.*trait = std::clamp(young.traits.*trait * (1 + rate * chance.bell()),
                                     least_traits.*trait, most_traits.*trait);
  }
  // The constant lets a weight come back from nothing.
  for (Urge& urge : young.urges) {
    urge.weight = std::clamp(urge.weight + 2 * rate * (urge.weight + 0.2) * chance.bell(), 0.0,
                             heaviest_weight);
  }
}

Beast young_of(Range& range, Beast& parent) {
  parent.energy /= 2;
  parent.last_birth_step = range.step;
  const Breed& breed = range.breeds[parent.looks.species];
  Beast young = parent;
  young.looks.id = range.next_beast++;
  Chance chance = range.chance(Purpose::birth, young.looks.id);
  young.looks.size = breed.size;
  young.looks.heading = 360 * chance.unit();
  young.parent = parent.looks.id;
  young.born_step = range.step;
  young.kills = 0;
  young.has_arrived = false;
  ++young.generation;
  for (Urge& urge : young.urges) urge.memory = {};
  if (breed.mutates) mutate(young, range.laws.mutation, chance);
  ++range.totals.births;
  return young;
}

/// Takes those that have kin within their territory out of `ready`.
void drop_the_crowded(const Range& range, std::vector<std::size_t>& ready) {
  std::vector<std::vector<Point>> places(range.breeds.size());
  for (const Beast& beast : range.beasts) {
    const Looks& it = beast.looks;
    if (!it.is_dead && range.breeds[it.species].territory > 0)
      places[it.species].push_back(place_of(it));
  }
  const std::vector<PointTree> kin(places.begin(), places.end());
  std::erase_if(ready, [&](std::size_t place) {
    const Looks& it = range.beasts[place].looks;
    return kin[it.species].nearest(place_of(it), range.breeds[it.species].territory, 2).size() > 1;
  });
}

void evolve(Range& range) {
  const Laws& laws = range.laws;
  for (double& height : range.grass.heights) height += laws.grass_growth * (1 - height);
  std::vector<std::size_t> living(range.breeds.size());
  std::vector<std::size_t> ready;
  for (std::size_t place = 0; place < range.beasts.size(); ++place) {
    Beast& beast = range.beasts[place];
    if (beast.looks.is_dead) continue;
    graze_and_pay(range, beast);
    if (beast.energy <= 0 || range.step - beast.born_step >= laws.life_span) {
      ++(beast.energy <= 0 ? range.totals.starved : range.totals.died_old);
      die(beast, 0);
      continue;
    }
    ++living[beast.looks.species];
    if (beast.energy >= 1 && range.step - beast.last_birth_step >= laws.birth_gap)
      ready.push_back(place);
  }
  drop_the_crowded(range, ready);
  // Where a species has few places left, they go by lot.
  Chance lot = range.chance(Purpose::birth, 0);
  for (; !ready.empty() && range.beasts.size() < most_beasts; ready.pop_back()) {
    std::swap(lot.among(ready), ready.back());
    Beast& parent = range.beasts[ready.back()];
    if (living[parent.looks.species]++ < range.breeds[parent.looks.species].most)
      range.beasts.push_back(young_of(range, parent));
  }
}

}  // namespace

void settle_bites(Range& range, std::vector<Bite> bites) {
  Chance lot = range.chance(Purpose::fight, 0);
  for (; !bites.empty(); bites.pop_back()) {
    std::swap(lot.among(bites), bites.back());
    Beast& biter = *range.find(bites.back().biter);
    Beast& bitten = *range.find(bites.back().bitten);
    if (biter.looks.is_dead) continue;
    bitten.looks.is_dead ? eat(range, biter, bitten) : attack(range, biter, bitten);
  }
}

void live_and_die(Range& range) {
  if (range.laws.evolves) evolve(range);
  bool is_any_gone = false;
  for (Beast& beast : range.beasts) {
    if (!beast.looks.is_dead) continue;
    beast.meat -= range.laws.rot * meat_on(beast);
    is_any_gone |= beast.meat <= 0;
  }
  if (is_any_gone)
    std::erase_if(range.beasts, [](const Beast& it) { return it.looks.is_dead && it.meat <= 0; });
}

}  // namespace biotope::herd
