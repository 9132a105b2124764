// All in which OpenGL 3.3 and a browser's WebGL 2 differ, as far as the renderer is concerned.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

namespace biotope::dialect {

#ifdef __EMSCRIPTEN__
inline constexpr const char* shader_heading =
    "#version 300 es\n"
    "precision highp float; precision highp int;"
    "precision highp sampler2D; precision highp sampler2DShadow;"
    "precision highp sampler3D;\n";
/// Many phones cannot interpolate between wider floats.
inline constexpr GLint field_format = GL_R16F;
/// A browser with no graphics card takes ten microseconds over each instance.
inline constexpr bool draws_instances = false;
inline bool is_new_enough() { return true; }
#else
inline constexpr const char* shader_heading = "#version 330 core\n";
inline constexpr GLint field_format = GL_R32F;
inline constexpr bool draws_instances = true;
inline bool is_new_enough() { return epoxy_is_desktop_gl() && epoxy_gl_version() >= 33; }
#endif

}  // namespace biotope::dialect
