#pragma once

#include <mutex>

#include "ocean/opencl/device_sea.hpp"
#include "ocean/sea/backend.hpp"

namespace biotope::ocean::opencl {

/// Steps a sea on an OpenCL device. It queues a whole batch of steps, and waits only at the end.
/// After a `DeviceError`, all that needs the device throws the same again.
class Stepper final : public Backend {
 public:
  Stepper(Sea& sea, const Kernels& kernels, bool times_kernels);

  void advance(u64 most) override;
  void forget() override;
  void fetch_genomes() override;
  void fetch_all() override;

  [[nodiscard]] u32 cell_count() const override;
  [[nodiscard]] Headcount headcount() override;
  [[nodiscard]] std::vector<PhaseTime> profile() const override;

 private:
  /// Which side has the newest state of a part of the sea.
  enum class Newest { host, both, device };

  void use_device(const std::function<void()>& work);
  void bring_genomes_home();
  void prune();
  void begin_batch();
  [[nodiscard]] Tick tick_of(u64 step) const;
  void queue_until_births(const Tick& tick);
  void queue_from_births(Tick tick);
  void queue_sort(const char* runs, const char* merges, Tick& tick);
  void queue_scan(const char* sums, const char* scan, u32 count, const Tick& tick);

  Sea& sea_;
  DeviceSea device_;
  Newest genomes_ = Newest::host;
  Newest rest_ = Newest::host;
  u64 batch_steps_ = 1;
  std::string failure_;
  /// A sea may be saved on one thread while another looks at it.
  mutable std::mutex mutex_;
};

}  // namespace biotope::ocean::opencl
