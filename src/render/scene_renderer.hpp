#pragma once

#include <memory>

#include "core/scene/scene.hpp"

namespace biotope {

/// A quick picture of a 3D scene has jagged edges, and takes a software driver half the time.
enum class RenderQuality { fine, quick };

/// Draws scenes with OpenGL 3.3 or WebGL 2. One context must be current whenever it is made, used
/// or destroyed.
class SceneRenderer {
 public:
  /// Throws `NoOpenGl` if the context is too old.
  SceneRenderer();
  ~SceneRenderer();

  /// Fills the bound framebuffer, which has the size of the scene's view.
  void draw(const Scene& scene, RenderQuality quality);

 private:
  class Resources;
  std::unique_ptr<Resources> resources_;
};

}  // namespace biotope
