#include "web/engine/browser/canvas.hpp"

#include <emscripten.h>

#include "render/opengl/dialect.hpp"

// clang-format off
EM_JS(bool, browser_has_context, (), { return !!GLctx && !GLctx.isContextLost(); });

EM_JS(bool, browser_make_context, (), {
  const context = Module.host.newContext();
  return !!context && GL.makeContextCurrent(GL.registerContext(context, {majorVersion: 2}));
});

EM_JS(void, browser_resize, (int width, int height), { Module.host.resize(width, height); });
// clang-format on

namespace biotope::web {

void WorkerCanvas::draw(const Scene& scene, RenderQuality quality) {
  // A phone may take the context away whenever the page is out of sight.
  if (!renderer_ || !browser_has_context()) {
    renderer_.reset();
    if (!browser_make_context())
      throw NoOpenGl("this browser cannot draw the world, since it offers no WebGL 2.");
    renderer_.emplace();
  }
  browser_resize(scene.view.width, scene.view.height);
  renderer_->draw(scene, quality);
}

Picture WorkerCanvas::picture_of(const Scene& scene) {
  draw(scene);
  Picture picture{scene.view.width, scene.view.height, {}};
  const std::size_t row = std::size_t{4} * picture.width;
  std::vector<std::uint8_t> rgba(row * picture.height);
  glReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
  for (std::size_t end = rgba.size(); end > 0; end -= row) {
    for (std::size_t at = end - row; at < end; at += 4)
      picture.rgb.insert(picture.rgb.end(), &rgba[at], &rgba[at + 3]);
  }
  return picture;
}

}  // namespace biotope::web
