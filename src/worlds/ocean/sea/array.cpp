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
/// Larger arrays come straight from the system and go back to it. On the heap, the columns that a
/// growing sea leaves behind would stay resident.
constexpr std::size_t largest_on_the_heap = std::size_t{256} << 10;

/// With room for any stagger.
std::size_t size_for(std::size_t bytes) { return (bytes / page + 2) * page; }

std::byte* map_pages(std::size_t size) {
  const std::size_t alignment = size >= huge_page ? huge_page : page;
  void* mapped =
      mmap(nullptr, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const std::size_t before = -reinterpret_cast<std::uintptr_t>(mapped) % alignment;
  std::byte* start = static_cast<std::byte*>(mapped) + before;
  if (before > 0) munmap(mapped, before);
  munmap(start + size, alignment - before);
#ifdef MADV_HUGEPAGE
  if (alignment == huge_page) madvise(start, size, MADV_HUGEPAGE);
#endif
  return start;
}

}  // namespace

void* allocate_array(std::size_t bytes) {
  static std::atomic<std::size_t> arrays_made = 0;
  const std::size_t stagger = arrays_made++ * 5 * cache_line % page;
  if (bytes > largest_on_the_heap) return map_pages(size_for(bytes)) + stagger;
  void* start = nullptr;
  if (posix_memalign(&start, page, bytes + stagger) != 0) throw std::bad_alloc();
  return static_cast<std::byte*>(start) + stagger;
}

void free_array(void* array, std::size_t bytes) noexcept {
  std::byte* start =
      static_cast<std::byte*>(array) - reinterpret_cast<std::uintptr_t>(array) % page;
  if (bytes > largest_on_the_heap) {
    munmap(start, size_for(bytes));
  } else {
    std::free(start);
  }
}

}  // namespace biotope::ocean
