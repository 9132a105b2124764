#pragma once

#include "render/opengl/headless_context.hpp"
#include "render/picture.hpp"
#include "render/scene_renderer.hpp"

namespace biotope {

/// Renders any number of pictures with no display, through one OpenGL context. A thread can use one
/// of these at a time. Everything here may throw `NoOpenGl`.
class OffscreenRenderer {
 public:
  OffscreenRenderer();

  /// Makes room for pictures of this size. Throws `InputError` for one beyond the driver.
  void prepare(int width, int height);
  Picture render(const Scene& scene, RenderQuality quality = RenderQuality::fine);
  /// Into pixels that read 0xAARRGGBB, as windows have them, row by row from the top.
  void render(const Scene& scene, std::uint32_t* pixels, RenderQuality quality);

 private:
  void render(const Scene& scene, RenderQuality quality, unsigned format, std::size_t pixel_size,
              std::uint8_t* bytes);

  HeadlessContext context_;
  SceneRenderer renderer_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace biotope
