#include <algorithm>
#include <set>

#include "ocean/edits/upheaval.hpp"
#include "ocean/islands/manifest.hpp"
#include "ocean/islands/migration.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

/// Those that the cell owns, and those that end at it.
std::vector<u32> links_at(const Sea& sea, u32 row) {
  std::vector<u32> links;
  for (u32 link = sea.bodies.first_link[row]; link != NO_HANDLE; link = sea.links[link].next_owned)
    links.push_back(link);
  for (u32 link = sea.cell_at(row).first_incoming; link != NO_HANDLE;
       link = sea.links[link].next_incoming)
    links.push_back(link);
  return links;
}

/// The rows of a cell's organism in order of id, or none if it is anchored. Marks them as seen.
std::vector<u32> free_organism_of(const Sea& sea, u32 first, std::vector<bool>& is_seen) {
  std::vector<u32> rows = {first};
  is_seen[first] = true;
  bool is_anchored = false;
  for (std::size_t next = 0; next < rows.size(); ++next) {
    for (const u32 handle : links_at(sea, rows[next])) {
      const Link& link = sea.links[handle];
      is_anchored |= link.other == NO_HANDLE;
      if (!is_bond(sea.cells.data(), &link)) continue;
      const u32 row = link.owner_row == rows[next] ? link.other_row : link.owner_row;
      if (!is_seen[row]) rows.push_back(row);
      is_seen[row] = true;
    }
  }
  if (is_anchored) return {};
  std::ranges::sort(rows, {}, [&](u32 row) { return sea.bodies.id(row); });
  return rows;
}

std::vector<u32> choose_migrants(const Sea& sea, u32 most, std::vector<u32>& organism_sizes) {
  const u64 key = sea.key(FOR_LEAVING);
  std::vector<std::pair<u64, u32>> lots;  // They never tie.
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    if (is_cell(sea.bodies.tag[row])) lots.emplace_back(random_bits(key, sea.bodies.id(row)), row);
  }
  std::ranges::sort(lots);
  std::vector<bool> is_seen(sea.bodies.rows());
  std::vector<u32> chosen;
  for (const auto& [lot, row] : lots) {
    if (chosen.size() == most) break;
    if (is_seen[row]) continue;
    const std::vector<u32> organism = free_organism_of(sea, row, is_seen);
    if (organism.empty() || chosen.size() + organism.size() > most) continue;
    chosen.insert(chosen.end(), organism.begin(), organism.end());
    organism_sizes.push_back(static_cast<u32>(organism.size()));
  }
  return chosen;
}

/// Returns the place on the shelf of each genome, by its handle.
std::map<u32, u32> shelve_ancestry(const Sea& sea, std::span<const u32> rows, Shelf& shelf) {
  const GenomePool& pool = sea.genomes;
  std::map<u64, u32> line;
  for (const u32 row : rows) {
    u32 handle = sea.cell_at(row).genome;
    while (handle != NO_HANDLE && line.emplace(sea.genome_id(handle), handle).second)
      handle = pool.parent(handle);
  }
  std::map<u32, u32> places;
  for (const auto& [id, handle] : line) {
    places[handle] = static_cast<u32>(shelf.entries.size());
    shelf.add(pool, handle);
    shelf.entries.back().id = id;
    shelf.entries.back().parent = sea.abroad.genome_id(pool.entries()[handle].parent);
    if (pool.career(handle).living > 0) shelf.careers.back().last_death = sea.step;
  }
  return places;
}

/// The shared numbers of what has died out here are of no more use.
void forget_the_gone(Sea& sea) {
  std::erase_if(sea.abroad.genomes,
                [&](const auto& names) { return sea.genomes.find(names.first) == NO_HANDLE; });
  std::set<i32> living;
  std::set<u64> remembered;
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    if (!is_cell(sea.bodies.tag[row])) continue;
    for (const u64 id : {sea.bodies.id(row), sea.cell_at(row).parent}) {
      if (sea.abroad.migrant(id) != nullptr) remembered.insert(id);
    }
    if (sea.abroad.species.contains(sea.bodies.tag[row])) living.insert(sea.bodies.tag[row]);
  }
  std::erase_if(sea.abroad.species,
                [&](const auto& names) { return !living.contains(names.first); });
  std::erase_if(sea.abroad.migrants,
                [&](const Migrant& migrant) { return !remembered.contains(migrant.own_id); });
}

}  // namespace

void embark(Sea& sea, u32 most, StateWriter& boat) {
  Manifest manifest;
  manifest.family_names = sea.family_names;
  const std::vector<u32> rows =
      choose_migrants(sea, std::min(most, sea.cell_count() / 2), manifest.organism_sizes);
  std::map<u32, u64> numbers;
  for (std::size_t place = 0; place < rows.size(); ++place) numbers[rows[place]] = place + 1;
  for (const u32 row : rows) {
    for (const u32 link : links_at(sea, row)) {
      if (!is_bond(sea.cells.data(), &sea.links[link])) sea.untie(link);
    }
  }
  const std::map<u32, u32> places = shelve_ancestry(sea, rows, manifest.genomes);
  for (const auto& [handle, place] : places)
    sea.abroad.kept.insert(sea.genomes.entries()[handle].id);
  for (const u32 row : rows) {
    Cell& cell = manifest.cells.emplace_back(sea.cell_at(row));
    cell.parent = sea.abroad.parent_id(sea.bodies.id(row), cell.parent);
    manifest.ids.push_back(sea.abroad.cell_id(sea.bodies.id(row)));
    const i32 tag = sea.bodies.tag[row];
    manifest.bodies.emplace_back(saved_body(sea.bodies, row)).id = numbers.at(row);
    manifest.lives.push_back({sea.now() - cell.born, places.at(cell.genome)});
    manifest.species.push_back(sea.family_names.contains(tag) ? 0 : sea.abroad.species_number(tag));
    for (u32 handle = sea.bodies.first_link[row]; handle != NO_HANDLE;
         handle = sea.links[handle].next_owned) {
      const Link& link = sea.links[handle];
      manifest.links.push_back(saved_link(link, numbers.at(row), numbers.at(link.other_row)));
    }
  }
  manifest.write(boat);
  for (const u32 row : rows) sea.remove(row);
  forget_the_gone(sea);
  rouse_all(sea);
}

void share_founders(Sea& sea) {
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    // A founder with a random genome has a species of its own.
    if (!sea.family_names.contains(sea.bodies.tag[row])) continue;
    const u64 id = sea.genomes.entries()[sea.cell_at(row).genome].id;
    sea.abroad.genomes[id] = id * sea.abroad.stride();
    sea.abroad.kept.insert(id);
  }
}

void share_release(Sea& sea, u64 first_id, bool is_written) {
  Abroad& abroad = sea.abroad;
  const auto release = static_cast<u64>(++abroad.releases);
  if (is_written && sea.genomes.find(first_id) != NO_HANDLE) {
    abroad.genomes[first_id] = release * abroad.stride() + abroad.place.count;
    abroad.kept.insert(first_id);
  }
  // Whatever descends from it must have a higher shared id.
  sea.next_id = std::max(sea.next_id, release + 1);
}

}  // namespace biotope::ocean
