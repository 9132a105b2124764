#include "ocean/sea/array.hpp"

#include <sys/mman.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace biotope::ocean {
namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t cache_line = 64;

}  // namespace

void* allocate_array(std::size_t bytes) {
  static std::atomic<std::size_t> arrays_made = 0;
  const std::size_t stagger = arrays_made++ * 5 * cache_line % page;
  const std::size_t alignment = bytes >= huge_page ? huge_page : page;
  const std::size_t size = (bytes + stagger + page) / page * page;
  void* start = nullptr;
  if (posix_memalign(&start, alignment, size) != 0) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  if (alignment == huge_page) madvise(start, size, MADV_HUGEPAGE);
#endif
  return static_cast<std::byte*>(start) + stagger;
}

void free_array(void* array) noexcept {
  std::free(static_cast<std::byte*>(array) - reinterpret_cast<std::uintptr_t>(array) % page);
}

}  // namespace biotope::ocean
