#include "core/scenario/png_mask.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstring>
#include <new>
#include <string>

namespace biotope {
namespace {

/// Reads RGBA rows as they are stored. libpng's simpler interface corrects gamma through `pow`,
/// which would make a world depend on the machine, and it takes 16-bit samples for linear light.
class PngReader {
 public:
  PngReader(const Attachment& file, std::string_view key)
      : origin_{file.origin},
        key_(key),
        unread_(file.bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!unread_.starts_with("\x89PNG")) {
      throw InputError(origin_,
                       fmt::format("{} must be a PNG picture, and this file is not one.", key_));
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
      throw InputError(origin_, fmt::format("{} is a damaged PNG ({}).", key_, fault_));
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
  std::string_view key_;
  std::string_view unread_;
  std::string fault_;
  png_structp png_;
  png_infop info_;
};

/// The pixels that one pass over the file holds.
struct PngPass {
  int left = 0;
  int top = 0;
  int across = 1;
  int down = 1;
};

std::vector<PngPass> png_passes(bool interlaced) {
  if (!interlaced) return {PngPass{}};
  return {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
          {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
}

std::uint8_t ink_of(const std::uint8_t* rgba) {
  const int brightness = (54 * rgba[0] + 183 * rgba[1] + 19 * rgba[2]) / 256;
  return static_cast<std::uint8_t>(std::min<int>(255 - brightness, rgba[3]));
}

}  // namespace

PngMask read_png_mask(const Attachment& file, std::string_view key) {
  PngReader reader(file, key);
  reader.read_header();
  if (std::max(reader.width(), reader.height()) > PngMask::longest_side ||
      std::uint64_t{reader.width()} * reader.height() > PngMask::most_pixels) {
    throw InputError({file.origin},
                     fmt::format("{} is {} x {} pixels; at most {} a side and {} in all are "
                                 "allowed. A smaller picture is stretched to fit.",
                                 key, reader.width(), reader.height(), PngMask::longest_side,
                                 PngMask::most_pixels));
  }
  PngMask mask{static_cast<int>(reader.width()), static_cast<int>(reader.height()), {}};
  mask.ink.resize(static_cast<std::size_t>(mask.width) * mask.height);

  reader.start_rows();
  std::vector<std::uint8_t> rgba(std::size_t{4} * mask.width);
  for (const PngPass& pass : png_passes(reader.interlaced())) {
    for (int y = pass.top; y < mask.height && pass.left < mask.width; y += pass.down) {
      reader.read_row(rgba.data());
      const std::uint8_t* pixel = rgba.data();
      for (int x = pass.left; x < mask.width; x += pass.across, pixel += 4) {
        mask.ink[static_cast<std::size_t>(y) * mask.width + x] = ink_of(pixel);
      }
    }
  }
  reader.finish();
  return mask;
}

}  // namespace biotope
