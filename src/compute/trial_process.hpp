#pragma once

#include "compute/devices.hpp"

namespace biotope::compute {

/// A driver that crashes takes its process with it, so the program `biotope` is started to check
/// the device first. Throws `DeviceError` if that process is killed. All other failures are
/// left for the caller to meet, and so is everything where the program cannot be started.
void try_in_another_process(const Device& device, int work_group);

}  // namespace biotope::compute
