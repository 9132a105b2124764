#include "render/mesh_program.hpp"

#include "render/diorama_shaders.hpp"
#include "render/program.hpp"

namespace biotope {
namespace {

template <class Item>
void fill(GLenum buffer, const std::vector<Item>& items) {
  glBufferData(buffer, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
               GL_STREAM_DRAW);
}

}  // namespace

MeshProgram::MeshProgram(const ShaderSource& source)
    : program_(link_shaders(diorama_prelude, source)) {
  glGenVertexArrays(1, &layout_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &triangles_);
  use();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_);
  lay_out_inputs(sizeof(Vertex),
                 {{offsetof(Vertex, at), 3, GL_FLOAT},
                  {offsetof(Vertex, normal), 3, GL_FLOAT},
                  {offsetof(Vertex, colour), 4, GL_UNSIGNED_BYTE},
                  {offsetof(Vertex, corner), 2, GL_FLOAT}},
                 false);
}

MeshProgram::~MeshProgram() {
  glDeleteBuffers(1, &triangles_);
  glDeleteBuffers(1, &vertices_);
  glDeleteVertexArrays(1, &layout_);
  glDeleteProgram(program_);
}

void MeshProgram::use() const {
  glUseProgram(program_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
}

GLint MeshProgram::uniform(const char* name) const { return glGetUniformLocation(program_, name); }

void MeshProgram::draw(const Mesh& mesh) const {
  if (mesh.triangles.empty()) return;
  fill(GL_ARRAY_BUFFER, mesh.vertices);
  fill(GL_ELEMENT_ARRAY_BUFFER, mesh.triangles);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh.triangles.size()), GL_UNSIGNED_INT,
                 nullptr);
}

}  // namespace biotope
