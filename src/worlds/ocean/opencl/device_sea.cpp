// What passes between a sea and its copy on a device.
#include "ocean/opencl/device_sea.hpp"

#include <algorithm>
#include <bit>

namespace biotope::ocean::opencl {
namespace {

// What the profile calls each kind of copy.
constexpr const char* copy_progress = "copy progress";
constexpr const char* copy_genomes = "copy genomes";
constexpr const char* copy_body_counts = "copy body counts";
constexpr const char* copy_sea = "copy whole sea";

static_assert(std::endian::native == std::endian::little, "the kernels add 64-bit sums in halves");

/// Works out the free handles, which the host does not keep in rings.
void find_free_handles(Sea& sea) {
  sea.row_of.assign(sea.cells.size(), NO_HANDLE);
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    if (is_cell(sea.bodies.tag[row])) sea.row_of[sea.bodies.handle[row]] = row;
  }
  sea.cells.free.clear();
  for (u32 handle = 0; handle < sea.cells.size(); ++handle) {
    if (sea.row_of[handle] == NO_HANDLE) sea.cells.free.push_back(handle);
  }
  sea.links.free.clear();
  sea.untied_links.clear();
  for (u32 handle = 0; handle < sea.links.size(); ++handle) {
    if (sea.links[handle].owner == NO_HANDLE) sea.untied_links.push_back(handle);
  }
  sea.recycle_links();
}

u32 largest_radius_bits(const Bodies& bodies) {
  float largest = SMALLEST_RADIUS;
  for (u32 row = 0; row < bodies.rows(); ++row) largest = greater(largest, bodies.radius[row]);
  return std::bit_cast<u32>(largest);
}

}  // namespace

DeviceSea::DeviceSea(Sea& sea, const DeviceKernels& kernels, bool times_kernels)
    : sea_(sea),
      group_(static_cast<u32>(kernels.group)),
      free_bins_(kernels.program.device().is_a_card() ? 1e6F : 0),
      queue_(kernels.program, times_kernels) {
  for (compute::Buffer& buffer : buffers_) buffer = queue_.allocate(0);
}

template <class Visit>
void DeviceSea::for_each_column(Visit visit) {
  std::size_t column = sea_.step % 2 * SORTED_COLUMN_COUNT;
#define VISIT_COLUMN(type, name, ...) \
  visit(column++* constants_.column_length, std::span<type>(sea_.bodies.name).first(state_.rows));
  SORTED_COLUMNS(VISIT_COLUMN)
#undef VISIT_COLUMN
}

template <class Visit>
void DeviceSea::for_each_water_field(Visit visit) {
  const std::size_t length = constants_.field_length;
  for (std::size_t moment = 0; moment < MOMENT_COUNT; ++moment)
    visit((sea_.step % 2 * MOMENT_COUNT + moment) * length, std::span(sea_.water.now[moment]));
  visit(WATER_DRAG_SHARE * length, std::span(sea_.water.drag_share));
}

void DeviceSea::send_environment() {
  constants_.laws = sea_.laws;
  constants_.mutation_mix = sea_.mutation_mix;
  constants_.catalogue_size = static_cast<u32>(sea_.catalogue.entries().size());
  std::ranges::copy(sea_.catalogue.entries(), constants_.catalogue);
  replace(rock_buffer, copy_sea, std::span(sea_.rock.samples));

  const std::vector<PossibleBubble> bubbles = sea_.possible_bubbles();
  constants_.bubble_count = static_cast<u32>(bubbles.size());
  replace(bubbles_buffer, copy_sea, std::span(bubbles));
  reserve(squares_buffer, sizeof(u32) * density_squares(&sea_.laws), 0, 0xFF);

  constants_.field_length = static_cast<u32>(sea_.water.drag_share.size());
  reserve(water_buffer, sizeof(u32) * WATER_FIELD_COUNT * constants_.field_length);
  const auto send = [&](std::size_t first, auto values) {
    queue_.write(copy_sea, buffers_[water_buffer], first, values);
  };
  for_each_water_field(send);
  send(std::size_t{WATER_WALLS} * constants_.field_length, std::span(sea_.water.walls));
}

void DeviceSea::send_all() {
  sea_.renumber();
  send_environment();
  const u32 rows = sea_.bodies.rows();
  const u32 cells = sea_.cell_count();
  const u32 links = sea_.link_count();
  state_ = {};
  state_.totals = sea_.totals;
  state_.last_step = sea_.step;
  state_.next_id = sea_.next_id;
  state_.rows = rows;
  state_.cells = cells;
  state_.largest_radius = state_.former_largest_radius = largest_radius_bits(sea_.bodies);
  state_.most_needed = {rows + constants_.bubble_count, cells, links + cells, 0, 0, 0};

  // The pools start full, and `make_room` adds the free handles.
  constants_.capacity = {0, cells, links, 0, 0, 0};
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
  const Capacity& needed = state_.most_needed;
  return needed.genomes > constants_.capacity.genomes || needed.code > constants_.capacity.code;
}

void DeviceSea::send_genomes() {
  GenomePool& pool = sea_.genomes;
  const std::span<const Instruction> code = pool.all_code();
  // Twice what was last needed, and never less than half of the last room.
  Capacity& needed = state_.most_needed;
  const auto code_before = static_cast<u32>(code_start_);
  const auto ample = [](u32 need, u32 capacity, u32 least) {
    return std::max({2 * need, capacity / 2, least});
  };
  constants_.capacity.genomes = ample(needed.genomes, constants_.capacity.genomes, 64);
  const u32 more_code = ample(std::max(needed.code, code_before) - code_before,
                              std::max(constants_.capacity.code, code_before) - code_before, 4096);
  code_start_ = code.size();
  constants_.capacity.code = static_cast<u32>(code.size()) + more_code;
  needed.genomes = needed.code = 0;

  std::vector<ReservedIds> reserved_ids;
  reserved_ids.reserve(constants_.capacity.genomes);
  i32 next_species = sea_.next_species;
  for (u32 nth = 0; nth < constants_.capacity.genomes; ++nth)
    reserved_ids.push_back({pool.coming_handle(nth), sea_.take_species(next_species)});
  replace(reserved_ids_buffer, copy_genomes, std::span(reserved_ids));

  const std::size_t handles = pool.entries().size() + constants_.capacity.genomes;
  reserve(genomes_buffer, handles * sizeof(GenomeEntry));
  reserve(genome_totals_buffer, handles * sizeof(GenomeTotals));
  reserve(code_buffer, constants_.capacity.code * sizeof(Instruction),
          code_sent_ * sizeof(Instruction));
  queue_.write(copy_genomes, buffers_[genomes_buffer], 0, std::span(pool.entries()));
  queue_.write(copy_genomes, buffers_[genome_totals_buffer], 0, pool.genome_totals());
  queue_.write(copy_genomes, buffers_[code_buffer], code_sent_, code.subspan(code_sent_));
  code_sent_ = code.size();
  state_.counts.mutant_code_end = static_cast<u32>(code.size());
}

void DeviceSea::fetch_genomes() {
  GenomePool& pool = sea_.genomes;
  if (state_.new_genomes > 0) {
    const std::size_t last = pool.coming_handle(state_.new_genomes - 1);
    std::vector<GenomeEntry> entries(std::max(pool.entries().size(), last + 1));
    std::vector<Instruction> code(state_.counts.mutant_code_end - code_start_);
    queue_.read(copy_genomes, buffers_[genomes_buffer], 0, std::span(entries));
    queue_.read(copy_genomes, buffers_[code_buffer], code_start_, std::span(code));
    for (u32 nth = 0; nth < state_.new_genomes; ++nth) {
      const GenomeEntry& entry = entries[pool.coming_handle(0)];
      pool.add(entry, std::span(code).subspan(entry.start - code_start_, entry.length),
               pool.find(entry.parent));
    }
  }
  for (u32 nth = 0; nth < state_.new_species; ++nth) sea_.new_species();
  state_.new_genomes = state_.new_species = 0;
  queue_.read(copy_genomes, buffers_[genome_totals_buffer], 0, pool.genome_totals());
}

void DeviceSea::begin_batch() {
  make_room();
  choose_bins();
  state_.halt = HALT_NONE;
  Capacity& needed = state_.most_needed;
  needed = {state_.rows + constants_.bubble_count, 0, 0, 0, needed.genomes, needed.code};
  // The catalogue is most of the constants, and seldom full.
  const std::size_t plan_bytes =
      offsetof(BatchConstants, catalogue) + constants_.catalogue_size * sizeof(Organelle);
  reserve(constants_buffer, sizeof(BatchConstants));
  queue_.write(copy_progress, buffers_[constants_buffer], 0,
               std::as_bytes(std::span(&constants_, 1)).first(plan_bytes));
  replace(state_buffer, copy_progress, std::span(&state_, 1));
}

void DeviceSea::end_batch() {
  queue_.read(copy_progress, buffers_[state_buffer], 0, std::span(&state_, 1));
  sea_.step = state_.last_step;
  sea_.next_id = state_.next_id;
  sea_.totals = state_.totals;
}

void DeviceSea::fetch_rest() {
  sea_.bodies.keep_first(state_.rows);
  for_each_column([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[table_buffer], first, values);
  });
  for_each_water_field([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[water_buffer], first, values);
  });
  sea_.cells.resize(constants_.capacity.cells);
  sea_.links.resize(constants_.capacity.links);
  queue_.read(copy_sea, buffers_[cells_buffer], 0, std::span(sea_.cells));
  queue_.read(copy_sea, buffers_[links_buffer], 0, std::span(sea_.links));
  find_free_handles(sea_);
  state_.largest_radius = state_.former_largest_radius = largest_radius_bits(sea_.bodies);
}

BodyCounts DeviceSea::body_counts() {
  const u32 links = constants_.capacity.links - free_in(state_.free_links);
  reserve(bonds_buffer, links * sizeof(CountedLink));
  BatchState counted = state_;
  replace(state_buffer, copy_body_counts, std::span(&counted, 1));
  LaunchArguments arguments{};
  arguments.step.number = sea_.step;
  launch("count_bodies", state_.rows, arguments);
  queue_.read(copy_body_counts, buffers_[state_buffer], 0, std::span(&counted, 1));

  std::vector<i32> tags(state_.rows);
  const std::size_t tag_column = offsetof(BodyColumns, tag) / sizeof(i32*);
  std::vector<CountedLink> bonds(counted.bonds);
  queue_.read(copy_body_counts, buffers_[table_buffer],
              (sea_.step % 2 * SORTED_COLUMN_COUNT + tag_column) * constants_.column_length,
              std::span(tags));
  queue_.read(copy_body_counts, buffers_[bonds_buffer], 0, std::span(bonds));
  BodyCounts count(tags, bonds, constants_.capacity.cells);
  count.links = links;
  count.sums = counted.sums;
  return count;
}

std::vector<PhaseTime> DeviceSea::profile() const {
  std::vector<PhaseTime> profile = queue_.profile();
  for (PhaseTime& phase : profile) {
    if (phase.name.starts_with("run_")) phase.name.erase(0, 4);
  }
  return profile;
}

void DeviceSea::launch(const char* kernel, std::size_t items, const LaunchArguments& arguments) {
  queue_.launch(kernel, (items + group_ - 1) / group_, group_, buffers_,
                std::as_bytes(std::span(&arguments, 1)));
}

}  // namespace biotope::ocean::opencl
