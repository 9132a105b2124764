#include "render/2d/typeface.hpp"

#include <stb_easy_font.h>
#include <stb_truetype.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <iterator>

namespace biotope {
namespace {

constexpr std::size_t longest_text = 200;

/// A byte that is not part of a UTF-8 character becomes a question mark.
std::vector<int> characters(std::string_view text) {
  std::vector<int> found;
  for (std::size_t at = 0; at < text.size() && found.size() < longest_text;) {
    const auto lead = static_cast<std::uint8_t>(text[at++]);
    const int length = std::countl_one(lead);
    int code = lead & (0x7F >> length);
    int read = 1;
    for (; read < length && length <= 4 && at < text.size() && (text[at] & 0xC0) == 0x80; ++read) {
      code = code << 6 | (text[at++] & 0x3F);
    }
    found.push_back(length == 0 || (length > 1 && read == length) ? code : '?');
  }
  return found;
}

TextBitmap blank(double width, double height) {
  const int columns = static_cast<int>(std::ceil(width)) + 1;
  const int rows = static_cast<int>(std::ceil(height)) + 1;
  return {columns, rows, std::vector<std::uint8_t>(static_cast<std::size_t>(columns) * rows)};
}

void add_coverage(TextBitmap& line, int x, int y, int amount) {
  if (x < 0 || y < 0 || x >= line.width || y >= line.height) return;
  std::uint8_t& coverage = line.coverage[static_cast<std::size_t>(y) * line.width + x];
  coverage = static_cast<std::uint8_t>(std::min(coverage + amount, 255));
}

TextBitmap rasterise_without_font(const std::vector<int>& text, double pixels) {
  std::string ascii;
  for (const int code : text) ascii += code >= ' ' && code <= '~' ? static_cast<char>(code) : '?';
  struct Corner {
    float x, y, z;
    std::uint32_t colour;
  };
  std::vector<Corner> corners(64 * (ascii.size() + 1));
  const auto strokes = static_cast<std::size_t>(
      stb_easy_font_print(0, 2, ascii.data(), nullptr, corners.data(),
                          static_cast<int>(corners.size() * sizeof(Corner))));

  const double scale = std::max(1.0, std::round(pixels / 12));
  const auto scaled = [&](float place) { return static_cast<int>(place * scale); };
  TextBitmap line = blank(stb_easy_font_width(ascii.data()) * scale, 12 * scale);
  for (std::size_t stroke = 0; stroke < strokes; ++stroke) {
    const Corner& low = corners[4 * stroke];
    const Corner& high = corners[4 * stroke + 2];
    for (int y = scaled(low.y); y < scaled(high.y); ++y) {
      for (int x = scaled(low.x); x < scaled(high.x); ++x) add_coverage(line, x, y, 255);
    }
  }
  return line;
}

}  // namespace

struct Typeface::Font {
  std::vector<unsigned char> bytes;
  stbtt_fontinfo info{};

  [[nodiscard]] TextBitmap rasterise(const std::vector<int>& text, double pixels) const {
    const float scale = stbtt_ScaleForPixelHeight(&info, static_cast<float>(pixels));
    std::vector<float> pens = {1};
    for (std::size_t i = 0; i < text.size(); ++i) {
      int advance = 0;
      stbtt_GetCodepointHMetrics(&info, text[i], &advance, nullptr);
      if (i + 1 < text.size())
        advance += stbtt_GetCodepointKernAdvance(&info, text[i], text[i + 1]);
      pens.push_back(pens.back() + scale * static_cast<float>(advance));
    }
    int ascent = 0;
    stbtt_GetFontVMetrics(&info, &ascent, nullptr, nullptr);
    const auto baseline = static_cast<int>(std::ceil(scale * static_cast<float>(ascent)));
    TextBitmap line = blank(pens.back(), pixels);
    for (std::size_t i = 0; i < text.size(); ++i) print(line, text[i], scale, pens[i], baseline);
    return line;
  }

  void print(TextBitmap& line, int code, float scale, float pen, int baseline) const {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* glyph = stbtt_GetCodepointBitmapSubpixel(
        &info, scale, scale, pen - std::floor(pen), 0, code, &width, &height, &left, &top);
    if (glyph == nullptr) return;
    for (int i = 0; i < width * height; ++i) {
      add_coverage(line, static_cast<int>(pen) + left + i % width, baseline + top + i / width,
                   glyph[i]);
    }
    stbtt_FreeBitmap(glyph, nullptr);
  }
};

std::vector<std::string> Typeface::usual_files() {
  return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
          "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
          "/usr/share/fonts/TTF/DejaVuSans.ttf"};
}

Typeface::Typeface(const std::vector<std::string>& files) {
  for (const std::string& path : files) {
    std::ifstream file(path, std::ios::binary);
    auto font = std::make_unique<Font>();
    font->bytes.assign(std::istreambuf_iterator<char>(file), {});
    const unsigned char* bytes = font->bytes.data();
    if (font->bytes.size() < 1024 || stbtt_GetFontOffsetForIndex(bytes, 0) != 0) continue;
    if (stbtt_InitFont(&font->info, bytes, 0) == 0) continue;
    font_ = std::move(font);
    return;
  }
}

Typeface::~Typeface() = default;

TextBitmap Typeface::rasterise(std::string_view text, double pixels) const {
  pixels = std::clamp(pixels, 1.0, 256.0);
  return font_ ? font_->rasterise(characters(text), pixels)
               : rasterise_without_font(characters(text), pixels);
}

}  // namespace biotope
