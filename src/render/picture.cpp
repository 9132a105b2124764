#include "render/picture.hpp"

#include <epoxy/gl.h>
#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cmath>

#include "render/headless_context.hpp"
#include "render/renderer.hpp"

namespace biotope {
namespace {

void check_size(int width, int height) {
  if (width >= 1 && height >= 0 && std::max(width, height) <= View::longest_side) return;
  throw InputError(fmt::format("a picture cannot be {} x {} pixels; each side must be 1 to {}.",
                               width, height, View::longest_side));
}

void check_region(const Region& region) {
  constexpr double farthest = 1e6;
  constexpr double smallest = 1;
  const auto spans = [](double from, double to) {
    return std::abs(from) <= farthest && std::abs(to) <= farthest && to - from >= smallest;
  };
  if (spans(region.left, region.right) && spans(region.bottom, region.top)) return;
  throw InputError(fmt::format(
      "a picture cannot show the region from ({}, {}) to ({}, {}); the second corner must lie at "
      "least {} to the right of the first and {} above it, and both within {:.0f} of the origin.",
      region.left, region.bottom, region.right, region.top, smallest, smallest, farthest));
}

/// Directs drawing into a new buffer, which lasts as long as the context.
void bind_canvas(int width, int height) {
  GLint longest = 0;
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longest);
  if (std::max(width, height) > longest) {
    throw InputError(
        fmt::format("a picture of {} x {} pixels is beyond this OpenGL driver, which "
                    "allows {} a side.",
                    width, height, longest));
  }
  GLuint pixels = 0;
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  GLuint canvas = 0;
  glGenFramebuffers(1, &canvas);
  glBindFramebuffer(GL_FRAMEBUFFER, canvas);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw NoOpenGl(fmt::format("OpenGL has no room for {} x {} pixels.", width, height));
  }
}

Picture read_canvas(int width, int height) {
  const std::ptrdiff_t stride = std::ptrdiff_t{3} * width;
  Picture picture{width, height, std::vector<std::uint8_t>(stride * height)};
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, picture.rgb.data());
  if (const GLenum fault = glGetError(); fault != GL_NO_ERROR) {
    throw NoOpenGl(fmt::format("OpenGL failed while drawing, with error {:#x}.", fault));
  }
  const auto row = [&](int y) { return picture.rgb.begin() + stride * y; };
  for (int y = 0; y < height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
  return picture;
}

}  // namespace

Colour Picture::at(int x, int y) const {
  const std::size_t first = 3 * (static_cast<std::size_t>(y) * width + x);
  return {rgb.at(first), rgb.at(first + 1), rgb.at(first + 2), 255};
}

Picture take_picture(const Scene& scene) {
  const HeadlessContext context;
  bind_canvas(scene.view.width, scene.view.height);
  Renderer().draw(scene);
  return read_canvas(scene.view.width, scene.view.height);
}

std::vector<std::byte> encode_png(const Picture& picture) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<std::byte> png(size);
  if (png_image_write_to_memory(&image, png.data(), &size, 0, picture.rgb.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(fmt::format("cannot encode the picture: {}", image.message));
  }
  png.resize(size);
  return png;
}

std::vector<std::byte> render_png(const World& world, int width, int height,
                                  const std::optional<Region>& region) {
  check_size(width, height);
  if (region) check_region(*region);
  return encode_png(take_picture(world.scene({region, width, height})));
}

}  // namespace biotope
