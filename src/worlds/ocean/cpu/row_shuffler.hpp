#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "core/platform/workers.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Puts the rows of a sea in a new order.
class RowShuffler {
 public:
  /// Row n takes what row `order[n]` held. Only bubbles lie from `first_bubble` on.
  void shuffle(Sea& sea, std::span<const u32> order, u32 first_bubble, const Workers& workers);

 private:
  /// Every column has values of four bytes.
  struct Move {
    const std::byte* from;
    std::byte* to;
    bool has_bubbles;  ///< Otherwise they all hold `initial`.
    u32 initial;
  };
  /// Memory to move columns into. Each leaves its own here in exchange.
  template <class T>
  struct Spares {
    std::vector<Array<T>> arrays;
    std::size_t used = 0;
  };

  template <class T>
  void add(Array<T>& column, bool has_bubbles, T initial);
  void run(std::span<const u32> order, u32 first_bubble, const Workers& workers);

  std::vector<Move> moves_;
  std::tuple<Spares<float>, Spares<i32>, Spares<u32>> spares_;
};

/// How many parts to share some rows out in.
u32 parts_for(u32 rows, const Workers& workers);
inline u32 part_start(u32 rows, std::size_t part, u32 parts) {
  return static_cast<u32>(u64{rows} * part / parts);
}

}  // namespace biotope::ocean
