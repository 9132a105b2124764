// What passes between a sea and its copy on a device.
#include "ocean/opencl/device_sea.hpp"

#include <algorithm>
#include <bit>

namespace biotope::ocean::opencl {
namespace {

// What the profile calls each kind of copy.
constexpr const char* copy_progress = "copy progress";
constexpr const char* copy_body_counts = "copy body counts";
constexpr const char* copy_parts = "copy for pictures";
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

}  // namespace

DeviceSea::DeviceSea(Sea& sea, const DeviceKernels& kernels, bool times_kernels)
    : sea_(sea),
      group_(static_cast<u32>(kernels.group)),
      width_(2 * group_ * kernels.program.device().compute_units),
      cells_in_a_buffer_(static_cast<u32>(kernels.program.device().largest_buffer / sizeof(Cell)) -
                         1),
      free_bins_(kernels.program.device().is_a_card() ? 1e6F : 0),
      queue_(kernels.program, times_kernels) {
  for (compute::Buffer& buffer : buffers_) buffer = queue_.allocate(0);
}

template <class Visit>
void DeviceSea::for_each_column(Visit visit) {
  std::size_t column = first_column_after(sea_.step);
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
  std::ranges::copy(sea_.regions.laws, constants_.regions);
  replace(region_cover_buffer, copy_sea, std::span(sea_.regions.cover));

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
  forget_genomes();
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

void DeviceSea::resize_host() {
  sea_.bodies.keep_first(state_.rows);
  sea_.cells.resize(constants_.capacity.cells);
  sea_.links.resize(constants_.capacity.links);
}

void DeviceSea::fetch_places() {
  resize_host();
  const Bodies& bodies = sea_.bodies;
  const std::array<const void*, 10> wanted = {bodies.id_low.data(),
                                              bodies.id_high.data(),
                                              bodies.tag.data(),
                                              bodies.x.data(),
                                              bodies.y.data(),
                                              bodies.radius.data(),
                                              bodies.handle.data(),
                                              bodies.first_link.data(),
                                              sea_.water.now[Water::flow_x].data(),
                                              sea_.water.now[Water::flow_y].data()};
  const auto fetch_from = [&](BufferName name) {
    return [&, name](std::size_t first, auto values) {
      if (std::ranges::count(wanted, values.data()) > 0)
        queue_.read(copy_parts, buffers_[name], first, values);
    };
  };
  for_each_column(fetch_from(table_buffer));
  for_each_water_field(fetch_from(water_buffer));
}

void DeviceSea::fetch_parts(std::span<const void* const> parts, std::size_t bytes) {
  // Which of the host's arrays they lie in, and where that starts on the device.
  std::span<std::byte> array;
  PartRequest request = {0, parts.size(), bytes / sizeof(u32)};
  std::size_t first_word = 0;
  const auto consider = [&](PartSource source, std::size_t first, auto values) {
    if (std::less()(parts[0], static_cast<const void*>(values.data())) ||
        !std::less()(parts[0], static_cast<const void*>(values.data() + values.size())))
      return;
    array = std::as_writable_bytes(values);
    request.source = source;
    first_word = first;
  };
  for_each_column([&](std::size_t first, auto values) { consider(PARTS_OF_TABLE, first, values); });
  consider(PARTS_OF_CELLS, 0, std::span(sea_.cells));
  consider(PARTS_OF_LINKS, 0, std::span(sea_.links));
  const auto offset_of = [&](const void* part) {
    return static_cast<std::size_t>(static_cast<const std::byte*>(part) - array.data());
  };

  const compute::Buffer& source =
      buffers_[std::array{table_buffer, cells_buffer, links_buffer}.at(request.source)];
  if (parts.size() * (bytes + sizeof(u64)) > array.size())
    return queue_.read(copy_parts, source, first_word * sizeof(u32), array);
  std::vector<u64> asked = {request.source, request.count, request.words};
  for (const void* part : parts) asked.push_back(first_word + offset_of(part) / sizeof(u32));
  std::vector<std::byte> packed(parts.size() * bytes);
  const std::size_t asked_bytes = std::span(asked).size_bytes();
  reserve(parts_buffer, asked_bytes + packed.size());
  queue_.write(copy_parts, buffers_[parts_buffer], 0, std::span(asked));
  launch("gather_parts", request.count * request.words, {});
  queue_.read(copy_parts, buffers_[parts_buffer], asked_bytes, std::span(packed));
  for (std::size_t nth = 0; nth < parts.size(); ++nth)
    std::copy_n(&packed[nth * bytes], bytes, &array[offset_of(parts[nth])]);
}

void DeviceSea::fetch_rest() {
  resize_host();
  for_each_column([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[table_buffer], first, values);
  });
  for_each_water_field([&](std::size_t first, auto values) {
    queue_.read(copy_sea, buffers_[water_buffer], first, values);
  });
  queue_.read(copy_sea, buffers_[cells_buffer], 0, std::span(sea_.cells));
  queue_.read(copy_sea, buffers_[links_buffer], 0, std::span(sea_.links));
  find_free_handles(sea_);
}

BodyCounts DeviceSea::body_counts() {
  BatchState counted = state_;
  replace(state_buffer, copy_body_counts, std::span(&counted, 1));
  LaunchArguments arguments{};
  arguments.step.number = sea_.step;
  for (const char* pass : {"run_start_counting", "run_join_counted", "run_follow_leaders"})
    launch(pass, state_.rows + 1, arguments);
  launch("count_bodies", std::min(state_.rows, 2 * width_), arguments);
  queue_.read(copy_body_counts, buffers_[state_buffer], 0, std::span(&counted, 1));
  return counted.body_counts;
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
