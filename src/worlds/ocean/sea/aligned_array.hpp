#pragma once

#include <cstddef>
#include <vector>

namespace biotope::ocean {

/// Memory for the big arrays: on cache lines, on huge pages where the system has them, and each
/// at another offset in its page so that columns read together do not evict one another.
void* allocate_array(std::size_t bytes);
void free_array(void* array, std::size_t bytes) noexcept;

template <class T>
struct ArrayAllocator {
  using value_type = T;
  ArrayAllocator() = default;
  template <class U>
  explicit ArrayAllocator(const ArrayAllocator<U>& /*other*/) {}
  T* allocate(std::size_t count) { return static_cast<T*>(allocate_array(count * sizeof(T))); }
  void deallocate(T* array, std::size_t count) noexcept { free_array(array, count * sizeof(T)); }
  bool operator==(const ArrayAllocator&) const = default;
};

template <class T>
using Array = std::vector<T, ArrayAllocator<T>>;

/// Arrays are padded to whole vectors of the widest kind.
constexpr unsigned widest_vector = 16;
constexpr unsigned whole_vectors(unsigned count) {
  return (count + widest_vector - 1) / widest_vector * widest_vector;
}

}  // namespace biotope::ocean
