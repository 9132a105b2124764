#pragma once

#include <mutex>
#include <optional>

#include "compute/device_claim.hpp"
#include "ocean/opencl/device_sea.hpp"
#include "ocean/sea/backend.hpp"

namespace biotope::ocean::opencl {

/// Steps a sea on an OpenCL device, by the list in phases/step.h. It queues a whole batch of steps,
/// and waits only at the end. After a `DeviceError`, all that needs the device throws the same
/// again.
class DeviceStepper final : public Backend {
 public:
  DeviceStepper(Sea& sea, const DeviceKernels& kernels, bool times_kernels,
                std::optional<compute::DeviceClaim> claim = {});

  void advance(u64 most) override;
  void forget() override;
  void fetch_genomes() override;
  void fetch_all() override;
  void look(const std::function<void(const PartFetcher&)>& viewer) override;

  [[nodiscard]] u32 cell_count() const override;
  [[nodiscard]] BodyCounts body_counts() override;
  [[nodiscard]] std::vector<PhaseTime> profile() const override;

 private:
  /// Which side has the newest state of a part of the sea.
  enum class Newest { host, both, device };

  void use_device(const std::function<void()>& work);
  void update_host_genomes();
  void prune();
  void begin_batch();
  void queue_until_births(u64 step);
  void queue_from_births(u64 step);

  // These queue the loops that phases/step.h leaves to each back end.
  void sort_bodies();
  void touch();
  void make_room();
  void sort_births();
  void number_newcomers();
  void move();
  void flow();
  void close_step();

  // How many work-items a shared phase needs in this step, if any.
  [[nodiscard]] u32 items_for_with_news() const;
  [[nodiscard]] u32 items_for_biting() const;
  [[nodiscard]] u32 items_for_weighed() const;
  [[nodiscard]] u32 items_for_in_regions() const {
    return sea_.laws.region_count > 0 ? room().rows : 0;
  }
  [[nodiscard]] u32 items_for_awake() const;
  [[nodiscard]] u32 items_for_parents() const { return 4 * items_for_births(); }
  [[nodiscard]] u32 items_for_births() const { return has_cells() ? room().planned : 0; }
  [[nodiscard]] u32 items_for_possible_bubbles() const { return device_.constants().bubble_count; }
  [[nodiscard]] u32 items_for_packed() const;
  [[nodiscard]] u32 items_for_crushed() const { return items_for_packed(); }

  void queue(const char* kernel, std::size_t items) { device_.launch(kernel, items, arguments_); }
  void queue_for_rows(const char* kernel) { queue(kernel, room().rows); }
  void queue_sort(const char* runs, const char* merges);
  [[nodiscard]] const Capacity& room() const { return device_.constants().capacity; }
  [[nodiscard]] bool has_cells() const { return device_.state().cells > 0; }
  [[nodiscard]] bool has_only_stones() const;

  Sea& sea_;
  std::optional<compute::DeviceClaim> claim_;
  DeviceSea device_;
  LaunchArguments arguments_ = {};
  Newest genomes_ = Newest::host;
  Newest rest_ = Newest::host;
  u64 batch_steps_ = 1;
  std::string failure_;
  /// A sea may be saved on one thread while another looks at it.
  mutable std::recursive_mutex mutex_;
};

}  // namespace biotope::ocean::opencl
