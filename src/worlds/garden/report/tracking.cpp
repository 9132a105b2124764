#include <algorithm>

#include "core/scene/founder_colours.hpp"
#include "garden/report/report.hpp"

namespace biotope::garden {
namespace {

ObjectId object_of(const GardenBody& body, const Part& part) {
  return {object_kinds[object_kind_of(body)], part.id};
}

Specimen specimen_of(const GardenBody& body) {
  return {object_of(body, body.parts.front()),
          body.strain()->id,
          {body.position.x(), body.position.z()}};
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
  std::vector<std::pair<std::int64_t, std::size_t>> best(all.size());
  for (const GardenBody& body : state.bodies) {
    if (!body.is_alive()) continue;
    const GardenStrain& strain = *body.strain();
    SpeciesSummary& species = all[strain.species];
    const auto parts = static_cast<double>(body.parts.size());
    species.body_size += (parts - species.body_size) / static_cast<double>(++species.living);
    const std::pair rank(carriers[strain.id], body.parts.size());
    if (rank < best[strain.species]) continue;
    best[strain.species] = rank;
    species.id = strain.species + 1;
    species.name = strain.genome.species;
    species.colour = colour_of_species(strain.species);
    species.diet = diet_of(strain.genome);
    species.member = specimen_of(body);
  }
  std::erase_if(all, [](const SpeciesSummary& species) { return species.living == 0; });
  std::ranges::stable_sort(all, std::greater(), &SpeciesSummary::living);
  return all;
}

const GardenBody* organism_with(const GardenState& state, const ObjectId& part) {
  const std::optional<Address> address = state.find_part(part.id);
  return address && state.bodies[address->body].is_alive() ? &state.bodies[address->body] : nullptr;
}

std::vector<LeadingGenome> leading_genomes_of(const GardenState& state,
                                              const Breeder::Results& bred) {
  if (state.pool.find(bred.champion) != nullptr) return {{bred.champion, "the champion"}};
  FamilyTree tree = state.pool.tree();
  std::ranges::stable_sort(tree, std::greater(), &Taxon::living);
  std::vector<LeadingGenome> leaders;
  for (const Taxon& taxon : tree) {
    const std::string title =
        "the commonest " + word_for(state.pool.find(taxon.id)->genome.kingdom, kingdom_words);
    if (taxon.living > 0 && std::ranges::count(leaders, title, &LeadingGenome::title) == 0)
      leaders.push_back({taxon.id, title});
  }
  return leaders;
}

std::vector<RecordHolder> record_holders(const GardenState& state) {
  const auto largest = std::ranges::max_element(state.bodies, {}, [](const GardenBody& body) {
    return body.is_alive() ? body.parts.size() : 0;
  });
  if (largest == state.bodies.end() || !largest->is_alive()) return {};
  const FamilyTree tree = state.pool.tree();
  const bool is_a_founder = tree.at(place_in(tree, largest->strain()->id)).parent == 0;
  return {{largest_body_kind, std::ssize(largest->parts), is_a_founder, largest->genome().species,
           specimen_of(*largest)}};
}

}  // namespace biotope::garden
