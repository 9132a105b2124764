#include "ocean/sea/aligned_array.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "core/platform/operating_system.hpp"

namespace biotope::ocean {
namespace {

constexpr std::size_t page = OperatingSystem::page_bytes;
constexpr std::size_t cache_line = 64;
/// Larger arrays come straight from the system and go back to it. On the heap, the columns that a
/// growing sea leaves behind would stay resident.
constexpr std::size_t largest_on_the_heap = std::size_t{256} << 10;

/// With room for any stagger.
std::size_t size_for(std::size_t bytes) { return (bytes / page + 2) * page; }

}  // namespace

void* allocate_array(std::size_t bytes) {
  static std::atomic<std::size_t> arrays_made = 0;
  const std::size_t stagger = arrays_made++ * 5 * cache_line % page;
  if (bytes > largest_on_the_heap)
    return operating_system().allocate_pages(size_for(bytes)) + stagger;
  void* start = nullptr;
  if (posix_memalign(&start, page, bytes + stagger) != 0) throw std::bad_alloc();
  return static_cast<std::byte*>(start) + stagger;
}

void free_array(void* array, std::size_t bytes) noexcept {
  std::byte* start =
      static_cast<std::byte*>(array) - reinterpret_cast<std::uintptr_t>(array) % page;
  if (bytes > largest_on_the_heap) {
    operating_system().free_pages(start, size_for(bytes));
  } else {
    std::free(start);
  }
}

}  // namespace biotope::ocean
