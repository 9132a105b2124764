#pragma once

#include <algorithm>
#include <span>

#include "render/opengl/shader_program.hpp"

namespace biotope {

// shape_shaders.cpp
/// Put before every shader of its stage.
extern const char* const vertex_prelude;
extern const char* const fragment_prelude;

extern const ShaderSource disc_shader;
extern const ShaderSource line_shader;
extern const ShaderSource box_shader;
extern const ShaderSource field_shader;
extern const ShaderSource stone_shader;
extern const ShaderSource text_shader;

/// A pair of the flat shapes' shaders, which draws one quad for each shape.
class ShapeProgram : public ShaderProgram {
 public:
  explicit ShapeProgram(const ShaderSource& source, std::size_t stride = 0,
                        std::initializer_list<VertexAttribute> attributes = {})
      : ShaderProgram({vertex_prelude, fragment_prelude}, source, stride, attributes, true),
        stride_(stride) {}

  /// The program must be in use.
  void draw(std::span<const std::byte> shapes) const {
    // In batches, so that the driver's memory does not grow with the world.
    const std::size_t batch = stride_ << 16;
    while (!shapes.empty()) {
      const std::size_t size = std::min(shapes.size(), batch);
      glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(size), shapes.data(), GL_STREAM_DRAW);
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(size / stride_));
      shapes = shapes.subspan(size);
    }
  }

 private:
  std::size_t stride_;
};

}  // namespace biotope
