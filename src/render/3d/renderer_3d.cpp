#include "render/3d/renderer_3d.hpp"

#include <algorithm>
#include <stdexcept>

#include "render/3d/mesh_program.hpp"
#include "render/opengl/no_open_gl.hpp"

namespace biotope {
namespace {

constexpr int fine_samples = 4;
constexpr int fine_shadow_taps = 6;
/// A larger picture is drawn in tiles, since its samples would take gigabytes.
constexpr int longest_tile = 2048;
constexpr float no_water = -1e9;

GLuint bound(GLenum binding) {
  GLint name = 0;
  glGetIntegerv(binding, &name);
  return name;
}

void check(const Terrain3d& ground) {
  const auto points = static_cast<std::size_t>(ground.side) * ground.side;
  if (ground.heights.size() != points || ground.colours.size() != points ||
      (ground.side != 0 && (ground.side < 2 || ground.size <= 0))) {
    throw std::logic_error("a scene holds malformed ground");
  }
}

}  // namespace

struct Renderer3d::Meshes {
  TriangleMesh ground;
  TriangleMesh blocks;
  TriangleMesh translucent_blocks;
  TriangleMesh water;
  TriangleMesh lines;
};

/// In pixels from the picture's lower left corner.
struct Renderer3d::Tile {
  int left;
  int bottom;
  int width;
  int height;

  /// The ray through a place in the tile, from -1 to 1 either way, as far as a depth of 1.
  [[nodiscard]] Point3f way(const PerspectiveCamera& camera, float x, float y) const {
    const float aside = (2.0F * left + (1 + x) * width - camera.width()) / 2;
    const float above = (2.0F * bottom + (1 + y) * height - camera.height()) / 2;
    return camera.ahead() +
           1 / camera.focal_length() * (aside * camera.right() + above * camera.up());
  }

  /// Row by row. It has no far plane.
  [[nodiscard]] std::array<std::array<float, 4>, 4> projection(
      const PerspectiveCamera& camera) const {
    const auto row = [&](Point3f axis, float shift) {
      return std::array{axis.x, axis.y, axis.z, shift - dot(axis, camera.eye())};
    };
    const auto across = [&](Point3f axis, int pixels) {
      const Point3f sheared = axis - dot(way(camera, 0, 0), axis) * camera.ahead();
      return row(2 * camera.focal_length() / static_cast<float>(pixels) * sheared, 0);
    };
    return {across(camera.right(), width), across(camera.up(), height),
            row(camera.ahead(), -2 * camera.nearest()), row(camera.ahead(), 0)};
  }

  [[nodiscard]] TriangleMesh sky(const PerspectiveCamera& camera) const {
    TriangleMesh mesh{{}, {0, 1, 2, 0, 2, 3}};
    for (const auto [x, y] : {Point2f{-1, -1}, Point2f{1, -1}, Point2f{1, 1}, Point2f{-1, 1}})
      mesh.vertices.push_back({{x, y, 0}, way(camera, x, y), {}, {}});
    return mesh;
  }
};

Renderer3d::Renderer3d()
    : sky_(sky_shader),
      ground_(ground_shader),
      blocks_(block_shader),
      water_(water_shader),
      lines_(line_3d_shader) {
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(1, &colours_);
  glGenRenderbuffers(1, &depths_);
}

Renderer3d::~Renderer3d() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &colours_);
  glDeleteRenderbuffers(1, &depths_);
}

void Renderer3d::resize_buffers(int width, int height, int samples) {
  if (width == width_ && height == height_ && samples == samples_) return;
  const GLuint callers = bound(GL_RENDERBUFFER_BINDING);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  width_ = 0;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  attach(colours_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depths_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  glBindRenderbuffer(GL_RENDERBUFFER, callers);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw NoOpenGl("OpenGL has no room for a picture in three dimensions.");
  width_ = width;
  height_ = height;
  samples_ = samples;
}

void Renderer3d::draw(const Scene3d& scene_3d, const View& view, RenderQuality quality) {
  check(scene_3d.ground);
  const GLuint canvas = bound(GL_DRAW_FRAMEBUFFER_BINDING);
  const int rows = view.height - view.footer;
  const PerspectiveCamera camera(scene_3d.orbit, view);
  resize_buffers(std::min(view.width, longest_tile), std::min(rows, longest_tile),
                 quality == RenderQuality::fine ? fine_samples : 0);
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  shadows_.cast(scene_3d, camera);
  skylight_.fill(scene_3d, camera);

  const Meshes meshes{ground_mesh(scene_3d.ground, camera), block_mesh(scene_3d.blocks, camera),
                      translucent_block_mesh(scene_3d.blocks, camera),
                      water_mesh(scene_3d.ground, scene_3d.water_level.value_or(no_water)),
                      line_mesh(scene_3d.lines, camera)};
  for (int bottom = 0; bottom < rows; bottom += height_) {
    for (int left = 0; left < view.width; left += width_) {
      const Tile tile{left, bottom, std::min(width_, view.width - left),
                      std::min(height_, rows - bottom)};
      glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
      draw(meshes, scene_3d, camera, tile);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas);
      glBlitFramebuffer(0, 0, tile.width, tile.height, left, view.footer + bottom,
                        left + tile.width, view.footer + bottom + tile.height, GL_COLOR_BUFFER_BIT,
                        GL_NEAREST);
    }
  }
  glBindFramebuffer(GL_FRAMEBUFFER, canvas);
}

void Renderer3d::draw(const Meshes& meshes, const Scene3d& scene_3d,
                      const PerspectiveCamera& camera, const Tile& tile) const {
  const auto projection = tile.projection(camera);
  const auto paint = [&](const MeshProgram& program, const TriangleMesh& mesh) {
    program.use();
    glUniformMatrix4fv(program.uniform("projection"), 1, GL_TRUE, projection.front().data());
    glUniform3f(program.uniform("eye"), camera.eye().x, camera.eye().y, camera.eye().z);
    glUniform1f(program.uniform("water_level"), scene_3d.water_level.value_or(no_water));
    glUniform3f(program.uniform("sun"), scene_3d.sun.x, scene_3d.sun.y, scene_3d.sun.z);
    glUniform1f(program.uniform("clear_air"), 1.2F * scene_3d.orbit.distance);
    glUniform1i(program.uniform("taps"), samples_ > 0 ? fine_shadow_taps : 1);
    shadows_.set_uniforms(program);
    skylight_.set_uniforms(program);
    program.draw(mesh);
  };
  glViewport(0, 0, tile.width, tile.height);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_BLEND);
  glEnable(GL_CULL_FACE);
  // From front to back, so that little is shaded only to be covered.
  paint(blocks_, meshes.blocks);
  paint(ground_, meshes.ground);
  glDepthMask(GL_FALSE);
  paint(sky_, tile.sky(camera));
  glEnable(GL_BLEND);
  if (camera.eye().y < scene_3d.water_level.value_or(no_water)) glDisable(GL_CULL_FACE);
  paint(water_, meshes.water);
  glDisable(GL_CULL_FACE);
  paint(lines_, meshes.lines);
  paint(blocks_, meshes.translucent_blocks);
  glDepthMask(GL_TRUE);
}

}  // namespace biotope
