#pragma once

#include <array>

#include "compute/queue.hpp"
#include "ocean/opencl/kernels.hpp"
#include "ocean/opencl/memory_layout.h"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean::opencl {

/// A sea's copy on a device: its buffers, and all that passes between the two. Handles mean the
/// same on both sides.
class DeviceSea {
 public:
  DeviceSea(Sea& sea, const DeviceKernels& kernels, bool times_kernels);

  void send_all();
  /// Call after `send_all`, after the host has fetched or pruned the genomes, and before a batch.
  void send_genomes();
  /// Grows what the last batch came near to filling, and lets the device go on.
  void begin_batch();
  /// Waits for the batch, and brings the sea's step and totals up to date.
  void end_batch();

  void fetch_genomes();
  /// The bodies, cells, links and water.
  void fetch_rest();
  /// What `Backend::look` promises.
  void fetch_places();
  /// What a `PartFetcher` asks for.
  void fetch_parts(std::span<const void* const> parts, std::size_t bytes);
  [[nodiscard]] BodyCounts body_counts();

  /// Queues a kernel with an item for each of `items`.
  void launch(const char* kernel, std::size_t items, const LaunchArguments& arguments);
  void flush() { queue_.flush(); }

  /// The host has changed the genomes or their totals, so all have to be sent again.
  void forget_genomes() { has_genomes_ = false; }
  [[nodiscard]] bool is_short_of_genomes() const;

  [[nodiscard]] const BatchConstants& constants() const { return constants_; }
  [[nodiscard]] const BatchState& state() const { return state_; }
  [[nodiscard]] u32 group() const { return group_; }
  /// About how many work-items keep the device busy.
  [[nodiscard]] u32 width() const { return width_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const;

 private:
#define BUFFER_NAME(type, name) name##_buffer,
  enum BufferName { SEA_BUFFERS(BUFFER_NAME) buffer_count };
#undef BUFFER_NAME

  /// Calls `visit(first, values)` with the host's part of each column or field, and where that lies
  /// in its buffer.
  template <class Visit>
  void for_each_column(Visit visit);
  template <class Visit>
  void for_each_water_field(Visit visit);
  void send_environment();
  /// Gives the host's arrays the lengths of the device's.
  void resize_host();

  /// Has at least that many bytes afterwards. If it has to grow, it keeps the first `kept`.
  void reserve(BufferName name, std::size_t bytes, std::size_t kept = 0, u8 filler = 0);
  template <class T>
  void replace(BufferName name, const char* account, std::span<T> values) {
    reserve(name, values.size_bytes());
    queue_.write(account, buffers_[name], 0, values);
  }
  void make_room();
  void lengthen_columns(u32 rows);
  /// Adds the handles from `capacity` up to `wanted` to the ring of a pool.
  void add_handles(BufferName name, HandleRing& ring, u32& mask, u32& capacity, u32 wanted);
  void make_room_for_cells(u32 needed);
  void make_room_for_links(u32 needed);
  void choose_bins();

  Sea& sea_;
  u32 group_;
  u32 width_;
  u32 cells_in_a_buffer_;  ///< The most that the device allows.
  float free_bins_;        ///< So many cost the device too little to matter.
  compute::Queue queue_;
  std::array<compute::Buffer, buffer_count> buffers_;
  BatchConstants constants_{};
  BatchState state_{};
  bool has_genomes_ = false;
  u32 code_start_ = 0;  ///< Where the device began to write the code of new genomes.
};

}  // namespace biotope::ocean::opencl
