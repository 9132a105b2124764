#pragma once

#include <cmath>

namespace biotope {

/// What a container or a batch system allows this process, by way of Linux's control groups.
struct ControlGroupLimits {
  double memory_bytes = INFINITY;
  double cores = INFINITY;  ///< A share of processor time, on whichever cores.
};

/// The tightest limits of the process's own groups and of all above them.
ControlGroupLimits control_group_limits();

}  // namespace biotope
