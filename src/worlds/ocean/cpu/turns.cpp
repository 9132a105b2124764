// The turns of cells, bubbles and corpses.
#include <cstddef>
#include <utility>

#include "ocean/cpu/phases.hpp"
#include "ocean/cpu/prefetch.hpp"
#include "ocean/rules/bubble.h"
#include "ocean/rules/turn.h"

namespace biotope::ocean {
namespace {

class Turns {
 public:
  Turns(Sea& sea, const Kernels& kernels, const Grid& grid, Tile& tile)
      : sea_(sea),
        bodies_(sea.bodies),
        kernels_(kernels),
        grid_(grid),
        tile_(tile),
        around_(sea.surroundings()) {}

  void take(u32 row) {
    const i32 tag = bodies_.tag[row];
    if (is_cell(tag)) {
      live(row);
    } else if (is_bubble(tag)) {
      rise(row, tag);
    } else if (tag == TAG_CORPSE && bodies_.energy[row] == 0) {
      tile_.changes.push_back({row, TAG_GONE});
    }
  }

 private:
  void rise(u32 row, i32 tag) {
    const float height = altitude(around_.laws, bodies_.y[row]);
    const auto steps_left = static_cast<i32>(bodies_.expiry[row] - sea_.now());
    const i32 next = bubble_tag(around_.laws, tag, height, bodies_.radius[row],
                                bodies_.cooling_height[row], steps_left);
    if (next != tag) tile_.changes.push_back({row, static_cast<u32>(next)});
    bodies_.wake[row] =
        sea_.now() + bubble_steps_asleep(around_.laws, next, height, bodies_.radius[row],
                                         bodies_.cooling_height[row], steps_left);
  }

  Reading read(u32 row, Cell& cell, Slot& slot) {
    const Place from = bodies_.place(row);
    if (slot.type == ORGANELLE_CONNECTION) {
      if (slot.link == NO_HANDLE) return {false, 0};
      return direction_to(around_.laws, from, sea_.far_end(sea_.links[slot.link]));
    }
    if (slot.type != ORGANELLE_SENSE) return read_within(&cell, &slot);
    ++tile_.readings;
    const Organelle* sense = &around_.catalogue[slot.entry];
    if (sense->target == TARGET_ROCK)
      return sense_rock(around_.laws, sea_.rock.samples.data(), sense, from);
    const u32 found =
        kernels_.nearest(sea_, grid_, row, search_for(around_.laws, sense, from, bodies_.tag[row]));
    return found == NO_HANDLE ? Reading{false, 0}
                              : direction_to(around_.laws, from, bodies_.place(found));
  }

  void send_signals(u32 row, const Cell& cell, u32 signalled) {
    for (u32 s = 0; signalled >> s != 0; ++s) {
      if ((signalled >> s & 1U) == 0) continue;
      const Link& link = sea_.links[cell.slots[s].link];
      if (link.other != NO_HANDLE && bodies_.tag[link.other_row] == bodies_.tag[row]) {
        tile_.signals.push_back({link.other_row, fixed_signal(cell.slots[s].held)});
      }
    }
  }

  void act(u32 row, Cell& cell, Turn& turn) {
    if (turn.rebuilt) sea_.refresh(row);
    for (u32 s = 0; cell.inputs >> s != 0; ++s) {
      Slot& slot = cell.slots[s];
      if ((cell.inputs >> s & 1) != 0 && begin_reading(around_, &slot, &turn))
        note_reading(&slot, read(row, cell, slot));
    }
    end_turn(around_, &cell, &turn);
    send_signals(row, cell, turn.signalled);
    if (turn.steered) {
      const Vector thrust = thrust_of(around_, &cell);
      bodies_.thrust_x[row] = thrust.x;
      bodies_.thrust_y[row] = thrust.y;
    }
    float& radius = bodies_.radius[row];
    if (radius != cell.full_radius) {
      radius = swollen(&cell, radius);
      tile_.swelling = true;
    }
    bodies_.wake[row] = sea_.now() + steps_asleep(around_.laws, &cell, &turn, radius);
  }

  void live(u32 row) {
    Cell& cell = sea_.cell_at(row);
    Turn turn = begin_turn(around_, &cell, bodies_.energy[row], sea_.now());
    if (!is_dying(&turn)) act(row, cell, turn);
    bodies_.energy[row] = turn.energy;
    tile_.spent += turn.spent;
    if (turn.dropped_link != NO_HANDLE) tile_.broken_links.push_back(turn.dropped_link);
    if (turn.fate != FATE_LIVES) tile_.changes.push_back({row, turn.fate});
  }

  Sea& sea_;
  Bodies& bodies_;
  const Kernels& kernels_;
  const Grid& grid_;
  Tile& tile_;
  Surroundings around_;
};

}  // namespace

void take_turns(Sea& sea, const Kernels& kernels, const Grid& grid, Tile& tile) {
  // Cells lie in no order, so each is asked for well before its turn: as far as its third slot.
  constexpr u32 look_ahead = 8;
  constexpr std::size_t busiest_part = offsetof(Cell, slots) + 3 * sizeof(Slot);
  const Bodies& bodies = sea.bodies;
  Turns turns(sea, kernels, grid, tile);
  const u32* awake = tile.awake.rows.data();
  const u32 count = std::exchange(tile.awake.size, 0);
  std::size_t fetched = tile.first;
  std::size_t fetched_for_senses = tile.first;
  for (u32 index = 0; index < count; ++index) {
    const u32 row = awake[index];
    if (index % 16 == 0) {
      prefetch_up_to(fetched, row + 512, bodies.handle, bodies.energy, bodies.radius, bodies.wake,
                     bodies.thrust_x, bodies.thrust_y);
      prefetch_up_to(fetched_for_senses, row + 4 * grid.shelf_length(), bodies.tag, bodies.x,
                     bodies.y);
    }
    const u32 coming =
        index + look_ahead < count ? bodies.handle[awake[index + look_ahead]] : NO_HANDLE;
    if (coming != NO_HANDLE)
      prefetch(reinterpret_cast<const char*>(&sea.cells[coming]), busiest_part);
    turns.take(row);
  }
}

}  // namespace biotope::ocean
