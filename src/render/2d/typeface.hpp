#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// A line of text as coverage from 0 to 255, row by row from the top.
struct TextBitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

class Typeface {
 public:
  /// Where Debian, Fedora and Arch keep DejaVu Sans.
  static std::vector<std::string> usual_files();

  /// The first of `files` that is a TrueType font, or else a plain built-in face for ASCII.
  explicit Typeface(const std::vector<std::string>& files = usual_files());
  ~Typeface();

  /// Sets UTF-8 text in a line `pixels` high. Only the first 200 characters are set.
  [[nodiscard]] TextBitmap rasterise(std::string_view text, double pixels) const;

 private:
  struct Font;
  std::unique_ptr<Font> font_;
};

}  // namespace biotope
