#include "ocean/sea/sea.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "ocean/dna/heredity.hpp"
#include "ocean/dna/names.hpp"
#include "ocean/parameters.hpp"
#include "ocean/rules/growth.h"
#include "ocean/rules/output.h"

namespace biotope::ocean {
namespace {

u32 coordinate(double value, double period) {
  const double fraction = value / period;
  return static_cast<u32>(
      static_cast<u64>(std::floor((fraction - std::floor(fraction)) * 0x1p32 + 0.5)));
}

}  // namespace

const std::vector<NamedTotal>& named_totals() {
  static const std::vector<NamedTotal> named = {
      {"founders", &Totals::founders},
      {"births", &Totals::births},
      {"births_refused", &Totals::births_refused},
      {"births_over_limit", &Totals::births_over_limit},
      {"births_unpaid", &Totals::births_unpaid},
      {"eggs_of_large_organisms", &Totals::eggs_of_large_organisms},
      {"deaths_starved", &Totals::deaths_starved},
      {"deaths_injured", &Totals::deaths_injured},
      {"deaths_old", &Totals::deaths_old},
      {"deaths_suicide", &Totals::deaths_suicide},
      {with_default("deaths_crushed"), &Totals::deaths_crushed},
      {with_default("deaths_erased"), &Totals::deaths_erased},
      {with_default("deaths_on_arrival"), &Totals::deaths_on_arrival},
      {"cell_steps", &Totals::cell_steps},
      {"sense_readings", &Totals::sense_readings},
      {"energy_in", &Totals::energy_in},
      {"energy_out", &Totals::energy_out},
      {"energy_grazed", &Totals::energy_grazed},
      {"energy_scavenged", &Totals::energy_scavenged},
      {"energy_hunted", &Totals::energy_hunted},
      {"energy_to_corpses", &Totals::energy_to_corpses},
      {"energy_escaped", &Totals::energy_escaped},
      {with_default("energy_destroyed"), &Totals::energy_destroyed},
      {with_default("energy_destroyed_in_corpses"), &Totals::energy_destroyed_in_corpses}};
  return named;
}

Sea::Sea(const Settings& settings, u64 world_seed, Catalogue organelles, RockField terrain)
    : laws(read_laws(settings)),
      seed(world_seed),
      catalogue(std::move(organelles)),
      rock(std::move(terrain)),
      water(laws) {
  obey(settings);
  follow_rock();
}

void Sea::obey(const Settings& settings) {
  const Laws former = std::exchange(laws, read_laws(settings));
  laws.rock_columns = former.rock_columns;
  laws.rock_rows = former.rock_rows;
  mutation_mix = read_mutation_mix(settings);
  vent_rate = static_cast<float>(settings.number("vents.rate"));
  // Address space only: growing the pool by copying would double its memory for a moment.
  cells.reserve(most_cells(laws));
  for (u32 row = 0; row < bodies.rows(); ++row) {
    const i32 tag = bodies.tag[row];
    if (is_cell(tag)) refresh(row);
    if (tag == TAG_CORPSE) bodies.drain[row] = laws.corpse_decay;
    if (is_cell(tag) || is_bubble(tag)) bodies.wake[row] = now() + 1;
  }
}

Surroundings Sea::surroundings() {
  return {&laws,
          catalogue.entries().data(),
          genomes.entries().data(),
          genomes.all_code().data(),
          links.data(),
          static_cast<u32>(catalogue.entries().size())};
}

Place Sea::place_of(Point point) const {
  return {coordinate(point.x, rock.width),
          coordinate(point.y, (laws.wraps_y != 0 ? 1 : 4) * rock.height)};
}

Point Sea::point_of(Place place) const {
  const double up = laws.wraps_y != 0 ? place.y * 0x1p-32 : static_cast<i32>(place.y) * 0x1p-30;
  return {place.x * 0x1p-32 * rock.width, up * rock.height};
}

Nearest Sea::rock_near(Place at) const { return nearest_rock(&laws, rock.samples.data(), at); }

std::string Sea::species_name(u32 row) const {
  const auto family = static_cast<i32>(genomes.entries()[cell_at(row).genome].family);
  const std::string& name = family_names.at(family);
  if (family == bodies.tag[row]) return name;
  return fmt::format("{}~{}", name, abroad.species_number(bodies.tag[row]));
}

i32 Sea::family_named(const std::string& name) {
  for (const auto& [species, known] : family_names) {
    if (folded(known) == folded(name)) return species;
  }
  return family_names.emplace(new_species(), name).first->first;
}

i32 Sea::take_species(i32& next) const {
  i32 species = 0;
  do {
    species = next;
    next = species == TAG_LAST_SPECIES ? TAG_FIRST_SPECIES : species + 1;
  } while (family_names.contains(species));
  return species;
}

void Sea::follow_rock() {
  laws.rock_columns = rock.samples.empty() ? 0 : rock.columns;
  laws.rock_rows = rock.rows;
  water.follow(rock);
}

u32 Sea::add_bubble(const NewBody& body, float cooling_height, u32 steps_left) {
  const u32 row = bodies.add(body);
  bodies.cooling_height[row] = cooling_height;
  bodies.expiry[row] = now() + steps_left;
  bodies.wake[row] = now() + 1;
  return row;
}

u32 Sea::add_corpse(const NewBody& body) {
  const u32 row = bodies.add(body);
  bodies.drain[row] = laws.corpse_decay;
  return row;
}

u32 Sea::add_cell(const NewBody& body, const Cell& cell) {
  if (free_cells_.empty()) {
    free_cells_.push_back(static_cast<u32>(cells.size()));
    cells.emplace_back();
    row_of.push_back(NO_HANDLE);
  }
  const u32 handle = free_cells_.back();
  free_cells_.pop_back();
  const u32 row = bodies.add(body);
  cells[handle] = cell;
  row_of[handle] = row;
  bodies.handle[row] = handle;
  bodies.wake[row] = now() + 1;
  refresh(row);
  return row;
}

void Sea::refresh(u32 row) {
  Cell& cell = cell_at(row);
  const Surroundings around = surroundings();
  const Build build = build_of(around, &cell);
  const Vector thrust = thrust_of(around, &cell);
  bodies.mass[row] = build.mass;
  bodies.drain[row] = build.drain;
  bodies.capacity[row] = build.capacity;
  bodies.traits[row] = build.traits;
  bodies.thrust_x[row] = thrust.x;
  bodies.thrust_y[row] = thrust.y;
}

void Sea::release_cell(u32 row) {
  const Cell& cell = cell_at(row);
  while (bodies.first_link[row] != NO_HANDLE) untie(bodies.first_link[row]);
  while (cell.first_incoming != NO_HANDLE) untie(cell.first_incoming);
  bodies.energy[row] += flesh_of(&cell);
  genomes.note_death(cell.genome, step);
  row_of[bodies.handle[row]] = NO_HANDLE;
  free_cells_.push_back(bodies.handle[row]);
}

void Sea::kill(u32 row) {
  release_cell(row);
  if (bodies.energy[row] == 0) {
    bodies.put(row, {.at = bodies.place(row)});
    return;
  }
  const Shove force = {bodies.force_x[row], bodies.force_y[row]};
  const i32 slayer = bodies.slayer[row];
  totals.energy_to_corpses += bodies.energy[row];
  const float radius = corpse_radius(bodies.radius[row]);
  bodies.put(row, {bodies.id(row), TAG_CORPSE, bodies.place(row), bodies.velocity(row), radius,
                   radius * radius, bodies.energy[row]});
  // The forces of this step have been summed, and still act on what is left.
  bodies.force_x[row] = force.x;
  bodies.force_y[row] = force.y;
  bodies.slayer[row] = slayer;
  bodies.drain[row] = laws.corpse_decay;
}

void Sea::remove(u32 row) {
  if (is_cell(bodies.tag[row])) release_cell(row);
  totals.energy_out += bodies.energy[row];
  if (is_bubble(bodies.tag[row])) totals.energy_escaped += bodies.energy[row];
  bodies.put(row, {.at = bodies.place(row)});
}

void Sea::destroy(u32 row, i64 Totals::*deaths) {
  if (is_cell(bodies.tag[row])) {
    ++(totals.*deaths);
    release_cell(row);
  }
  totals.energy_out += bodies.energy[row];
  totals.energy_destroyed += bodies.energy[row];
  if (bodies.tag[row] == TAG_CORPSE) totals.energy_destroyed_in_corpses += bodies.energy[row];
  bodies.put(row, {.at = bodies.place(row)});
}

}  // namespace biotope::ocean
