#include "ocean/rock/rock_map.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <csetjmp>
#include <cstring>
#include <new>
#include <string>
#include <string_view>

namespace biotope::ocean {
namespace {

/// Reads RGBA rows as they are stored. libpng's simpler interface corrects gamma through `pow`,
/// which would make the rock depend on the machine.
class PngReader {
 public:
  explicit PngReader(const Attachment& file)
      : origin_{file.origin},
        unread_(file.bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!unread_.starts_with("\x89PNG")) {
      throw InputError(origin_, "rock.map must be a PNG picture, and this file is not one.");
    }
    guarded([this] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
  }

  void start_rows() {
    guarded([this] {
      png_set_expand(png_);
      png_set_strip_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
  }
  void read_row(std::uint8_t* rgba) {
    guarded([&] { png_read_row(png_, rgba, nullptr); });
  }
  void finish() {
    guarded([this] { png_read_end(png_, nullptr); });
  }

  [[nodiscard]] std::uint32_t width() const { return png_get_image_width(png_, info_); }
  [[nodiscard]] std::uint32_t height() const { return png_get_image_height(png_, info_); }
  [[nodiscard]] bool interlaced() const {
    return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
  }

 private:
  /// libpng reports a fault by `longjmp`, so `calls` must hold nothing with a destructor.
  template <class Calls>
  void guarded(const Calls& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw InputError(origin_, fmt::format("rock.map is a damaged PNG ({}).", fault_));
    }
    calls();
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->fault_ = message;
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void on_read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "the file ends too soon");
    std::memcpy(into, unread.data(), count);
    unread.remove_prefix(count);
  }

  Origin origin_;
  std::string_view unread_;
  std::string fault_;
  png_structp png_;
  png_infop info_;
};

/// The pixels that one pass over the file holds.
struct Pass {
  int left = 0;
  int top = 0;
  int across = 1;
  int down = 1;
};

std::vector<Pass> passes(bool interlaced) {
  if (!interlaced) return {Pass{}};
  return {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
          {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
}

std::uint8_t solidity(const std::uint8_t* rgba) {
  const int brightness = (54 * rgba[0] + 183 * rgba[1] + 19 * rgba[2]) / 256;
  return static_cast<std::uint8_t>(std::min<int>(255 - brightness, rgba[3]));
}

/// A tent filter along one axis, wide enough to smooth away both pixels and samples.
struct Tent {
  Tent(double centre, double pixels_per_sample) {
    const double radius = std::max(1.0, 1.5 * pixels_per_sample);
    first = static_cast<int>(std::floor(centre - radius)) + 1;
    double total = 0;
    for (int pixel = first; pixel < centre + radius; ++pixel) {
      weights.push_back(1 - std::abs(pixel - centre) / radius);
      total += weights.back();
    }
    for (double& weight : weights) weight /= total;
  }

  int first;
  std::vector<double> weights;
};

}  // namespace

RockMap::RockMap(const Attachment& png) {
  PngReader reader(png);
  reader.read_header();
  if (std::max(reader.width(), reader.height()) > longest_side ||
      std::uint64_t{reader.width()} * reader.height() > most_pixels) {
    throw InputError({png.origin},
                     fmt::format("rock.map is {} x {} pixels; at most {} a side and {} in all are "
                                 "allowed. A smaller map is stretched to fit the sea.",
                                 reader.width(), reader.height(), longest_side, most_pixels));
  }
  width_ = static_cast<int>(reader.width());
  height_ = static_cast<int>(reader.height());
  solidity_.resize(static_cast<std::size_t>(width_) * height_);

  reader.start_rows();
  std::vector<std::uint8_t> rgba(std::size_t{4} * width_);
  for (const Pass& pass : passes(reader.interlaced())) {
    for (int y = pass.top; y < height_ && pass.left < width_; y += pass.down) {
      reader.read_row(rgba.data());
      const std::uint8_t* pixel = rgba.data();
      for (int x = pass.left; x < width_; x += pass.across, pixel += 4) {
        solidity_[static_cast<std::size_t>(y) * width_ + x] = solidity(pixel);
      }
    }
  }
  reader.finish();
}

void RockMap::add_to(Sheet& sheet) const {
  const double across = static_cast<double>(width_) / sheet.columns;
  const double down = static_cast<double>(height_) / (sheet.rows - 1);
  std::vector<Tent> tents;
  tents.reserve(sheet.columns);
  for (int column = 0; column < sheet.columns; ++column) {
    tents.emplace_back(column * across - 0.5, across);
  }

  std::vector<double> line(width_);
  for (int row = 0; row < sheet.rows; ++row) {
    const Tent upright(height_ - 0.5 - row * down, down);
    std::ranges::fill(line, 0.0);
    for (int y = upright.first; const double weight : upright.weights) {
      const std::size_t start = static_cast<std::size_t>(std::clamp(y++, 0, height_ - 1)) * width_;
      for (int x = 0; x < width_; ++x) line[x] += weight * solidity_[start + x];
    }
    for (int column = 0; column < sheet.columns; ++column) {
      double solid = 0;
      for (int x = tents[column].first; const double weight : tents[column].weights) {
        solid += weight * line[wrapped(x++, width_)];
      }
      // Scaled so that, across a sharp edge, the level is close to the distance.
      const auto level = static_cast<float>((127.5 - solid) * (3.0 / 255));
      sheet.at(column, row) = std::min(sheet.at(column, row), level);
    }
  }
}

}  // namespace biotope::ocean
