#include "render/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/no_open_gl.hpp"

namespace biotope {
namespace {

constexpr GLsizei longest_log = 2000;

std::string attach(GLuint program, GLenum stage, const char* prelude, const char* body) {
  const GLuint shader = glCreateShader(stage);
  const std::array<const char*, 2> parts = {prelude, body};
  glShaderSource(shader, parts.size(), parts.data(), nullptr);
  glCompileShader(shader);
  std::array<char, longest_log> log{};
  glGetShaderInfoLog(shader, longest_log, nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

}  // namespace

GLuint link_shaders(const ShaderSource& prelude, const ShaderSource& source) {
  const GLuint program = glCreateProgram();
  std::string complaints = attach(program, GL_VERTEX_SHADER, prelude.vertex, source.vertex);
  complaints += attach(program, GL_FRAGMENT_SHADER, prelude.fragment, source.fragment);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;

  std::array<char, longest_log> log{};
  glGetProgramInfoLog(program, longest_log, nullptr, log.data());
  glDeleteProgram(program);
  throw NoOpenGl(fmt::format("the OpenGL driver refused a shader: {}{}", complaints, log.data()));
}

void lay_out_inputs(std::size_t stride, std::initializer_list<Attribute> attributes,
                    bool is_instanced) {
  for (GLuint input = 0; const Attribute& attribute : attributes) {
    // OpenGL takes the offset as a pointer.
    const auto* offset = reinterpret_cast<const void*>(attribute.offset);
    glVertexAttribPointer(input, attribute.count, attribute.type, GL_TRUE,
                          static_cast<GLsizei>(stride), offset);
    glVertexAttribDivisor(input, is_instanced ? 1 : 0);
    glEnableVertexAttribArray(input++);
  }
}

Program::Program(const ShaderSource& source, std::size_t stride,
                 std::initializer_list<Attribute> attributes)
    : stride_(stride), program_(link_shaders({vertex_prelude, fragment_prelude}, source)) {
  glGenVertexArrays(1, &layout_);
  glBindVertexArray(layout_);
  glGenBuffers(1, &buffer_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  lay_out_inputs(stride, attributes, true);
}

Program::~Program() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &layout_);
  glDeleteProgram(program_);
}

void Program::use() const {
  glUseProgram(program_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

GLint Program::uniform(const char* name) const { return glGetUniformLocation(program_, name); }

void Program::draw(std::span<const std::byte> shapes) const {
  // In batches, so that the driver's memory does not grow with the world.
  const std::size_t batch = stride_ << 16;
  while (!shapes.empty()) {
    const std::size_t size = std::min(shapes.size(), batch);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(size), shapes.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(size / stride_));
    shapes = shapes.subspan(size);
  }
}

}  // namespace biotope
