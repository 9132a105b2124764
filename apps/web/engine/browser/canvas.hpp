#pragma once

#include <optional>

#include "render/picture.hpp"
#include "render/scene_renderer.hpp"

namespace biotope::web {

/// Draws on the worker's own canvas, from which the worker takes each picture.
class WorkerCanvas {
 public:
  /// Throws `NoOpenGl` if the browser has no WebGL 2.
  void draw(const Scene& scene, RenderQuality quality = RenderQuality::fine);
  Picture picture_of(const Scene& scene);

 private:
  std::optional<SceneRenderer> renderer_;
};

}  // namespace biotope::web
