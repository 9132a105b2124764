#pragma once

namespace biotope {

struct ShaderSource {
  const char* vertex;
  const char* fragment;
};

/// Put before every shader of its stage.
extern const char* const vertex_prelude;
extern const char* const fragment_prelude;

extern const ShaderSource disc_shader;
extern const ShaderSource line_shader;
extern const ShaderSource box_shader;
extern const ShaderSource field_shader;
extern const ShaderSource stone_shader;
extern const ShaderSource text_shader;

}  // namespace biotope
