#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/scenario/scenario.hpp"

namespace biotope {

/// A shape that a user has drawn in a PNG picture: what is dark and opaque.
struct PngMask {
  static constexpr std::uint32_t longest_side = 16384;
  static constexpr std::uint64_t most_pixels = std::uint64_t{8192} * 8192;
  /// A pixel with this much ink or more is part of the shape.
  static constexpr std::uint8_t least_ink = 128;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> ink;  ///< Row by row from the top. White or clear is 0.
};

/// Reads a PNG of any depth and colour type. Throws `InputError` for a file that is no PNG, is
/// damaged or is too large, and calls the file by the scenario's `key` there.
PngMask read_png_mask(const Attachment& file, std::string_view key);

}  // namespace biotope
