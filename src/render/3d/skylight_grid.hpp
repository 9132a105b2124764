#pragma once

#include "render/3d/mesh_program.hpp"

namespace biotope {

/// How much of the sky is seen from each place around the focus. Light sinks through a coarse grid,
/// spreading as it goes, and blocks take their share. That darkens the ground where a body meets
/// it, and the depths of a crown, at a cost that does not grow with the picture.
class SkylightGrid {
 public:
  SkylightGrid();
  ~SkylightGrid();

  /// Leaves its texture bound to the second unit.
  void fill(const Scene3d& scene_3d, const PerspectiveCamera& camera);
  /// Sets the uniforms of `open_sky` in the program that is in use.
  void set_uniforms(const MeshProgram& program) const;

 private:
  void fit_to(const Scene3d& scene_3d, const PerspectiveCamera& camera);
  /// Adds the share of each cell's sky that the block hides.
  void add_cover(const Block& block, std::vector<float>& cover) const;

  GLuint texture_ = 0;
  Point3f corner_;  ///< The lowest in x, y and z.
  float cell_width_ = 1;
  float cell_height_ = 1;
  int layers_ = 1;
};

}  // namespace biotope
