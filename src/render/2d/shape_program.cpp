#include "render/2d/shape_program.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

namespace biotope {
namespace {

/// So that the driver's memory does not grow with the world.
constexpr std::size_t shapes_in_a_batch = dialect::draws_instances ? 65'536 : 16'000;
constexpr std::size_t corners_of_a_quad = 4;

}  // namespace

ShapeProgram::ShapeProgram(const ShaderSource& source, std::size_t stride,
                           std::initializer_list<VertexAttribute> attributes)
    : ShaderProgram({vertex_prelude, fragment_prelude}, source, stride, attributes,
                    dialect::draws_instances),
      stride_(stride) {
  if (dialect::draws_instances || stride == 0) return;
  std::vector<std::uint16_t> corners;
  for (std::size_t quad = 0; quad < shapes_in_a_batch; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3})
      corners.push_back(corners_of_a_quad * quad + corner);
  }
  glGenBuffers(1, &triangles_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(corners))),
               corners.data(), GL_STATIC_DRAW);
}

ShapeProgram::~ShapeProgram() { glDeleteBuffers(1, &triangles_); }

void ShapeProgram::draw(std::span<const std::byte> shapes) const {
  while (!shapes.empty()) {
    const std::span batch = shapes.first(std::min(shapes.size(), stride_ * shapes_in_a_batch));
    shapes = shapes.subspan(batch.size());
    if (!dialect::draws_instances) {
      draw_as_triangles(batch);
      continue;
    }
    glBufferData(GL_ARRAY_BUFFER, std::ssize(batch), batch.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.size() / stride_));
  }
}

void ShapeProgram::draw_as_triangles(std::span<const std::byte> shapes) const {
  const std::size_t count = shapes.size() / stride_;
  std::vector<std::byte> vertices(corners_of_a_quad * shapes.size());
  for (std::size_t corner = 0; corner < corners_of_a_quad * count; ++corner)
    std::memcpy(&vertices[corner * stride_], &shapes[corner / corners_of_a_quad * stride_],
                stride_);
  glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT, nullptr);
}

}  // namespace biotope
