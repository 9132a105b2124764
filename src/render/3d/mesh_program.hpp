#pragma once

#include "render/3d/meshes.hpp"
#include "render/opengl/shader_program.hpp"

namespace biotope {

/// A pair of the 3D scene's shaders, with the buffers that feed it a mesh.
class MeshProgram : public ShaderProgram {
 public:
  explicit MeshProgram(const ShaderSource& source);
  ~MeshProgram();

  /// The program must be in use.
  void draw(const TriangleMesh& mesh) const;

 private:
  GLuint triangles_ = 0;
};

// shaders_3d.cpp
/// Put before each of the others.
extern const ShaderSource prelude_3d;

extern const ShaderSource shadow_shader;
extern const ShaderSource sky_shader;
extern const ShaderSource ground_shader;
extern const ShaderSource block_shader;
extern const ShaderSource water_shader;
extern const ShaderSource line_3d_shader;

}  // namespace biotope
