#pragma once

#include "render/shaders.hpp"

namespace biotope {

/// Put before each of the others.
extern const ShaderSource diorama_prelude;

extern const ShaderSource shadow_shader;
extern const ShaderSource sky_shader;
extern const ShaderSource ground_shader;
extern const ShaderSource block_shader;
extern const ShaderSource water_shader;
extern const ShaderSource thread_shader;

}  // namespace biotope
