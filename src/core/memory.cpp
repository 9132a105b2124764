#include "core/memory.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "core/control_group.hpp"

namespace biotope {
namespace {

double usable_bytes() {
  double bytes =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) {
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
  }
  return std::min(bytes, control_group_limits().memory_bytes);
}

}  // namespace

void require_memory(double bytes, std::string_view what, const Origin& origin) {
  const double usable = usable_bytes();
  if (bytes <= usable) return;
  throw TooLittleMemory(origin,
                        fmt::format("{} needs about {:.1f} GB of memory, and only {:.1f} GB can "
                                    "be had here.",
                                    what, bytes / 1e9, usable / 1e9));
}

}  // namespace biotope
