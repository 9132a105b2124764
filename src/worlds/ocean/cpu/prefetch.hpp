#pragma once

#include <algorithm>
#include <cstddef>

// Processors fetch ahead by themselves only where memory is read in order. Contacts, links and
// senses pick rows here and there, so the stretch that they are about to pick from is asked for.
// These are inlined by force, or GCC drops the calls as having no effect.
namespace biotope::ocean {

template <class T>
[[gnu::always_inline]] inline void prefetch(const T* first, std::size_t count) {
  constexpr std::size_t cache_line = 64;
  const auto* bytes = reinterpret_cast<const char*>(first);
  for (std::size_t at = 0; at < count * sizeof(T); at += cache_line)
    __builtin_prefetch(bytes + at, 0, 2);
}

/// Asks for the rows of some columns from `done` up to `wanted`, and moves `done` on.
template <class... Column>
[[gnu::always_inline]] inline void prefetch_up_to(std::size_t& done, std::size_t wanted,
                                                  const Column&... column) {
  wanted = std::min({wanted, column.size()...});
  if (wanted <= done) return;
  (prefetch(column.data() + done, wanted - done), ...);
  done = wanted;
}

}  // namespace biotope::ocean
