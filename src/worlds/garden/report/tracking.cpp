#include "garden/report/tracking.hpp"

#include <algorithm>

#include "core/founder_colours.hpp"

namespace biotope::garden {
namespace {

Thing thing_of(const Body& body, const Part& part) {
  return {thing_kinds[thing_kind_of(body)], part.id};
}

}  // namespace

std::vector<Sighting> sightings_of(const Plot& plot, std::span<const Thing> things) {
  std::vector<Sighting> sightings;
  for (const Thing& thing : things) {
    const std::optional<Address> address = plot.find_part(thing.id);
    if (!address) continue;
    const Body& body = plot.bodies[address->body];
    const Solid& solid = body.parts[address->part].solid;
    sightings.push_back({thing_of(body, body.parts[address->part]),
                         {solid.centre().x(), solid.centre().z()},
                         solid.half.length(),
                         solid.centre().y()});
  }
  return sightings;
}

std::vector<Birth> organisms_born_after(const Plot& plot, std::uint64_t id) {
  std::vector<Birth> births;
  for (const Body& body : plot.bodies) {
    if (body.is_alive() && body.parts.front().id > id)
      births.push_back({thing_of(body, body.parts.front()), body.mother});
  }
  return births;
}

std::vector<Species> living_species(const Plot& plot) {
  std::map<std::uint64_t, std::int64_t> carriers;
  for (const Body& body : plot.bodies) {
    if (body.is_alive()) ++carriers[body.strain()->id];
  }
  std::vector<Species> all(plot.pool.species().size());
  for (const Body& body : plot.bodies) {
    if (!body.is_alive()) continue;
    const Strain& strain = *body.strain();
    Species& species = all[strain.species];
    ++species.living;
    if (carriers[strain.id] < carriers[species.genome]) continue;
    species = {strain.species + 1, strain.genome.species,  colour_of_species(strain.species),
               species.living,     diet_of(strain.genome), thing_of(body, body.parts.front()),
               strain.id};
  }
  std::erase_if(all, [](const Species& species) { return species.living == 0; });
  std::ranges::stable_sort(all, std::greater(), &Species::living);
  return all;
}

}  // namespace biotope::garden
