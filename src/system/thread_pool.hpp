#pragma once

#include "core/platform/operating_system.hpp"

namespace biotope {

/// How many cores the scheduler lets this process run on.
int visible_cores();
ParallelFor make_thread_pool(int threads);

}  // namespace biotope
