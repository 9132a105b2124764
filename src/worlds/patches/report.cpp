#include "patches/report.hpp"

#include <algorithm>
#include <ostream>

#include "core/founder_colours.hpp"
#include "core/text.hpp"
#include "core/values.hpp"

namespace biotope::patches {
namespace {

/// In thousandths, over points and every compound.
Amount audit_error(const Planet& planet) {
  Ledger gap = planet.ledger;
  for (const Patch& patch : planet.patches) {
    const Community& community = patch.community;

    for (const Population& population : community.populations) gap.points -= population.points;
    for (std::size_t compound = 0; compound < most_compounds; ++compound)
      gap.compounds[compound] -= community.buckets[compound];
  }
  Amount error = std::abs(gap.points);
  for (const Amount amount : gap.compounds) error += std::abs(amount);
  return error;
}

struct Census {
  std::int64_t living = 0;
  const Population* largest = nullptr;
};

std::map<std::uint64_t, Census> census_of(const Planet& planet) {
  std::map<std::uint64_t, Census> all;
  for (const Patch& patch : planet.patches) {
    for (const Population& population : patch.community.populations) {
      Census& census = all[population.species];
      census.living += population.points / unit;
      if (census.largest == nullptr || population.points > census.largest->points)
        census.largest = &population;
    }
  }
  return all;
}

std::string founder_text(const Planet& planet, std::uint64_t id, const Design& design) {
  return fmt::format(
      "[[founders]]\nname = {}\norganelles = {}\ncode = 0b{:08b}\nagent_code = 0b{:08b}\n",
      to_toml(planet.name_of(id)), to_toml(organelles_text(design, planet.catalogue)), design.code,
      design.agent_code);
}

}  // namespace

std::vector<Statistic> statistics_of(const Planet& planet) {
  std::int64_t everyone = 0;
  std::int64_t players = 0;
  std::int64_t fighters = 0;
  std::int64_t patches_alive = 0;
  std::int64_t populations = 0;
  std::int64_t organelles = 0;
  for (const Patch& patch : planet.patches) {
    patches_alive += patch.community.populations.empty() ? 0 : 1;
    for (const Population& population : patch.community.populations) {
      const std::int64_t heads = population.points / unit;
      everyone += heads;
      players += population.is_players ? heads : 0;
      fighters += population.fought > population.produced ? heads : 0;
      ++populations;
      organelles += population.design.size();
    }
  }
  Statistic mean_organelles{"mean_organelles", {}};
  if (populations > 0)
    mean_organelles.value = static_cast<double>(organelles) / static_cast<double>(populations);
  Statistic player{"player_population", {}};
  if (planet.player != 0) player.value = players;
  const Totals& totals = planet.totals;
  return {{"species", std::ssize(planet.species) - totals.extinctions},
          {"population", everyone},
          {"patches_alive", patches_alive},
          mean_organelles,
          {"alterations_kept", totals.alterations_kept},
          {"speciations", totals.speciations},
          {"extinctions", totals.extinctions},
          {"migrations", totals.migrations},
          player,
          {"fighters", fighters},
          {"auto_evos", totals.auto_evos},
          {"audit_error", audit_error(planet)}};
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Kind::levels;
  constexpr auto rates = Chart::Kind::stacked_rates;
  return {
      {"Population", "points", levels, {{"population", "all"}, {"fighters", "living by fighting"}}},
      {"The player's population", "points", levels, {{"player_population", "player"}}},
      {"Diversity", "alive", levels, {{"species", "species"}, {"patches_alive", "patches"}}},
      {"Size", "organelles", levels, {{"mean_organelles", "mean of the populations"}}},
      {"Alterations kept", "alterations", rates, {{"alterations_kept", "kept"}}},
      {"Turnover", "species", rates, {{"speciations", "arisen"}, {"extinctions", "died out"}}}};
}

std::string living_of(const Population& population) {
  return population.fought > population.produced ? "fighting" : "producing";
}

void write_species(const Planet& planet, std::ostream& out) {
  const std::vector<Organelle>& organelles = planet.catalogue.organelles;
  out << "patch,species,population";
  for (const Organelle& organelle : organelles) out << ',' << csv_field(organelle.name);
  out << '\n';
  for (const Patch& patch : planet.patches) {
    for (const Population& population : patch.community.populations) {
      out << fmt::format("{},{},{}", csv_field(patch.name),
                         csv_field(planet.name_of(population.species)), population.points / unit);
      for (std::size_t kind = 0; kind < organelles.size(); ++kind)
        out << ',' << int{population.design.counts[kind]};
      out << '\n';
    }
  }
}

void write_trials(const Planet& planet, std::ostream& out) {
  out << "step,patch,species,candidate,population,kept\n";
  for (const Trial& trial : planet.trials) {
    for (std::size_t copy = 0; copy < copies; ++copy) {
      out << fmt::format("{},{},{},{},{:.3f},{:d}\n", trial.step,
                         csv_field(planet.patches[trial.patch].name),
                         csv_field(planet.name_of(trial.species)),
                         csv_field(trial.alterations[copy].text(planet.catalogue)),
                         trial.results[copy], copy == trial.kept);
    }
  }
}

void write_history(const Planet& planet, std::ostream& out) {
  out << "step,what,species,patch,from,population\n";
  for (const Happening& happening : planet.history) {
    std::string from;
    if (happening.kind == Happening::Kind::migration) from = planet.patches[happening.from].name;
    if (happening.kind == Happening::Kind::speciation) from = planet.name_of(happening.from);
    out << fmt::format("{},{},{},{},{},{}\n", happening.step,
                       happening_words[static_cast<std::size_t>(happening.kind)],
                       csv_field(planet.name_of(happening.species)),
                       csv_field(planet.patches[happening.patch].name), csv_field(from),
                       happening.points / unit);
  }
}

std::vector<Species> living_species(const Planet& planet) {
  std::vector<Species> all;
  for (const auto& [id, census] : census_of(planet)) {
    all.push_back({id,
                   planet.name_of(id),
                   colour_of_species(id - 1),
                   census.living,
                   living_of(*census.largest),
                   {"population", census.largest->id},
                   id});
  }
  std::ranges::stable_sort(all, std::greater(), &Species::living);
  return all;
}

FamilyTree ancestry_of(const Planet& planet) {
  const std::map<std::uint64_t, Census> census = census_of(planet);
  const std::uint64_t last_pruning =
      planet.step == 0 ? 0 : (planet.step - 1) / steps_between_prunings * steps_between_prunings;
  std::vector<bool> is_needed(planet.species.size() + 1);
  FamilyTree tree;
  for (std::uint64_t id = planet.species.size(); id > 0; --id) {
    const Lineage& lineage = planet.species[id - 1];
    if (lineage.homes == 0 && lineage.extinct_step < last_pruning && !is_needed[id]) continue;
    is_needed[lineage.parent] = true;
    Taxon& taxon = tree.emplace_back();
    taxon = {id, lineage.parent, lineage.origin_step, std::nullopt, lineage.name, "", 0, 1};
    if (lineage.homes == 0) {
      taxon.extinct_step = lineage.extinct_step;
      continue;
    }
    taxon.diet = living_of(*census.at(id).largest);
    taxon.ever = taxon.living = census.at(id).living;
  }
  std::ranges::reverse(tree);
  return tree;
}

std::string species_text(const Planet& planet, std::uint64_t id) {
  if (id == 0 || id > planet.species.size()) return "";
  return "# As it arose. The export 'founders' has what its populations have become.\n" +
         founder_text(planet, id, planet.species[id - 1].design);
}

void write_founders(const Planet& planet, std::ostream& out) {
  for (const Patch& patch : planet.patches) {
    for (const Population& population : patch.community.populations) {
      out << founder_text(planet, population.species, population.design)
          << fmt::format("patch = {}\npopulation = {}\n\n", to_toml(patch.name),
                         population.points / unit);
    }
  }
}

}  // namespace biotope::patches
