#pragma once

#include "render/mesh_program.hpp"

namespace biotope {

/// How high the topmost block is over each place: finely around the focus, and coarsely elsewhere.
class ShadowMap {
 public:
  ShadowMap();
  ~ShadowMap();
  ShadowMap(const ShadowMap&) = delete;
  ShadowMap& operator=(const ShadowMap&) = delete;

  /// Leaves its own framebuffer and texture bound. The depth test must be on.
  void cast(const Diorama& diorama, const Lens& lens);
  /// Sets the uniforms of `sunshine` in the program that is in use.
  void lend_to(const MeshProgram& program) const;

 private:
  void resize(int side);
  void survey(const Diorama& diorama, const Lens& lens);

  MeshProgram program_;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
  int side_ = 0;  ///< Of each of the two maps.
  Patch near_;
  Patch whole_;
  float floor_ = 0;
  float ceiling_ = 0;
};

}  // namespace biotope
