#include "garden/report/statistics.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ostream>

#include "core/text.hpp"

namespace biotope::garden {
namespace {

double lit_area_of(const Body& body) {
  double total = 0;
  for (const Part& part : body.parts) total += part.kind == Kind::leaf ? part.lit_area : 0;
  return total;
}

/// The worst chemical's, as a share of what there is, or of 1 if there is less.
double audit_error(const Plot& plot) {
  Stock held{};
  held[nutrient] = std::accumulate(plot.soil.patches.begin(), plot.soil.patches.end(), 0.0);
  double worst = 0;
  for (const Chemical chemical : chemicals) {
    for (const Body& body : plot.bodies) {
      for (const Part& part : body.parts) held[chemical] += part.stock[chemical];
    }
    double balance = 0;
    for (const Stock& account : plot.ledger.accounts) balance += account[chemical];
    const double error = std::abs(balance - held[chemical]) / std::max(1.0, held[chemical]);
    worst = std::max(worst, std::isfinite(error) ? error : std::numeric_limits<double>::max());
  }
  return worst;
}

struct Headcount {
  std::int64_t organisms = 0;
  std::int64_t parts = 0;
  double generations = 0;

  [[nodiscard]] Statistic mean_generation(std::string name) const {
    if (organisms == 0) return {std::move(name), {}};
    return {std::move(name), generations / static_cast<double>(organisms)};
  }
};

}  // namespace

std::vector<Statistic> statistics_of(const Plot& plot, const Breeder::Results& bred) {
  Headcount plants;
  Headcount animals;
  double volume = 0;
  double lit_area = 0;
  Stock stock{};
  for (const Body& body : plot.bodies) {
    if (!body.is_alive()) continue;
    Headcount& count = body.form == Form::animal ? animals : plants;
    ++count.organisms;
    count.parts += std::ssize(body.parts);
    count.generations += static_cast<double>(body.generation);
    volume += body.volume();
    lit_area += lit_area_of(body);
    for (const Part& part : body.parts) {
      for (const Chemical chemical : chemicals) stock[chemical] += part.stock[chemical];
    }
  }
  const Totals& totals = plot.totals;
  const auto once_bred = [&](std::string name, double value) {
    return bred.generations == 0 ? Statistic{std::move(name), {}}
                                 : Statistic{std::move(name), value};
  };
  return {{"time", static_cast<double>(plot.step) / steps_per_second},
          {"organisms", plants.organisms + animals.organisms},
          {"plants", plants.organisms},
          {"animals", animals.organisms},
          {"parts", plants.parts + animals.parts},
          {"volume", volume},
          {"lit_area", lit_area},
          {"glucose", stock[glucose]},
          {"nutrient", stock[nutrient]},
          {"biosynthate", stock[biosynthate]},
          {"joules", plot.ledger.joules},
          {"births", totals.plant_births + totals.animal_births},
          {"deaths", totals.deaths},
          {"audit_error", audit_error(plot)},
          {"plant_births", totals.plant_births},
          {"animal_births", totals.animal_births},
          plants.mean_generation("plant_generation"),
          animals.mean_generation("animal_generation"),
          {"shed", totals.shed},
          {"blown_up", totals.blown_up},
          {"eaten", totals.eaten[biosynthate]},
          {"spent_on_upkeep", 0 - plot.ledger[Account::upkeep][biosynthate]},
          {"spent_on_growth", 0 - plot.ledger[Account::growth][biosynthate]},
          {"spent_on_motion", 0 - plot.ledger[Account::motion][glucose]},
          {"bred_generations", static_cast<std::int64_t>(bred.generations)},
          once_bred("best_distance", bred.best_distance),
          once_bred("mean_distance", bred.mean_distance)};
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Kind::levels;
  constexpr auto rates = Chart::Kind::stacked_rates;
  return {
      {"Organisms", "alive", levels, {{"plants", "plants and seeds"}, {"animals", "animals"}}},
      {"Distance in a trial", "m", levels, {{"best_distance", "best"}, {"mean_distance", "mean"}}},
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

void write_organisms(const Plot& plot, std::ostream& out) {
  out << "id,name,parts,volume,lit_area,x,y,z,travelled\n";
  for (const Body& body : plot.bodies) {
    if (!body.is_alive()) continue;
    out << fmt::format("{},{},{},{:.6g},{:.6g},{:.6g},{:.6g},{:.6g},{:.6g}\n", body.id,
                       csv_field(body.name), body.parts.size(), body.volume(), lit_area_of(body),
                       body.position.x(), body.position.y(), body.position.z(),
                       body.position.distance(body.birthplace));
  }
}

}  // namespace biotope::garden
