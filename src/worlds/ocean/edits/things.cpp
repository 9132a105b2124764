// Moving, copying, removing and switching chosen things.
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/things.hpp"
#include "ocean/edits/handlers.hpp"
#include "ocean/edits/upheaval.hpp"
#include "ocean/placing.hpp"
#include "ocean/rock/reshaping.hpp"
#include "ocean/rules/input.h"

namespace biotope::ocean {
namespace {

/// Those of an edit's things that still exist, each once.
struct Chosen {
  std::vector<u32> rows;  ///< In order of id.
  std::set<std::size_t> vents;
};

Chosen chosen_by(const Settings& entry, const Sea& sea) {
  Chosen chosen;
  std::vector<u64> ids;
  for (const Thing& thing : parse_things(entry.text("things"), entry.origin("things"))) {
    if (thing.kind != "vent") {
      ids.push_back(thing.id);
    } else if (thing.id >= 1 && thing.id <= sea.vents.size() &&
               !sea.vents[thing.id - 1].is_removed) {
      chosen.vents.insert(thing.id - 1);
    }
  }
  std::ranges::sort(ids);
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    if (sea.bodies.tag[row] != TAG_GONE && std::ranges::binary_search(ids, sea.bodies.id(row)))
      chosen.rows.push_back(row);
  }
  std::ranges::sort(chosen.rows, {}, [&](u32 row) { return sea.bodies.id(row); });
  return chosen;
}

std::optional<Plot> plot_of(const Settings& entry, const Sea& sea) {
  if (entry.has("from") != entry.has("to")) {
    throw InputError(entry.origin(entry.has("from") ? "from" : "to"),
                     "a rectangle of terrain needs both 'from' and 'to'.");
  }
  if (!entry.has("from")) return std::nullopt;
  return Plot(sea.rock, entry.point("from"), entry.point("to"));
}

bool is_anchored_in(const std::optional<Plot>& plot, const Sea& sea, const Link& link) {
  return link.other == NO_HANDLE && plot && plot->distance(sea.point_of(link.anchor)) <= 0;
}

Vent displaced(const Sea& sea, Vent vent, Point by) {
  const Place to = displaced(sea, Place{vent.x, vent.y}, by, sea.laws.bubble_radius);
  vent.x = to.x;
  vent.y = to.y;
  return vent;
}

/// The links between what moves and what stays are cut, and the anchors of the rest go along.
void part_links(Sea& sea, const Chosen& chosen, const std::optional<Plot>& plot, Point by) {
  std::vector<bool> moves(sea.bodies.rows());
  for (const u32 row : chosen.rows) moves[row] = true;
  for (u32 handle = 0; handle < sea.links.size(); ++handle) {
    Link& link = sea.links[handle];
    if (link.owner == NO_HANDLE) continue;
    const bool anchor_moves = is_anchored_in(plot, sea, link);
    const bool end_moves = anchor_moves || (link.other != NO_HANDLE && moves[link.other_row]);
    if (end_moves != moves[link.owner_row]) {
      sea.untie(handle);
    } else if (anchor_moves) {
      link.anchor = displaced(sea, link.anchor, by, 0);
    }
  }
}

/// `organisms` gives the copies of one organism's cells a new one to share.
u32 copy_cell(Sea& sea, u32 row, const NewBody& body, std::map<u64, u64>& organisms) {
  Cell cell = sea.cell_at(row);
  cell.parent = sea.bodies.id(row);
  cell.organism = organisms.try_emplace(cell.organism, body.id).first->second;
  ++cell.generation;
  cell.first_incoming = NO_HANDLE;
  for (Slot& slot : cell.slots) slot.link = NO_HANDLE;
  sea.totals.energy_in += flesh_of(&cell);
  ++sea.totals.founders;
  sea.genomes.note_birth(cell.genome);
  return sea.add_cell(body, cell);
}

u32 copy_body(Sea& sea, u32 row, Point by, std::map<u64, u64>& organisms) {
  Bodies& bodies = sea.bodies;
  const NewBody body = {sea.next_id++,
                        bodies.tag[row],
                        displaced(sea, bodies.place(row), by, bodies.radius[row]),
                        bodies.velocity(row),
                        bodies.radius[row],
                        bodies.mass[row],
                        bodies.energy[row]};
  sea.totals.energy_in += body.energy;
  if (is_cell(body.tag)) return copy_cell(sea, row, body, organisms);
  if (is_bubble(body.tag))
    return sea.add_bubble(body, bodies.cooling_height[row], bodies.expiry[row] - sea.now());
  if (body.tag == TAG_STONE) return bodies.add(body);
  sea.totals.energy_to_corpses += body.energy;
  const u32 copy = sea.add_corpse(body);
  bodies.slayer[copy] = bodies.slayer[row];
  return copy;
}

/// `copies` holds the row of each original's copy.
void copy_links(Sea& sea, const std::map<u32, u32>& copies, const std::optional<Plot>& plot,
                Point by) {
  for (const auto& [row, copy] : copies) {
    if (!is_cell(sea.bodies.tag[row])) continue;
    for (u32 slot = 0; slot < SLOTS; ++slot) {
      if (sea.cell_at(row).slots[slot].link == NO_HANDLE) continue;
      const Link link = sea.links[sea.cell_at(row).slots[slot].link];
      u32 handle = NO_HANDLE;
      if (is_anchored_in(plot, sea, link)) {
        handle = sea.tie(copy, slot, NO_HANDLE, displaced(sea, link.anchor, by, 0));
      } else if (link.other != NO_HANDLE && copies.contains(link.other_row)) {
        handle = sea.tie(copy, slot, copies.at(link.other_row));
      } else {
        note_reading(&sea.cell_at(copy).slots[slot], {false, 0});
        continue;
      }
      sea.links[handle].length = link.length;
      sea.links[handle].target = link.target;
      sea.links[handle].driven = link.driven;
    }
  }
}

void settle(Sea& sea, std::span<const u32> rows, bool has_new_rock) {
  if (has_new_rock) {
    settle_on_new_rock(sea, rows);
  } else {
    find_room(sea, rows);
  }
  cut_broken_links(sea);
  rouse_all(sea);
}

}  // namespace

void move_things(const Editing& editing) {
  Sea& sea = editing.sea;
  const Chosen chosen = chosen_by(editing.entry, sea);
  const std::optional<Plot> plot = plot_of(editing.entry, sea);
  const Point by = editing.entry.point("by");
  part_links(sea, chosen, plot, by);
  for (const u32 row : chosen.rows) {
    const Place to = displaced(sea, sea.bodies.place(row), by, sea.bodies.radius[row]);
    sea.bodies.x[row] = to.x;
    sea.bodies.y[row] = to.y;
  }
  for (const std::size_t vent : chosen.vents) sea.vents[vent] = displaced(sea, sea.vents[vent], by);
  if (plot) move_rock(sea.rock, *plot, by);
  settle(sea, chosen.rows, plot.has_value());
}

void copy_things(const Editing& editing) {
  Sea& sea = editing.sea;
  const Chosen chosen = chosen_by(editing.entry, sea);
  const std::optional<Plot> plot = plot_of(editing.entry, sea);
  const Point by = editing.entry.point("by");
  const i64 cells =
      std::ranges::count_if(chosen.rows, [&](u32 row) { return is_cell(sea.bodies.tag[row]); });
  if (cells > 0 && sea.cell_count() + cells > sea.laws.cell_limit) {
    throw InputError(editing.entry.origin("things"),
                     fmt::format("{} more cells would exceed cells.limit, which is {}.", cells,
                                 sea.laws.cell_limit));
  }
  float largest = 0;
  for (const u32 row : chosen.rows) largest = std::max(largest, sea.bodies.radius[row]);
  require_room(editing.occupancy, std::ssize(chosen.rows), largest, editing.entry.origin("things"));
  std::map<u64, u64> organisms;
  std::map<u32, u32> copies;
  std::vector<u32> rows;
  for (const u32 row : chosen.rows)
    copies[row] = rows.emplace_back(copy_body(sea, row, by, organisms));
  copy_links(sea, copies, plot, by);
  for (const std::size_t vent : chosen.vents)
    sea.vents.emplace_back(displaced(sea, sea.vents[vent], by)).name.clear();
  if (plot) copy_rock(sea.rock, *plot, by);
  settle(sea, rows, plot.has_value());
}

void remove_things(const Editing& editing) {
  Sea& sea = editing.sea;
  const Chosen chosen = chosen_by(editing.entry, sea);
  const std::optional<Plot> plot = plot_of(editing.entry, sea);
  for (const u32 row : chosen.rows) sea.destroy(row, &Totals::deaths_erased);
  for (const std::size_t vent : chosen.vents) sea.vents[vent].is_removed = true;
  if (plot) remove_rock(sea.rock, *plot);
  settle(sea, {}, plot.has_value());
}

void switch_things(const Editing& editing) {
  for (const std::size_t vent : chosen_by(editing.entry, editing.sea).vents)
    editing.sea.vents[vent].is_on = editing.entry.flag("on");
}

}  // namespace biotope::ocean
