#include "garden/state/garden_state.hpp"

#include <algorithm>
#include <numeric>

namespace biotope::garden {

GardenState::GardenState(const Settings& settings, GardenLaws its_laws, std::uint64_t its_seed)
    : laws(std::move(its_laws)),
      seed(its_seed),
      terrain(settings, seed),
      soil(terrain.size(), laws.soil_nutrient) {
  ledger[Account::placed][nutrient] =
      std::accumulate(soil.patches.begin(), soil.patches.end(), 0.0);
}

std::optional<Address> GardenState::find_part(std::uint64_t id) const {
  for (std::size_t body = 0; body < bodies.size(); ++body) {
    const std::vector<Part>& parts = bodies[body].parts;
    const auto found = std::ranges::find(parts, id, &Part::id);
    if (found != parts.end())
      return Address{body, static_cast<std::int32_t>(found - parts.begin())};
  }
  return std::nullopt;
}

std::size_t GardenState::living(Kingdom kingdom) const {
  const auto counts = [&](const GardenBody& body) {
    return body.is_alive() && !body.parts.empty() &&
           (body.form == BodyForm::animal) == (kingdom == Kingdom::animal);
  };
  return std::ranges::count_if(bodies, counts) + std::ranges::count_if(arrivals, counts);
}

std::set<std::uint64_t> GardenState::strains_in_use() const {
  std::set<std::uint64_t> ids;
  for (const GardenBody& body : bodies) {
    for (const Part& part : body.parts) {
      if (part.strain != nullptr) ids.insert(part.strain->id);
    }
  }
  return ids;
}

void GardenState::admit(GardenBody body) {
  body.id = next_body++;
  reshape(body, laws);
  if (body.is_alive()) pool.count_birth(body.strain());
  arrivals.push_back(std::move(body));
}

void GardenState::remove(GardenBody& body) {
  if (body.parts.empty()) return;
  if (body.is_alive()) pool.count_death(body.strain(), step);
  for (const Part& part : body.parts) ledger.enter(Account::placed, part.stock, -1);
  body.parts.clear();
  body.bounds = {};
}

void GardenState::update_bodies() {
  std::erase_if(bodies, [](const GardenBody& body) { return body.parts.empty(); });
  std::ranges::move(arrivals, std::back_inserter(bodies));
  arrivals.clear();
}

}  // namespace biotope::garden
