#pragma once

#include "render/headless_context.hpp"
#include "render/picture.hpp"
#include "render/renderer.hpp"

namespace biotope {

/// Takes any number of pictures with no display, through one OpenGL context. A thread can use one
/// camera at a time. Everything here may throw `NoOpenGl`.
class Camera {
 public:
  Camera();

  /// Makes room for pictures of this size. Throws `InputError` for one beyond the driver.
  void prepare(int width, int height);
  Picture take(const Scene& scene, Finish finish = Finish::fine);
  /// Into pixels that read 0xAARRGGBB, as windows have them, row by row from the top.
  void take(const Scene& scene, std::uint32_t* pixels, Finish finish);

 private:
  void take(const Scene& scene, Finish finish, unsigned format, std::size_t pixel_size,
            std::uint8_t* bytes);

  HeadlessContext context_;
  Renderer renderer_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace biotope
