#pragma once

#include "render/finish.hpp"
#include "render/shadow_map.hpp"

namespace biotope {

/// Draws all of a diorama that has depth. Its beads and tags are flat, and left to the caller.
class DioramaRenderer {
 public:
  DioramaRenderer();
  ~DioramaRenderer();
  DioramaRenderer(const DioramaRenderer&) = delete;
  DioramaRenderer& operator=(const DioramaRenderer&) = delete;

  /// Fills the bound framebuffer above the view's footer.
  void draw(const Diorama& diorama, const View& view, Finish finish);

 private:
  struct Tile;
  struct Meshes;

  void make_room(int width, int height, int samples);
  void draw(const Meshes& meshes, const Diorama& diorama, const Lens& lens, const Tile& tile) const;

  ShadowMap shadows_;
  MeshProgram sky_;
  MeshProgram ground_;
  MeshProgram blocks_;
  MeshProgram water_;
  MeshProgram threads_;
  GLuint framebuffer_ = 0;
  GLuint colours_ = 0;
  GLuint depths_ = 0;
  int width_ = 0;
  int height_ = 0;
  int samples_ = 0;
};

}  // namespace biotope
