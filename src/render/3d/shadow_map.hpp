#pragma once

#include "render/3d/mesh_program.hpp"

namespace biotope {

/// How high the topmost block is along each ray of the sun: finely around the focus, and coarsely
/// elsewhere.
class ShadowMap {
 public:
  ShadowMap();
  ~ShadowMap();

  /// Leaves its own framebuffer and texture bound. The depth test must be on.
  void cast(const Scene3d& scene_3d, const PerspectiveCamera& camera);
  /// Sets the uniforms of `sunshine` in the program that is in use.
  void set_uniforms(const MeshProgram& program) const;

 private:
  void resize(int side);
  void fit_to(const Scene3d& scene_3d, const PerspectiveCamera& camera);

  MeshProgram program_;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
  int side_ = 0;  ///< Of each of the two maps.
  SunSlant slant_;
  ShadowArea near_;
  ShadowArea whole_;
  float floor_ = 0;
  float ceiling_ = 0;
};

}  // namespace biotope
