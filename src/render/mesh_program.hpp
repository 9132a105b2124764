#pragma once

#include <epoxy/gl.h>

#include "render/meshes.hpp"
#include "render/shaders.hpp"

namespace biotope {

/// A pair of the diorama's shaders, with the buffers that feed it a mesh.
class MeshProgram {
 public:
  /// Throws `NoOpenGl` if the driver refuses the shaders.
  explicit MeshProgram(const ShaderSource& source);
  ~MeshProgram();
  MeshProgram(const MeshProgram&) = delete;
  MeshProgram& operator=(const MeshProgram&) = delete;

  void use() const;
  [[nodiscard]] GLint uniform(const char* name) const;
  /// The program must be in use.
  void draw(const Mesh& mesh) const;

 private:
  GLuint program_;
  GLuint layout_ = 0;
  GLuint vertices_ = 0;
  GLuint triangles_ = 0;
};

}  // namespace biotope
