#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

namespace biotope {

/// sRGB, not premultiplied.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  /// An opaque colour from 0xRRGGBB.
  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
  }
  /// The reverse.
  [[nodiscard]] constexpr std::uint32_t rgb() const { return red << 16 | green << 8 | blue; }
  /// As in "#40a0ff".
  [[nodiscard]] std::string css() const;
  /// The same colour with its alpha multiplied by `share`.
  [[nodiscard]] Colour faded(double share) const;
  /// `share` of the way from this colour to `other`.
  [[nodiscard]] Colour towards(Colour other, double share) const;
  bool operator==(const Colour&) const = default;
};

/// Between evenly spaced colours, from 0 to 1.
Colour along(std::initializer_list<Colour> stops, double share);

}  // namespace biotope
