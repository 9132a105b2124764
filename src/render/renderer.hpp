#pragma once

#include <memory>

#include "core/scene.hpp"
#include "render/finish.hpp"

namespace biotope {

/// Draws scenes with OpenGL 3.3. One context must be current whenever it is made, used or
/// destroyed.
class Renderer {
 public:
  /// Throws `NoOpenGl` if the context is too old.
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Fills the bound framebuffer, which has the size of the scene's view.
  void draw(const Scene& scene, Finish finish);

 private:
  class Studio;
  std::unique_ptr<Studio> studio_;
};

}  // namespace biotope
