#include "core/world/world.hpp"

#include "core/scenario/builtin_files.hpp"
#include "core/text/strings.hpp"

namespace biotope {

DataTable World::table(std::string_view name) const {
  throw InputError(fmt::format("this world has no export '{}'.", excerpt(name)));
}

void World::write_export(std::string_view what, std::ostream& out) const {
  write_csv(table(what), out);
}

const WorldInspector& World::inspector() const {
  static const WorldInspector nothing_to_show;
  return nothing_to_show;
}

const Genealogy& World::genealogy() const {
  static const Genealogy no_heredity;
  return no_heredity;
}

bool WorldKind::names_a_genome(std::string_view file) const {
  std::string lowered = lower_case(file);
  if (lowered.ends_with(".txt")) lowered.resize(lowered.size() - 4);  // Notepad adds it unasked.
  return (!genome_extension.empty() && lowered.ends_with(genome_extension)) ||
         (takes_designs && lowered.ends_with(design_extension));
}

Census World::census() const {
  Census census{step_count(), 0, inspector().species()};
  for (const SpeciesSummary& species : census.species) census.living += species.living;
  return census;
}

const ChronicleTerms& World::chronicle_terms() const {
  static const ChronicleTerms plain;
  return plain;
}

void World::run_to(std::uint64_t step) {
  while (step_count() < step) advance(step - step_count());
}

std::uint64_t World::hash() const {
  StateHasher hasher;
  save(hasher);
  return hasher.digest();
}

Scenario home_of(const World& world, Scenario scenario) {
  if (const Settings* in_force = world.settings()) scenario.settings = *in_force;
  return scenario;
}

}  // namespace biotope
