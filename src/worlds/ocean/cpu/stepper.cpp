#include "ocean/cpu/stepper.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

#include "ocean/cpu/prefetch.hpp"
#include "ocean/phases/step.h"

namespace biotope::ocean {
namespace {

template <class Values>
void grow_to(Values& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

/// The turns of the bodies that are awake. All of a turn is inlined into this loop.
[[gnu::flatten]] void take_turns(const SeaView& sea, Tile& tile, auto phase) {
  // Cells lie in no order, so each is asked for well before its turn: first as far as its third
  // slot, and then whatever that shows to be needed.
  constexpr std::size_t busiest_part = offsetof(Cell, slots) + 3 * sizeof(Slot);
  const Bodies& bodies = sea.host->bodies;
  const Grid& grid = sea.context->grid;
  const u32* awake = tile.awake.rows.data();
  const u32 count = std::exchange(tile.awake.size, 0);
  std::size_t fetched = tile.solids.first;
  std::size_t fetched_for_senses = tile.solids.first;
  const auto cell_ahead = [&](u32 index) -> const Cell* {
    const u32 handle = bodies.handle[awake[std::min(index, count - 1)]];
    return handle == NO_HANDLE ? nullptr : &sea.cells[handle];
  };
  for (u32 index = 0; index < count; ++index) {
    const u32 row = awake[index];
    if (index % 16 == 0 && tile.solids.holds(row) && grid.outgrows_cache()) {
      prefetch_up_to(fetched, row + 512, bodies.handle, bodies.energy, bodies.radius, bodies.wake,
                     bodies.thrust_x, bodies.thrust_y);
      prefetch_up_to(fetched_for_senses, row + 4 * grid.band_length(), bodies.tag, bodies.x,
                     bodies.y);
    }
    if (const Cell* cell = cell_ahead(index + 9))
      prefetch(reinterpret_cast<const char*>(cell), busiest_part);
    if (const Cell* cell = cell_ahead(index + 5)) {
      prefetch(&sea.genomes[cell->genome].start, 1);
      if ((cell->inputs | cell->outputs) >> 3 != 0) prefetch(&cell->slots[3], SLOTS - 3);
    }
    if (const Cell* cell = cell_ahead(index + 2))
      prefetch(&sea.code[sea.genomes[cell->genome].start + cell->pc], 1);
    const Turn turn = phase(&sea, row);
    tile.spent += turn.spent;
    tile.readings += turn.sense_readings;
    tile.swelling |= turn.has_swollen;
    if (turn.fate == FATE_COOLS) tile.cooled.push_back(row);
  }
}

}  // namespace

CpuStepper::CpuStepper(Sea& sea, const CpuKernels& kernels, int threads)
    : sea_(sea), kernels_(kernels), workers_(threads), tiling_(sea, kernels_, workers_) {
  forget();
}

void CpuStepper::forget() {
  tiling_.forget();
  bubbles_ = sea_.possible_bubbles();
  if (!bubbles_.empty()) squares_.resize(density_squares(&sea_.laws), NO_HANDLE);
}

void CpuStepper::advance(u64 /*most*/) {
  workers_.take_step([&] { step(); });
}

void CpuStepper::step() {
  timer_.start_step();
  if (sea_.step % steps_between_prunings == 0) sea_.prune_genomes();
  keys_ = sea_.keys_of(++sea_.step);
  sea_.totals.cell_steps += sea_.cell_count();
#define RUN_SHARED(name, items)                                              \
  for_##items([](const SeaView* sea, u32 item) { return name(sea, item); }); \
  timer_.end_phase(#name);
#define RUN_BOTH(name, items, other, other_items) \
  RUN_SHARED(name, items) RUN_SHARED(other, other_items)
#define RUN_LOOP(name) \
  name();              \
  timer_.end_phase(#name);
  STEP(RUN_SHARED, RUN_BOTH, RUN_LOOP)
#undef RUN_SHARED
#undef RUN_BOTH
#undef RUN_LOOP
}

SeaView CpuStepper::view(const TileContext* context) {
  SeaView sea = sea_.view();
  sea.step = keys_;
  sea.scratch = {&counts_,
                 inboxes_.data(),
                 parents_.data(),
                 planned_.data(),
                 births_.data(),
                 mutant_code_.data(),
                 bubbles_.data(),
                 static_cast<u32>(bubbles_.size()),
                 newcomers_.data(),
                 squares_.data(),
                 next_in_square_.data(),
                 leaders_.data()};
  sea.context = context;
  return sea;
}

template <class Work>
void CpuStepper::for_tiles(Work work) {
  tiling_.for_each([&](Tile& tile) {
    const TileContext context = {kernels_, tiling_.grid, tiling_.clearance, tile};
    work(view(&context), tile);
  });
}

void CpuStepper::run_items(const auto& items, Phase phase, Tile& tile, Totals& totals) {
  const TileContext context = {kernels_, tiling_.grid, tiling_.clearance, tile};
  SeaView sea = view(&context);
  sea.totals = &totals;
  for (const u32 item : items) phase(&sea, item);
}

void CpuStepper::for_each_of(const auto& items, Phase phase) {
  constexpr std::size_t fewest_for_a_task = 96;
  const auto count = static_cast<u32>(items.size());
  const auto parts =
      static_cast<u32>(std::min(count / fewest_for_a_task, tiling_.tiles.size() - 1));
  if (count == 0) return;
  if (parts < 2) return run_items(items, phase, tiling_.tiles.back(), sea_.totals);
  workers_.parallel_for(parts, [&](std::size_t part) {
    Totals own = {};
    run_items(std::ranges::subrange(items.begin() + part_start(count, part, parts),
                                    items.begin() + part_start(count, part + 1, parts)),
              phase, tiling_.tiles[part], own);
#define ADD_TOTAL(type, name, ...) \
  if (own.name != 0) add_to_total(&sea_.totals.name, own.name);
    TOTAL_FIELDS(ADD_TOTAL)
#undef ADD_TOTAL
  });
}

void CpuStepper::for_first(u32 count, Phase phase) {
  for_each_of(std::views::iota(0U, count), phase);
}

/// On one thread and in order, as the pool of genomes wants its mutants.
void CpuStepper::for_births(Phase phase) {
  if (counts_.births > 0)
    run_items(std::views::iota(0U, counts_.births), phase, tiling_.tiles.back(), sea_.totals);
}

void CpuStepper::for_with_news(Phase phase) {
  for (Tile& tile : tiling_.tiles) {
    with_news_.insert(with_news_.end(), tile.with_news.begin(), tile.with_news.end());
    tile.with_news.clear();
  }
  // Each may win a link, or want a child.
  sea_.make_room(0, static_cast<u32>(with_news_.size()));
  grow_to(parents_, with_news_.size());
  for_each_of(with_news_, phase);
  std::erase_if(with_news_, [&](u32 row) { return sea_.bodies.has_news[row] == 0; });
}

void CpuStepper::for_biting(Phase phase) {
  if (sea_.has_jaws()) for_with_news(phase);
}

void CpuStepper::for_weighed(Phase phase) {
  if (!sea_.is_weighed_at(sea_.step)) return;
  grow_to(leaders_, sea_.bodies.rows());
  for_tiles([&](const SeaView& sea, const Tile& tile) {
    for (u32 row = tile.solids.first; row < tile.solids.end; ++row) {
      if (is_cell(sea.bodies.tag[row])) phase(&sea, row);
    }
  });
}

void CpuStepper::for_in_regions(auto phase) {
  if (sea_.laws.region_count == 0) return;
  for_tiles([&](const SeaView& sea, const Tile& tile) {
    for (const RowRange rows : {tile.solids, tile.bubbles}) {
      for (u32 row = rows.first; row < rows.end; ++row) phase(&sea, row);
    }
  });
}

void CpuStepper::for_awake(auto phase) {
  if (has_only_stones()) return;
  for_tiles([&](const SeaView& sea, Tile& tile) {
    for (const RowRange rows : {tile.solids, tile.bubbles}) kernels_.pay_upkeep(sea, tile, rows);
    take_turns(sea, tile, phase);
  });
  bool swelling = false;
  for (Tile& tile : tiling_.tiles) {
    sea_.totals.energy_out += std::exchange(tile.spent, 0);
    sea_.totals.sense_readings += std::exchange(tile.readings, 0);
    swelling = std::exchange(tile.swelling, false) || swelling;
  }
  if (swelling) tiling_.grid.solids.travel += SWELLING_RATE;
}

void CpuStepper::for_parents(Phase phase) {
  grow_to(planned_, counts_.parents);
  for_first(counts_.parents, phase);
}

void CpuStepper::for_packed(Phase phase) {
  if (sea_.step % CRUSH_INTERVAL != 0) return;
  if (!packed_) packed_ = packed_rows();
  for_each_of(*packed_, phase);
}

std::vector<u32> CpuStepper::packed_rows() {
  const Laws laws = sea_.laws;
  const Bodies& bodies = sea_.bodies;
  // A square with too many solid bodies or too many bubbles weighs more than this.
  const u32 limit = laws.crush_density * BUBBLES_FOR_A_BODY;
  std::vector<std::uint16_t> weights(density_squares(&laws));
  bool is_overfull = false;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.tag[row] == TAG_GONE) continue;
    std::uint16_t& weight = weights[density_square(&laws, bodies.place(row))];
    if (weight <= limit) weight += is_bubble(bodies.tag[row]) ? 1 : BUBBLES_FOR_A_BODY;
    is_overfull |= weight > limit;
  }
  if (!is_overfull) return {};
  std::vector<u32> rows;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.tag[row] != TAG_GONE && weights[density_square(&laws, bodies.place(row))] > limit)
      rows.push_back(row);
  }
  squares_.resize(weights.size(), NO_HANDLE);
  grow_to(next_in_square_, bodies.rows());
  grow_to(inboxes_, bodies.rows());
  return rows;
}

/// Only stones hold no energy, and they do nothing.
bool CpuStepper::has_only_stones() const {
  return sea_.cell_count() == 0 && sea_.totals.energy_in == sea_.totals.energy_out;
}

void CpuStepper::sort_bodies() {
  tiling_.update();
  if (has_only_stones()) return;
  // They are all empty, so the old ones go before the new are made.
  if (inboxes_.size() >= sea_.bodies.rows()) return;
  inboxes_ = Array<Inbox>();
  inboxes_.resize(sea_.bodies.tag.size());
}

void CpuStepper::touch() {
  for_tiles(touch_bodies);
  Bodies& bodies = sea_.bodies;
  for (Tile& tile : tiling_.tiles) {
    for (const auto [row, force, energy] : tile.deferred_forces) {
      add_wrapping(bodies.force_x[row], force.x);
      add_wrapping(bodies.force_y[row], force.y);
      add_wrapping(bodies.gain[row], energy);
    }
    tile.deferred_forces.clear();
    for (const DeferredDrag& drag : tile.deferred_drags) add_drag(bodies, drag);
    tile.deferred_drags.clear();
  }
}

void CpuStepper::make_room() {
  limit_births(&sea_.laws, &counts_, sea_.cell_count(), sea_.bodies.rows(), sea_.next_id);
  sea_.make_room(counts_.births, 2 * counts_.births);
  sea_.genomes.make_room(counts_.mutants_at_most, counts_.mutant_code_at_most);
  grow_to(mutant_code_, counts_.mutant_code_at_most);
  newcomers_.resize(bubbles_.size() + 2 * std::size_t{counts_.births} + 1);
}

void CpuStepper::sort_births() {
  births_.resize(counts_.planned);
  if (births_.empty()) return;
  const SeaView sea = view(nullptr);
  for (u32 index = 0; index < counts_.planned; ++index) births_[index] = birth_lot(&sea, index);
  std::ranges::nth_element(births_, births_.begin() + counts_.births, {}, &KeyedBirth::key);
  births_.resize(counts_.births);
  for (KeyedBirth& birth : births_) birth = birth_order(&sea, birth.index);
  std::ranges::sort(births_, {}, &KeyedBirth::key);
}

void CpuStepper::number_newcomers() {
  std::exclusive_scan(newcomers_.begin(), newcomers_.end(), newcomers_.begin(), 0U);
  sea_.bodies.add_inert(counts_.births + newcomers_[bubbles_.size()]);
}

void CpuStepper::move() {
  tiling_.add_new_rows();
  for_tiles(move_bodies);
  float of_solids = 0;
  float of_bubbles = 0;
  for (Tile& tile : tiling_.tiles) {
    of_solids = greater(of_solids, std::exchange(tile.solid_travel, 0.0F));
    of_bubbles = greater(of_bubbles, std::exchange(tile.bubble_travel, 0.0F));
  }
  tiling_.grid.solids.travel += of_solids;
  tiling_.grid.bubbles.travel += of_bubbles;
}

void CpuStepper::flow() {
  Water& water = sea_.water;
  if (!water.moves()) return;
  for (Tile& tile : tiling_.tiles) {
    for (const auto& [node, term] : tile.deferred_impulses) water.impulses[node] += term;
    tile.deferred_impulses.clear();
  }
  const i32 rows = sea_.laws.water_rows;
  const i32 bands = std::clamp(rows * sea_.laws.water_columns / 768, 1,
                               std::min(rows, workers_.in_use() * (rows < 256 ? 1 : 4)));
  const auto first_row = [&](std::size_t band) { return rows * static_cast<i32>(band) / bands; };
  const bool couples = couples_at(sea_.step);
  const auto absorb = [&](i32 row) {
    kernels_.absorb(sea_, row);
    if (is_local(&sea_.laws, LOCAL_CURRENT_X)) drive_currents(row);
    water.fill_ghosts(water.now, row);
  };
  // A row flows once those beside it have absorbed their impulses. The rows at the edges of the
  // bands go first; the others just before they are needed, while they are in the cache.
  workers_.parallel_for(couples ? bands : 0, [&](std::size_t band) {
    absorb(first_row(band));
    if (first_row(band + 1) - 1 > first_row(band)) absorb(first_row(band + 1) - 1);
  });
  workers_.parallel_for(bands, [&](std::size_t band) {
    for (i32 row = first_row(band), end = first_row(band + 1); row < end; ++row) {
      if (couples && row + 2 < end) absorb(row + 1);
      kernels_.flow(sea_, row);
      water.fill_ghosts(water.next, row);
    }
  });
  std::swap(water.now, water.next);
}

void CpuStepper::drive_currents(i32 row) {
  const SeaView sea = view(nullptr);
  Water& water = sea_.water;
  for (i32 column = 0; column < sea_.laws.water_columns; ++column) {
    const i32 node = water.node(column, row);
    float& x = water.now[Water::flow_x][node];
    float& y = water.now[Water::flow_y][node];
    x = driven_flow(&sea, column, row, water.walls[node], LOCAL_CURRENT_X, x);
    y = driven_flow(&sea, column, row, water.walls[node], LOCAL_CURRENT_Y, y);
  }
}

void CpuStepper::close_step() {
  const SeaView sea = view(nullptr);
  sea_.next_id = count_newcomers(&sea);
  counts_ = {};
  packed_.reset();
}

}  // namespace biotope::ocean
