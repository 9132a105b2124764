#pragma once

#include <cstdint>
#include <vector>

#include "core/scenario.hpp"
#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {

/// A PNG drawing of rock: what is dark and opaque.
class RockMap {
 public:
  static constexpr std::uint32_t longest_side = 16384;
  static constexpr std::uint64_t most_pixels = std::uint64_t{8192} * 8192;

  /// Throws `InputError` for a file that is no PNG, is damaged, or is too large.
  explicit RockMap(const Attachment& png);

  /// Adds the drawing, stretched over the whole sheet, to the rock that is there.
  void add_to(Sheet& sheet) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> solidity_;  ///< Row by row from the top; rock from 128 up.
};

}  // namespace biotope::ocean
