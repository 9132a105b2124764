#include "ocean/census/census.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/text/strings.hpp"
#include "ocean/census/traits.hpp"
#include "ocean/report/ancestry.hpp"
#include "ocean/rules/groups.h"
#include "ocean/rules/organism_size.h"
#include "ocean/state/aim.h"
#include "ocean/view/palette.hpp"
#include "ocean/view/species_counts.hpp"

namespace biotope::ocean {
namespace {

/// How well a cell shows each habit, or 0 if it does not. The last is how well it would stand for
/// its species.
using Evidence = std::array<u8, habit_count + 1>;
constexpr std::size_t as_a_member = habit_count;

/// The best cell so far of a genome that shows something best. The oldest win ties.
struct Exemplar {
  std::tuple<u64, u64, u32, u64> rank{};
  u32 row = NO_HANDLE;
};

struct SpeciesTally {
  std::array<i64, habit_count> showing{};
  std::array<bool, habit_count> is_in_founders{};
  std::array<Exemplar, habit_count + 1> examples{};
  std::array<i64, diet_count> eaters{};
  i64 body_sizes = 0;
};

/// The main food, and the next if a fifth of the cells live on that.
std::string diet_text(const std::array<i64, diet_count>& eaters) {
  std::array order = {Diet::bubbles, Diet::corpses, Diet::prey};
  const auto count = [&](Diet diet) { return eaters.at(static_cast<std::size_t>(diet)); };
  std::ranges::stable_sort(order, std::greater(), count);
  const i64 known = count(order[0]) + count(order[1]) + count(order[2]);
  if (known == 0) return "";
  const std::string first = diet_name(order[0]);
  return 5 * count(order[1]) < known ? first : first + ", " + diet_name(order[1]);
}

class CensusTaker {
 public:
  CensusTaker(const Sea& sea, const PartFetcher& fetch)
      : sea_(sea), counts_(sea, fetch), diets_(diets_of(sea.genomes)) {
    for (u32 row = 0; row < sea.bodies.rows(); ++row) {
      if (is_cell(sea.bodies.tag[row])) cells_.push_back(row);
    }
    using PlainFields = std::array<u32, offsetof(Cell, prios) / sizeof(u32)>;
    fetch(cells_, [&](u32 row) { return reinterpret_cast<const PlainFields*>(&sea.cell_at(row)); });
    fetch.columns(cells_, sea.bodies.thrust_x, sea.bodies.thrust_y);
    find_bodies(fetch);
    tally();
    find_victims(fetch);
    find_origins();
  }

  [[nodiscard]] Census census() const {
    Census census{sea_.step, std::ssize(cells_)};
    for (const SceneContent::SpeciesLook& look : counts_.species())
      census.species.push_back(summary_of(look, tallies_[census.species.size()]));
    std::ranges::sort(census.species, {},
                      [](const SpeciesSummary& one) { return std::pair(-one.living, one.id); });
    if (largest_ == NO_HANDLE) return census;
    census.records = {{largest_body_kind, body_size(largest_), is_founded(largest_),
                       sea_.species_name(largest_), specimen_at(largest_)}};
    return census;
  }

 private:
  /// A body is the cells that were linked at birth, and its head is the eldest of them.
  void find_bodies(const PartFetcher& fetch) {
    const Bodies& bodies = sea_.bodies;
    leaders_.resize(bodies.rows());
    std::iota(leaders_.begin(), leaders_.end(), 0U);
    for (const u32 handle : fetch_owned_links(sea_, fetch, cells_)) {
      const Link& link = sea_.links[handle];
      if (link.other != NO_HANDLE && link.from_birth != 0)
        join_rows(leaders_.data(), link.owner_row, link.other_row);
    }
    sizes_.resize(bodies.rows());
    heads_.resize(bodies.rows());
    for (const u32 row : cells_) {
      const u32 leader = leaders_[row] = leader_of(leaders_.data(), row);
      if (sizes_[leader]++ == 0 || bodies.id(row) < bodies.id(heads_[leader])) heads_[leader] = row;
    }
    const auto rank = [&](u32 row) { return std::pair(body_size(row), ~bodies.id(row)); };
    for (const u32 row : cells_) {
      if (body_size(row) > 1 && (largest_ == NO_HANDLE || rank(row) > rank(largest_)))
        largest_ = row;
    }
  }

  [[nodiscard]] u32 body_size(u32 row) const { return sizes_[leaders_[row]]; }
  [[nodiscard]] bool is_founded(u32 row) const {
    return sea_.genomes.parent(sea_.cell_at(row).genome) == NO_HANDLE;
  }

  [[nodiscard]] Evidence evidence_of(u32 row) const {
    constexpr int for_its_own_meals = 8;
    const Cell& cell = sea_.cell_at(row);
    const GenomeTotals& meals = sea_.genomes.totals(cell.genome);
    const Diet diet = diets_[cell.genome];
    const u32 size = body_size(row);
    const bool is_head = heads_[leaders_[row]] == row;
    // A third of the way through its life, a cell has grown, and has long enough left to be
    // watched.
    const double age =
        std::min(1.0, (sea_.now() - cell.born) / static_cast<double>(sea_.laws.lifespan));
    const auto prime = static_cast<u32>(150 * (1 - std::abs(age - 1.0 / 3)));
    const auto when = [](bool shows, auto strength) {
      return static_cast<u8>(shows ? strength : 0);
    };
    return {when(sea_.bodies.thrust_x[row] != 0 || sea_.bodies.thrust_y[row] != 0, 1),
            when(is_steering(&cell), cell.food_aim * static_cast<float>(cell.food_seen)),
            when(diet == Diet::prey, is_armed(&cell) && meals.hunted > 0 ? for_its_own_meals : 1),
            when(is_chasing(&cell), cell.prey_aim * static_cast<float>(cell.prey_seen)),
            when(diet == Diet::corpses, meals.scavenged > 0 ? for_its_own_meals : 1),
            when(size >= SMALLEST_BODY, is_head ? std::min(4 * size, 255U) : 1),
            when(true, prime + 10 * std::min(size, 10U))};
  }

  void tally() {
    const GenomePool& genomes = sea_.genomes;
    std::vector<Evidence> evidence;
    evidence.reserve(cells_.size());
    std::vector<std::array<u32, habit_count>> weights(genomes.entries().size());
    species_of_genome_.resize(genomes.entries().size());
    for (const u32 row : cells_) {
      const Evidence& seen = evidence.emplace_back(evidence_of(row));
      const u32 genome = sea_.cell_at(row).genome;
      for (std::size_t habit = 0; habit < habit_count; ++habit)
        weights[genome][habit] += seen[habit];
      species_of_genome_[genome] = std::max<u32>(species_of_genome_[genome], sea_.bodies.tag[row]);
    }
    tallies_.resize(counts_.species().size());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      const u32 row = cells_[index];
      const u32 genome = sea_.cell_at(row).genome;
      SpeciesTally& sum = tallies_[counts_.place_of(sea_.bodies.tag[row])];
      ++sum.eaters.at(static_cast<std::size_t>(diets_[genome]));
      sum.body_sizes += body_size(row);
      for (std::size_t habit = 0; habit <= habit_count; ++habit) {
        const u32 strength = evidence[index][habit];
        if (strength == 0) continue;
        const u64 weight =
            habit == as_a_member ? genomes.totals(genome).living : weights[genome][habit];
        const Exemplar own = {
            {weight, ~genomes.entries()[genome].id, strength, ~sea_.bodies.id(row)}, row};
        if (own.rank > sum.examples[habit].rank) sum.examples[habit] = own;
        if (habit != as_a_member) ++sum.showing[habit];
      }
      if (is_founded(row)) note_founder(evidence[index], genomes.totals(genome), sum);
    }
  }

  /// From the corpses that lie in the sea, each of which remembers what killed it.
  void find_victims(const PartFetcher& fetch) {
    const Bodies& bodies = sea_.bodies;
    std::vector<u32> corpses;
    for (u32 row = 0; row < bodies.rows(); ++row) {
      if (bodies.tag[row] == TAG_CORPSE) corpses.push_back(row);
    }
    fetch.columns(corpses, bodies.killer, bodies.former_species);
    for (const u32 row : corpses) {
      if (is_cell(bodies.killer[row]) && is_cell(bodies.former_species[row]))
        ++victims_[bodies.killer[row]][bodies.former_species[row]];
    }
  }

  [[nodiscard]] std::string victims_of(i32 killer) const {
    constexpr std::size_t most_named = 3;
    const auto found = victims_.find(killer);
    if (found == victims_.end()) return "";
    std::vector<std::pair<i32, i64>> ranked(found->second.begin(), found->second.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<i32, i64>::second);
    std::vector<std::string> words;
    for (const auto& [species, count] :
         std::span(ranked).first(std::min(ranked.size(), most_named)))
      words.push_back(grouped(count) + " " + sea_.short_name(species));
    return joined(words);
  }

  /// Any such meal counts, since a mutant with the very same habits may have had more of them.
  static void note_founder(const Evidence& seen, const GenomeTotals& meals, SpeciesTally& sum) {
    for (std::size_t habit = 0; habit < habit_count; ++habit)
      sum.is_in_founders[habit] |= seen[habit] > 0;
    sum.is_in_founders[static_cast<std::size_t>(Habit::predator)] |= meals.hunted > 0;
    sum.is_in_founders[static_cast<std::size_t>(Habit::scavenger)] |= meals.scavenged > 0;
  }

  /// A species began with the first of its genomes. That is unknown where an ancestor's species is.
  void find_origins() {
    const GenomePool& genomes = sea_.genomes;
    origins_.resize(genomes.entries().size());
    for (const u32 handle : genomes.handles()) {
      u32& species = species_of_genome_[handle];
      if (species == 0) species = genomes.totals(handle).species;
      const u32 parent = genomes.parent(handle);
      if (parent == NO_HANDLE ||
          (species_of_genome_[parent] != species && species_of_genome_[parent] != 0)) {
        origins_[handle] = genomes.entries()[handle].origin_step;
      } else if (species_of_genome_[parent] != 0) {
        origins_[handle] = origins_[parent];
      }
    }
  }

  [[nodiscard]] Specimen specimen_at(u32 row) const {
    if (row == NO_HANDLE) return {};
    return {{"cell", sea_.bodies.id(row)},
            sea_.genome_id(sea_.cell_at(row).genome),
            sea_.point_of(sea_.bodies.place(row))};
  }

  [[nodiscard]] SpeciesSummary summary_of(const SceneContent::SpeciesLook& look,
                                          const SpeciesTally& sum) const {
    const u32 member = sum.examples[as_a_member].row;
    SpeciesSummary species{look.id,
                           sea_.species_name(member),
                           palette::colours_of(look).body,
                           look.cells,
                           diet_text(sum.eaters),
                           specimen_at(member),
                           sea_.nickname(sea_.bodies.tag[member]),
                           sea_.family_names.at(sea_.family_of(member)),
                           origins_[sea_.cell_at(member).genome],
                           static_cast<double>(sum.body_sizes) / look.cells};
    species.victims = victims_of(sea_.bodies.tag[member]);
    for (std::size_t habit = 0; habit < habit_count; ++habit) {
      if (sum.showing[habit] == 0 && !sum.is_in_founders[habit]) continue;
      species.traits.push_back({kind_of_habit(static_cast<Habit>(habit)), sum.showing[habit],
                                sum.is_in_founders[habit], specimen_at(sum.examples[habit].row)});
    }
    return species;
  }

  const Sea& sea_;
  SpeciesCounts counts_;
  std::vector<Diet> diets_;
  std::vector<u32> cells_;    ///< Their rows.
  std::vector<u32> leaders_;  ///< By row. The next two go by leader.
  std::vector<u32> sizes_;
  std::vector<u32> heads_;
  u32 largest_ = NO_HANDLE;             ///< The head of the largest body.
  std::vector<SpeciesTally> tallies_;   ///< In the order of `counts_`.
  std::vector<u32> species_of_genome_;  ///< By handle, as is the next; 0 if unknown.
  std::vector<std::optional<u64>> origins_;
  std::map<i32, std::map<i32, i64>> victims_;  ///< By the killer's species, and then their own.
};

}  // namespace

Census census_of_the_living(const Sea& sea, const PartFetcher& fetch) {
  return CensusTaker(sea, fetch).census();
}

void add_deaths(const Sea& sea, Census& census) {
  constexpr std::array causes = {"of hunger", "of wounds", "by being eaten", "of old age",
                                 "by suicide"};
  std::map<u64, std::size_t> places;
  for (const SpeciesSummary& species : census.species) places.emplace(species.id, places.size());
  for (const auto& [number, deaths] : sea.genomes.recent_deaths()) {
    const auto tag = static_cast<i32>(number);
    const auto family = static_cast<i32>(deaths.family);
    const auto [place, is_extinct] = places.emplace(number, census.species.size());
    if (is_extinct) {
      census.species.push_back({number,
                                sea.species_name(tag, family),
                                palette::colours_of(look_of(sea, tag, family)).body,
                                0,
                                "",
                                {{}, sea.island.genome_id(deaths.genome)},
                                sea.nickname(tag),
                                sea.family_names.at(family)});
    }
    SpeciesSummary& species = census.species[place->second];
    const auto counts = deaths.counts();
    species.recent_deaths = std::accumulate(counts.begin(), counts.end(), i64{0});
    species.usual_death = causes.at(std::ranges::max_element(counts) - counts.begin());
  }
}

}  // namespace biotope::ocean
