#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <initializer_list>
#include <span>

#include "render/shaders.hpp"

namespace biotope {

/// A member of a shape, as the vertex shader's next input. Bytes arrive as 0 to 1.
struct Attribute {
  std::size_t offset;
  GLint count;
  GLenum type;
};

/// Throws `NoOpenGl` if the driver refuses them.
GLuint link_shaders(const ShaderSource& prelude, const ShaderSource& source);
/// Of the bound buffer, in the bound vertex array.
void lay_out_inputs(std::size_t stride, std::initializer_list<Attribute> attributes,
                    bool is_instanced);

/// A pair of shaders that draws one quad for each shape, with the buffer that feeds it.
class Program {
 public:
  /// Throws `NoOpenGl` if the driver refuses the shaders.
  explicit Program(const ShaderSource& source, std::size_t stride = 0,
                   std::initializer_list<Attribute> attributes = {});
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const;
  [[nodiscard]] GLint uniform(const char* name) const;
  /// The program must be in use.
  void draw(std::span<const std::byte> shapes) const;

 private:
  std::size_t stride_;
  GLuint program_;
  GLuint layout_ = 0;
  GLuint buffer_ = 0;
};

}  // namespace biotope
