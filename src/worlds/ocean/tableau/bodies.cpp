// Bodies as entries of a scenario's lists: one each while they are few, and otherwise in flocks.
#include <algorithm>
#include <cmath>
#include <map>

#include "ocean/dna/language.hpp"
#include "ocean/tableau/writing.hpp"

namespace biotope::ocean {
namespace {

constexpr std::size_t most_placed_singly = 2000;
constexpr std::size_t most_flocks = 500;

/// Bodies that share an entry.
struct Flock {
  std::vector<u32> rows;
  i64 count = 0;  ///< More than its rows, where it stands in for rarer flocks too.
  bool is_placed = false;
};

/// The commonest first, with as many bodies in all as there are rows.
template <class Likeness>
std::vector<Flock> flocks_of(const std::vector<u32>& rows, Likeness likeness) {
  std::vector<Flock> flocks;
  if (rows.size() <= most_placed_singly) {
    for (const u32 row : rows) flocks.push_back({{row}, 1, true});
    return flocks;
  }
  std::map<decltype(likeness(0)), std::vector<u32>> alike;
  for (const u32 row : rows) alike[likeness(row)].push_back(row);
  for (auto& [key, members] : alike) flocks.push_back({std::move(members)});
  std::ranges::stable_sort(flocks, std::greater<>(),
                           [](const Flock& flock) { return flock.rows.size(); });
  flocks.resize(std::min(flocks.size(), most_flocks));
  i64 members = 0;
  for (const Flock& flock : flocks) members += std::ssize(flock.rows);
  i64 left = std::ssize(rows);
  for (Flock& flock : flocks) {
    flock.count = left * std::ssize(flock.rows) / members;
    left -= flock.count;
    members -= std::ssize(flock.rows);
  }
  return flocks;
}

Settings& add_flock(Scenario& scenario, const std::string& list, const Sea& sea,
                    const Flock& flock) {
  Settings& entry = add_entry(scenario, list).set("count", flock.count);
  if (!flock.is_placed) return entry;
  const u32 row = flock.rows.front();
  const Vector velocity = sea.bodies.velocity(row);
  return entry.set("at", written_place(sea, sea.bodies.place(row)))
      .set("velocity", Point{velocity.x, velocity.y});
}

/// Within the range that the lists allow.
double mean_energy(const Sea& sea, const Flock& flock) {
  i64 sum = 0;
  for (const u32 row : flock.rows) sum += sea.bodies.energy[row];
  const i64 mean = std::clamp<i64>(sum / std::ssize(flock.rows), 1, 1'000'000'000);
  return static_cast<double>(mean) / +MILLI;
}

void write_ages(Settings& entry, const Sea& sea, const Flock& flock) {
  constexpr i64 oldest = 1'000'000'000;
  i64 least = oldest;
  i64 most = 0;
  for (const u32 row : flock.rows) {
    const i64 age = std::min<i64>(sea.now() - sea.cell_at(row).born, oldest);
    least = std::min(least, age);
    most = std::max(most, age);
  }
  entry.set("age", least).set("age_spread", most - least);
}

void write_founders(Scenario& scenario, const Sea& sea, std::vector<u32> rows) {
  // The limit may have been lowered below the living, and then the youngest stay.
  if (rows.size() > sea.laws.cell_limit) rows.erase(rows.begin(), rows.end() - sea.laws.cell_limit);
  const auto genome_of = [&](u32 row) { return sea.genomes.entries()[sea.cell_at(row).genome].id; };
  std::map<u64, std::string> files;
  for (const Flock& flock :
       flocks_of(rows, [&](u32 row) { return std::pair(genome_of(row), sea.bodies.tag[row]); })) {
    const u32 row = flock.rows.front();
    std::string& file = files[genome_of(row)];
    if (file.empty()) {
      const std::span<const Instruction> code = sea.genomes.code(sea.cell_at(row).genome);
      file = add_file(scenario, fmt::format("genome-{}", genome_of(row)), ".dna",
                      print_genome({"", {code.begin(), code.end()}}, sea.catalogue));
    }
    Settings& entry = add_flock(scenario, "founders", sea, flock);
    entry.set("genome", file)
        .set("species", sea.species_name(row))
        .set("energy", mean_energy(sea, flock));
    write_ages(entry, sea, flock);
  }
}

void write_stones(Scenario& scenario, const Sea& sea, const std::vector<u32>& rows) {
  const auto tenths = [&](u32 row) { return std::lround(sea.bodies.radius[row] * 10); };
  for (const Flock& flock : flocks_of(rows, tenths)) {
    const u32 row = flock.rows.front();
    add_flock(scenario, "place.stones", sea, flock)
        .set("radius",
             flock.is_placed ? sea.bodies.radius[row] : static_cast<double>(tenths(row)) / 10);
  }
}

void write_food(Scenario& scenario, const std::string& list, const Sea& sea,
                const std::vector<u32>& rows) {
  for (const Flock& flock : flocks_of(rows, [](u32 /*row*/) { return 0; }))
    add_flock(scenario, list, sea, flock).set("energy", mean_energy(sea, flock));
}

}  // namespace

void write_bodies(Scenario& scenario, const Sea& sea) {
  const std::vector<u32> all = sea.bodies.rows_by_id();
  const auto those = [&](auto is_wanted) {
    std::vector<u32> rows;
    std::ranges::copy_if(all, std::back_inserter(rows),
                         [&](u32 row) { return is_wanted(sea.bodies.tag[row]); });
    return rows;
  };
  write_founders(scenario, sea, those(is_cell));
  write_stones(scenario, sea, those([](i32 tag) { return tag == TAG_STONE; }));
  write_food(scenario, "place.bubbles", sea, those(is_bubble));
  write_food(scenario, "place.corpses", sea, those([](i32 tag) { return tag == TAG_CORPSE; }));
}

}  // namespace biotope::ocean
