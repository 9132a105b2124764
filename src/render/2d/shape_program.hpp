#pragma once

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
                        std::initializer_list<VertexAttribute> attributes = {});
  ~ShapeProgram();

  /// The program must be in use.
  void draw(std::span<const std::byte> shapes) const;

 private:
  /// Gives each corner of a quad its own copy of the shape.
  void draw_as_triangles(std::span<const std::byte> shapes) const;

  std::size_t stride_;
  GLuint triangles_ = 0;
};

}  // namespace biotope
