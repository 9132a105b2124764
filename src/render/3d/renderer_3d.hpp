#pragma once

#include "render/3d/shadow_map.hpp"
#include "render/3d/skylight_grid.hpp"
#include "render/scene_renderer.hpp"

namespace biotope {

/// Draws all of a 3D scene that has depth. Its markers and labels are flat, and left to the caller.
class Renderer3d {
 public:
  Renderer3d();
  ~Renderer3d();

  /// Fills the bound framebuffer above the view's footer.
  void draw(const Scene3d& scene_3d, const View& view, RenderQuality quality);

 private:
  struct Tile;
  struct Meshes;

  void resize_buffers(int width, int height, int samples);
  void draw(const Meshes& meshes, const Scene3d& scene_3d, const PerspectiveCamera& camera,
            const Tile& tile) const;

  ShadowMap shadows_;
  SkylightGrid skylight_;
  MeshProgram sky_;
  MeshProgram ground_;
  MeshProgram blocks_;
  MeshProgram water_;
  MeshProgram lines_;
  GLuint framebuffer_ = 0;
  GLuint colours_ = 0;
  GLuint depths_ = 0;
  int width_ = 0;
  int height_ = 0;
  int samples_ = 0;
};

}  // namespace biotope
