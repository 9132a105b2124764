// What passes between a sea and its copy on a device.
#include "ocean/opencl/device_sea.hpp"

#include <algorithm>
#include <bit>

namespace biotope::ocean::opencl {
namespace {

// What the profile calls each kind of copy.
constexpr const char* copy_progress = "copy progress";
constexpr const char* copy_genomes = "copy genomes";
constexpr const char* copy_headcount = "copy headcount";
constexpr const char* copy_sea = "copy whole sea";

static_assert(std::endian::native == std::endian::little, "the kernels add 64-bit sums in halves");

// Besides those that travel, there are the outline and three sums, which are zero between steps.
static_assert(sizeof(Bodies) / sizeof(Array<u32>) == BODY_COLUMN_COUNT + 4,
              "a column of Bodies is missing from BODY_COLUMNS");

std::vector<Nozzle> nozzles_of(const Sea& sea) {
  std::vector<Nozzle> nozzles;
  for (u32 vent = 0; vent < sea.vents.size(); ++vent) {
    const Spout spout = sea.vents[vent].spout();
    const u32 most = most_bubbles_due(&sea.laws, spout.strength * sea.vent_rate);
    for (u32 number = 0; number < most; ++number) nozzles.push_back({spout, vent, number});
  }
  return nozzles;
}

u32 largest_radius_bits(const Bodies& bodies) {
  float largest = SMALLEST_RADIUS;
  for (u32 row = 0; row < bodies.rows(); ++row) largest = greater(largest, bodies.radius[row]);
  return std::bit_cast<u32>(largest);
}

}  // namespace

DeviceSea::DeviceSea(Sea& sea, const Kernels& kernels, bool times_kernels)
    : sea_(sea),
      group_(static_cast<u32>(kernels.group)),
      bins_for_nothing_(kernels.program.device().is_a_card() ? 1e6F : 0),
      queue_(kernels.program, times_kernels) {
  for (compute::Buffer& buffer : buffers_) buffer = queue_.allocate(0);
}

template <class Visit>
void DeviceSea::for_each_column(Visit visit) {
  std::size_t column = sea_.step % 2 * BODY_COLUMN_COUNT;
#define VISIT_COLUMN(type, name) \
  visit(column++* plan_.column_length, std::span<type>(sea_.bodies.name).first(progress_.rows));
  BODY_COLUMNS(VISIT_COLUMN)
#undef VISIT_COLUMN
}

template <class Visit>
void DeviceSea::for_each_water_field(Visit visit) {
  const std::size_t length = plan_.field_length;
  for (std::size_t moment = 0; moment < MOMENT_COUNT; ++moment)
    visit((sea_.step % 2 * MOMENT_COUNT + moment) * length, std::span(sea_.water.now[moment]));
  visit(WATER_GIVE * length, std::span(sea_.water.give));
}

void DeviceSea::send_scenery() {
  plan_.laws = sea_.laws;
  plan_.mutation_mix = sea_.mutation_mix;
  plan_.vent_rate = sea_.vent_rate;
  plan_.catalogue_size = static_cast<u32>(sea_.catalogue.entries().size());
  std::ranges::copy(sea_.catalogue.entries(), plan_.catalogue);
  replace(rock_buffer, copy_sea, std::span(sea_.rock.samples));

  const std::vector<Nozzle> nozzles = nozzles_of(sea_);
  plan_.nozzle_count = static_cast<u32>(nozzles.size());
  replace(nozzles_buffer, copy_sea, std::span(nozzles));
  reserve(sparks_buffer, nozzles.size() * sizeof(Spark), 0, 0xFF);
  reserve(squares_buffer, sizeof(u32) * census_columns(&sea_.laws) * census_rows(&sea_.laws), 0,
          0xFF);

  plan_.field_length = static_cast<u32>(sea_.water.give.size());
  reserve(water_buffer, sizeof(u32) * WATER_FIELD_COUNT * plan_.field_length);
  const auto send = [&](std::size_t first, auto values) {
    queue_.write(copy_sea, buffers_[water_buffer], first, values);
  };
  for_each_water_field(send);
  send(std::size_t{WATER_WALLS} * plan_.field_length, std::span(sea_.water.walls));
}

void DeviceSea::send_all() {
  sea_.renumber();
  send_scenery();
  const u32 rows = sea_.bodies.rows();
  const u32 cells = sea_.cell_count();
  const u32 links = sea_.link_count();
  progress_ = {};
  progress_.totals = sea_.totals;
  progress_.last_step = sea_.step;
  progress_.next_id = sea_.next_id;
  progress_.rows = rows;
  progress_.cells = cells;
  progress_.largest_radius = progress_.former_largest_radius = largest_radius_bits(sea_.bodies);
  progress_.most_needed = {rows + plan_.nozzle_count, cells, links + cells, 0, 0, 0};

  // The pools start full, and `make_room` adds the free handles.
  plan_.room = {0, cells, links, 0, 0, 0};
  for (const BufferName pool : {cells_buffer, links_buffer}) buffers_[pool] = {};
  make_room();
  for_each_column([&](std::size_t first, auto values) {
    queue_.write(copy_sea, buffers_[table_buffer], first, values);
  });
  queue_.write(copy_sea, buffers_[cells_buffer], 0, std::span(sea_.cells));
  queue_.write(copy_sea, buffers_[links_buffer], 0, std::span(sea_.links));
  forget_code();
}

bool DeviceSea::is_short_of_genomes() const {
  const Room& needed = progress_.most_needed;
  return needed.genomes > plan_.room.genomes || needed.code > plan_.room.code;
}

void DeviceSea::send_genomes() {
  GenomePool& pool = sea_.genomes;
  const std::span<const Instruction> code = pool.all_code();
  // Twice what was last needed, and never less than half of the last room.
  Room& needed = progress_.most_needed;
  const auto code_before = static_cast<u32>(code_start_);
  const auto ample = [](u32 need, u32 room, u32 least) {
    return std::max({2 * need, room / 2, least});
  };
  plan_.room.genomes = ample(needed.genomes, plan_.room.genomes, 64);
  const u32 more_code = ample(std::max(needed.code, code_before) - code_before,
                              std::max(plan_.room.code, code_before) - code_before, 4096);
  code_start_ = code.size();
  plan_.room.code = static_cast<u32>(code.size()) + more_code;
  needed.genomes = needed.code = 0;

  std::vector<Vacancy> vacancies;
  vacancies.reserve(plan_.room.genomes);
  i32 next_species = sea_.next_species;
  for (u32 nth = 0; nth < plan_.room.genomes; ++nth)
    vacancies.push_back({pool.coming_handle(nth), sea_.take_species(next_species)});
  replace(vacancies_buffer, copy_genomes, std::span(vacancies));

  const std::size_t handles = pool.entries().size() + plan_.room.genomes;
  reserve(genomes_buffer, handles * sizeof(GenomeEntry));
  reserve(careers_buffer, handles * sizeof(Career));
  reserve(code_buffer, plan_.room.code * sizeof(Instruction), code_sent_ * sizeof(Instruction));
  queue_.write(copy_genomes, buffers_[genomes_buffer], 0, std::span(pool.entries()));
  queue_.write(copy_genomes, buffers_[careers_buffer], 0, pool.careers());
  queue_.write(copy_genomes, buffers_[code_buffer], code_sent_, code.subspan(code_sent_));
  code_sent_ = code.size();
  progress_.code_end = static_cast<u32>(code.size());
}

void DeviceSea::fetch_genomes() {
  GenomePool& pool = sea_.genomes;
  if (progress_.new_genomes > 0) {
    const std::size_t last = pool.coming_handle(progress_.new_genomes - 1);
    std::vector<GenomeEntry> entries(std::max(pool.entries().size(), last + 1));
    std::vector<Instruction> code(progress_.code_end - code_start_);
    queue_.read(copy_genomes, buffers_[genomes_buffer], 0, std::span(entries));
    queue_.read(copy_genomes, buffers_[code_buffer], code_start_, std::span(code));
    for (u32 nth = 0; nth < progress_.new_genomes; ++nth) {
      const GenomeEntry& entry = entries[pool.coming_handle(0)];
      pool.add(entry, std::span(code).subspan(entry.start - code_start_, entry.length),
               pool.find(entry.parent));
    }
  }
  for (u32 nth = 0; nth < progress_.new_species; ++nth) sea_.new_species();
  progress_.new_genomes = progress_.new_species = 0;
  queue_.read(copy_genomes, buffers_[careers_buffer], 0, pool.careers());
}

void DeviceSea::begin_batch() {
  make_room();
  choose_bins();
  progress_.halt = HALT_NONE;
  Room& needed = progress_.most_needed;
  needed = {progress_.rows + plan_.nozzle_count, 0, 0, 0, needed.genomes, needed.code};
  // The catalogue is most of the plan, and seldom full.
  const std::size_t plan_bytes =
      offsetof(Plan, catalogue) + plan_.catalogue_size * sizeof(Organelle);
  reserve(plan_buffer, sizeof(Plan));
  queue_.write(copy_progress, buffers_[plan_buffer], 0,
               std::as_bytes(std::span(&plan_, 1)).first(plan_bytes));
  replace(progress_buffer, copy_progress, std::span(&progress_, 1));
}

void DeviceSea::end_batch() {
  queue_.read(copy_progress, buffers_[progress_buffer], 0, std::span(&progress_, 1));
  sea_.step = progress_.last_step;
  sea_.next_id = progress_.next_id;
  sea_.totals = progress_.totals;
}

void DeviceSea::fetch_rest() {
  sea_.bodies.keep_first(progress_.rows);
  for_each_column([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[table_buffer], first, values);
  });
  for_each_water_field([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[water_buffer], first, values);
  });
  sea_.cells.resize(plan_.room.cells);
  sea_.links.resize(plan_.room.links);
  queue_.read(copy_sea, buffers_[cells_buffer], 0, std::span(sea_.cells));
  queue_.read(copy_sea, buffers_[links_buffer], 0, std::span(sea_.links));
  sea_.reindex();
  progress_.largest_radius = progress_.former_largest_radius = largest_radius_bits(sea_.bodies);
}

Headcount DeviceSea::headcount() {
  const u32 links = plan_.room.links - free_in(progress_.free_links);
  reserve(bonds_buffer, links * sizeof(Headcount::Bond));
  Progress counted = progress_;
  replace(progress_buffer, copy_headcount, std::span(&counted, 1));
  Tick tick{};
  tick.number = sea_.step;
  launch("count_heads", progress_.rows, tick);
  queue_.read(copy_headcount, buffers_[progress_buffer], 0, std::span(&counted, 1));

  std::vector<i32> tags(progress_.rows);  // The first column.
  std::vector<Headcount::Bond> bonds(counted.bonds);
  queue_.read(copy_headcount, buffers_[table_buffer],
              sea_.step % 2 * BODY_COLUMN_COUNT * plan_.column_length, std::span(tags));
  queue_.read(copy_headcount, buffers_[bonds_buffer], 0, std::span(bonds));
  Headcount count(tags, bonds, plan_.room.cells);
  count.links = links;
  count.sums = counted.sums;
  return count;
}

void DeviceSea::launch(const char* kernel, std::size_t items, const Tick& tick) {
  queue_.launch(kernel, (items + group_ - 1) / group_, group_, buffers_,
                std::as_bytes(std::span(&tick, 1)));
}

}  // namespace biotope::ocean::opencl
