#include <algorithm>

#include "core/scene/founder_colours.hpp"
#include "garden/report/report.hpp"

namespace biotope::garden {
namespace {

ObjectId object_of(const GardenBody& body, const Part& part) {
  return {object_kinds[object_kind_of(body)], part.id};
}

}  // namespace

std::vector<ObjectLocation> locations_of(const GardenState& state,
                                         std::span<const ObjectId> objects) {
  std::vector<ObjectLocation> locations;
  for (const ObjectId& object : objects) {
    const std::optional<Address> address = state.find_part(object.id);
    if (!address) continue;
    const GardenBody& body = state.bodies[address->body];
    const Solid& solid = body.parts[address->part].solid;
    locations.push_back({object_of(body, body.parts[address->part]),
                         {solid.centre().x(), solid.centre().z()},
                         solid.half.length(),
                         solid.centre().y()});
  }
  return locations;
}

std::vector<Birth> organisms_born_after(const GardenState& state, std::uint64_t id) {
  std::vector<Birth> births;
  for (const GardenBody& body : state.bodies) {
    if (body.is_alive() && body.parts.front().id > id)
      births.push_back({object_of(body, body.parts.front()), body.mother});
  }
  return births;
}

std::vector<SpeciesSummary> living_species(const GardenState& state) {
  std::map<std::uint64_t, std::int64_t> carriers;
  for (const GardenBody& body : state.bodies) {
    if (body.is_alive()) ++carriers[body.strain()->id];
  }
  std::vector<SpeciesSummary> all(state.pool.species().size());
  for (const GardenBody& body : state.bodies) {
    if (!body.is_alive()) continue;
    const GardenStrain& strain = *body.strain();
    SpeciesSummary& species = all[strain.species];
    ++species.living;
    if (carriers[strain.id] < carriers[species.genome]) continue;
    species = {strain.species + 1, strain.genome.species,  colour_of_species(strain.species),
               species.living,     diet_of(strain.genome), object_of(body, body.parts.front()),
               strain.id};
  }
  std::erase_if(all, [](const SpeciesSummary& species) { return species.living == 0; });
  std::ranges::stable_sort(all, std::greater(), &SpeciesSummary::living);
  return all;
}

}  // namespace biotope::garden
