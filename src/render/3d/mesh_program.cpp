#include "render/3d/mesh_program.hpp"

namespace biotope {
namespace {

template <class Item>
void fill(GLenum buffer, const std::vector<Item>& items) {
  glBufferData(buffer, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
               GL_STREAM_DRAW);
}

}  // namespace

MeshProgram::MeshProgram(const ShaderSource& source)
    : ShaderProgram(prelude_3d, source, sizeof(MeshVertex),
                    {{offsetof(MeshVertex, at), 3, GL_FLOAT},
                     {offsetof(MeshVertex, normal), 3, GL_FLOAT},
                     {offsetof(MeshVertex, colour), 4, GL_UNSIGNED_BYTE},
                     {offsetof(MeshVertex, corner), 2, GL_FLOAT}},
                    false) {
  glGenBuffers(1, &triangles_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_);
}

MeshProgram::~MeshProgram() { glDeleteBuffers(1, &triangles_); }

void MeshProgram::draw(const TriangleMesh& mesh) const {
  if (mesh.triangles.empty()) return;
  fill(GL_ARRAY_BUFFER, mesh.vertices);
  fill(GL_ELEMENT_ARRAY_BUFFER, mesh.triangles);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh.triangles.size()), GL_UNSIGNED_INT,
                 nullptr);
}

}  // namespace biotope
