#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "garden/report/report.hpp"

namespace biotope::garden {
namespace {

double lit_area_of(const GardenBody& body) {
  double total = 0;
  for (const Part& part : body.parts) total += part.kind == TissueKind::leaf ? part.lit_area : 0;
  return total;
}

/// The worst chemical's, as a share of what there is, or of 1 if there is less.
double audit_error(const GardenState& state) {
  Stock held{};
  held[nutrient] = std::accumulate(state.soil.patches.begin(), state.soil.patches.end(), 0.0);
  double worst = 0;
  for (const Chemical chemical : chemicals) {
    for (const GardenBody& body : state.bodies) {
      for (const Part& part : body.parts) held[chemical] += part.stock[chemical];
    }
    double balance = 0;
    for (const Stock& account : state.ledger.accounts) balance += account[chemical];
    const double error = std::abs(balance - held[chemical]) / std::max(1.0, held[chemical]);
    worst = std::max(worst, std::isfinite(error) ? error : std::numeric_limits<double>::max());
  }
  return worst;
}

double height_of(const GardenBody& body) { return body.bounds.high.y() - body.position.y(); }

/// The mean form of the plants that have taken root.
std::vector<Statistic> plant_forms(const GardenState& state) {
  double plants = 0;
  double heights = 0;
  double lit_area = 0;
  double lit_heights = 0;
  double wood_length = 0;
  double wood_girth = 0;
  double forks = 0;
  std::vector<int> shoots;
  for (const GardenBody& body : state.bodies) {
    if (body.form != BodyForm::plant) continue;
    ++plants;
    heights += height_of(body);
    const double its_lit_area = lit_area_of(body);
    lit_area += its_lit_area;
    lit_heights += its_lit_area * height_of(body);
    shoots.assign(body.parts.size(), 0);
    for (const Part& part : body.parts) {
      if (part.kind != TissueKind::wood || part.children == 0) continue;
      wood_length += part.size.z();
      wood_girth += part.size.z() * std::sqrt(part.section());
      if (part.parent != none && ++shoots[part.parent] > 1) ++forks;
    }
  }
  const auto mean = [](std::string name, double total, double count) {
    return count > 0 ? Statistic{std::move(name), total / count} : Statistic{std::move(name), {}};
  };
  return {mean("plant_height", heights, plants), mean("canopy_height", lit_heights, lit_area),
          mean("stem_thickness", wood_girth, wood_length), mean("forks", forks, plants)};
}

struct OrganismCounts {
  std::int64_t organisms = 0;
  std::int64_t parts = 0;
  double generations = 0;
  std::size_t most_parts = 0;

  [[nodiscard]] std::int64_t limits_reached(const KingdomLaws& laws, bool are_bred = false) const {
    if (organisms == 0) return 0;
    return (!are_bred && std::cmp_greater_equal(organisms, laws.limit) ? 1 : 0) +
           (most_parts >= laws.parts ? 1 : 0);
  }

  [[nodiscard]] Statistic mean_generation(std::string name) const {
    if (organisms == 0) return {std::move(name), {}};
    return {std::move(name), generations / static_cast<double>(organisms)};
  }
};

}  // namespace

std::vector<Statistic> statistics_of(const GardenState& state, const Breeder::Results& bred) {
  OrganismCounts plants;
  OrganismCounts animals;
  double volume = 0;
  double lit_area = 0;
  Stock stock{};
  for (const GardenBody& body : state.bodies) {
    if (!body.is_alive()) continue;
    OrganismCounts& count = body.form == BodyForm::animal ? animals : plants;
    ++count.organisms;
    count.parts += std::ssize(body.parts);
    count.most_parts = std::max(count.most_parts, body.parts.size());
    count.generations += static_cast<double>(body.generation);
    volume += body.volume();
    lit_area += lit_area_of(body);
    for (const Part& part : body.parts) {
      for (const Chemical chemical : chemicals) stock[chemical] += part.stock[chemical];
    }
  }
  const GardenTotals& totals = state.totals;
  const auto once_bred = [&](std::string name, double value) {
    return bred.generations == 0 ? Statistic{std::move(name), {}}
                                 : Statistic{std::move(name), value};
  };
  std::vector<Statistic> statistics = {
      {"time", static_cast<double>(state.step) / steps_per_second},
      {"organisms", plants.organisms + animals.organisms},
      {"plants", plants.organisms},
      {"animals", animals.organisms},
      {"parts", plants.parts + animals.parts},
      {"volume", volume},
      {"lit_area", lit_area},
      {"glucose", stock[glucose]},
      {"nutrient", stock[nutrient]},
      {"biosynthate", stock[biosynthate]},
      {"joules", state.ledger.joules},
      {"births", totals.plant_births + totals.animal_births},
      {"deaths", totals.deaths},
      {"audit_error", audit_error(state)},
      {"plant_births", totals.plant_births},
      {"animal_births", totals.animal_births},
      plants.mean_generation("plant_generation"),
      animals.mean_generation("animal_generation"),
      {"shed", totals.shed},
      {"broken", totals.broken},
      {"blown_up", totals.blown_up},
      {"limits_reached", plants.limits_reached(state.laws.plants) +
                             animals.limits_reached(state.laws.animals, state.laws.is_trial)},
      {"eaten", totals.eaten[biosynthate]},
      {"spent_on_upkeep", 0 - state.ledger[Account::upkeep][biosynthate]},
      {"spent_on_growth", 0 - state.ledger[Account::growth][biosynthate]},
      {"spent_on_motion", 0 - state.ledger[Account::motion][glucose]},
      {"bred_generations", static_cast<std::int64_t>(bred.generations)},
      once_bred("best_distance", bred.best_distance),
      once_bred("mean_distance", bred.mean_distance)};
  std::ranges::move(plant_forms(state), std::back_inserter(statistics));
  return statistics;
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Style::levels;
  constexpr auto rates = Chart::Style::stacked_rates;
  return {
      {"Organisms", "alive", levels, {{"plants", "plants and seeds"}, {"animals", "animals"}}},
      {"Distance in a trial", "m", levels, {{"best_distance", "best"}, {"mean_distance", "mean"}}},
      {"Height of plants", "m", levels, {{"plant_height", "mean"}, {"canopy_height", "canopy"}}},
      {"Living tissue", "m³", levels, {{"volume", "volume"}}},
      {"Leaves in the sun", "m²", levels, {{"lit_area", "lit area"}}},
      {"Births", "births", rates, {{"plant_births", "seeds"}, {"animal_births", "eggs"}}},
      {"Generations",
       "mean of the living",
       levels,
       {{"plant_generation", "plants"}, {"animal_generation", "animals"}}},
      {"Stores",
       "units",
       levels,
       {{"glucose", "glucose"}, {"nutrient", "nutrient"}, {"biosynthate", "biosynthate"}}},
      {"What biosynthate pays for",
       "units",
       rates,
       {{"spent_on_upkeep", "upkeep"}, {"spent_on_growth", "growth"}}},
      {"Work of muscles", "J", rates, {{"joules", "work"}}},
  };
}

DataTable organism_table(const GardenState& state) {
  std::vector<std::reference_wrapper<const GardenBody>> rows;
  std::ranges::copy_if(state.bodies, std::back_inserter(rows), &GardenBody::is_alive);
  const auto real = [&](const char* name, auto get) {
    return data_column(name, rows, get, "{:.6g}");
  };
  return {
      data_column("id", rows, &GardenBody::id),
      data_column("name", rows, &GardenBody::name),
      data_column("parts", rows, [](const GardenBody& it) { return it.parts.size(); }),
      real("volume", &GardenBody::volume),
      real("lit_area", lit_area_of),
      real("x", [](const GardenBody& it) { return it.position.x(); }),
      real("y", [](const GardenBody& it) { return it.position.y(); }),
      real("z", [](const GardenBody& it) { return it.position.z(); }),
      real("travelled", [](const GardenBody& it) { return it.position.distance(it.birthplace); }),
      real("height", height_of),
      data_column("generation", rows, &GardenBody::generation)};
}

}  // namespace biotope::garden
