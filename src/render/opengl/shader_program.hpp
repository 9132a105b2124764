#pragma once

#include <cstddef>
#include <initializer_list>

#include "render/opengl/dialect.hpp"

namespace biotope {

struct ShaderSource {
  const char* vertex;
  const char* fragment;
};

/// A member of a shape, as the vertex shader's next input. Bytes arrive as 0 to 1.
struct VertexAttribute {
  std::size_t offset;
  GLint count;
  GLenum type;
};

/// A pair of shaders, with the buffer that feeds it.
class ShaderProgram {
 public:
  /// Throws `NoOpenGl` if the driver refuses the shaders. It is left in use.
  ShaderProgram(const ShaderSource& prelude, const ShaderSource& source, std::size_t stride,
                std::initializer_list<VertexAttribute> attributes, bool is_instanced);
  ~ShaderProgram();
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;

  void use() const;
  [[nodiscard]] GLint uniform(const char* name) const;

 private:
  GLuint program_;
  GLuint layout_ = 0;
  GLuint buffer_ = 0;
};

}  // namespace biotope
