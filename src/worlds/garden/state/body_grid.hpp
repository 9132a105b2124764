#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// Finds bodies by where they stand. It is valid until a body comes, goes or moves.
class BodyGrid {
 public:
  explicit BodyGrid(const GardenState& state);

  /// Takes note that the body with this number has grown.
  void update(std::size_t number);
  /// Calls `test` once for each body that meets the bounds, until it gives true.
  template <class Test>
  [[nodiscard]] bool any_of(const Bounds& bounds, Test test) const {
    const Span wanted = span_of(bounds);
    for (int row = wanted.first_row; row <= wanted.last_row; ++row) {
      for (int column = wanted.first_column; column <= wanted.last_column; ++column) {
        for (std::uint32_t at = firsts_[row * side_ + column]; at != end; at = entries_[at].next) {
          const std::uint32_t number = entries_[at].body;
          const Span& span = spans_[number];
          // A body may lie in many squares, and counts in the first that is looked at.
          if (row != std::max(span.first_row, wanted.first_row) ||
              column != std::max(span.first_column, wanted.first_column)) {
            continue;
          }
          if (bodies_[number].bounds.meets(bounds) && test(bodies_[number])) return true;
        }
      }
    }
    return false;
  }

 private:
  static constexpr std::uint32_t end = UINT32_MAX;
  struct Span {
    int first_column = 1 << 30;
    int last_column = -1;
    int first_row = 1 << 30;
    int last_row = -1;
  };
  struct Entry {
    std::uint32_t body;
    std::uint32_t next;
  };
  [[nodiscard]] Span span_of(const Bounds& bounds) const;

  const std::vector<GardenBody>& bodies_;
  int side_;
  double squares_in_a_metre_;
  std::vector<std::uint32_t> firsts_;  ///< Each square's list, in `entries_`.
  std::vector<Entry> entries_;
  std::vector<Span> spans_;  ///< The squares that list each body.
};

}  // namespace biotope::garden
