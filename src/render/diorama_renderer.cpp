#include "render/diorama_renderer.hpp"

#include <algorithm>
#include <stdexcept>

#include "render/diorama_shaders.hpp"
#include "render/no_open_gl.hpp"

namespace biotope {
namespace {

constexpr int fine_samples = 4;
/// A larger picture is drawn in tiles, since its samples would take gigabytes.
constexpr int longest_tile = 2048;
constexpr float no_water = -1e9;

GLuint bound(GLenum binding) {
  GLint name = 0;
  glGetIntegerv(binding, &name);
  return name;
}

void check(const Ground& ground) {
  const auto points = static_cast<std::size_t>(ground.side) * ground.side;
  if (ground.heights.size() != points || ground.colours.size() != points ||
      (ground.side != 0 && (ground.side < 2 || ground.size <= 0))) {
    throw std::logic_error("a scene holds malformed ground");
  }
}

}  // namespace

struct DioramaRenderer::Meshes {
  Mesh ground;
  Mesh blocks;
  Mesh translucent_blocks;
  Mesh water;
  Mesh threads;
};

/// In pixels from the picture's lower left corner.
struct DioramaRenderer::Tile {
  int left;
  int bottom;
  int width;
  int height;

  /// The ray through a place in the tile, from -1 to 1 either way, as far as a depth of 1.
  [[nodiscard]] Place way(const Lens& lens, float x, float y) const {
    const float aside = (2.0F * left + (1 + x) * width - lens.width()) / 2;
    const float above = (2.0F * bottom + (1 + y) * height - lens.height()) / 2;
    return lens.ahead() + 1 / lens.focal_length() * (aside * lens.right() + above * lens.up());
  }

  /// Row by row. It has no far plane.
  [[nodiscard]] std::array<std::array<float, 4>, 4> projection(const Lens& lens) const {
    const auto row = [&](Place axis, float shift) {
      return std::array{axis.x, axis.y, axis.z, shift - dot(axis, lens.eye())};
    };
    const auto across = [&](Place axis, int pixels) {
      const Place sheared = axis - dot(way(lens, 0, 0), axis) * lens.ahead();
      return row(2 * lens.focal_length() / static_cast<float>(pixels) * sheared, 0);
    };
    return {across(lens.right(), width), across(lens.up(), height),
            row(lens.ahead(), -2 * lens.nearest()), row(lens.ahead(), 0)};
  }

  [[nodiscard]] Mesh sky(const Lens& lens) const {
    Mesh mesh{{}, {0, 1, 2, 0, 2, 3}};
    for (const auto [x, y] : {Spot{-1, -1}, Spot{1, -1}, Spot{1, 1}, Spot{-1, 1}})
      mesh.vertices.push_back({{x, y, 0}, way(lens, x, y), {}, {}});
    return mesh;
  }
};

DioramaRenderer::DioramaRenderer()
    : sky_(sky_shader),
      ground_(ground_shader),
      blocks_(block_shader),
      water_(water_shader),
      threads_(thread_shader) {
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(1, &colours_);
  glGenRenderbuffers(1, &depths_);
}

DioramaRenderer::~DioramaRenderer() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &colours_);
  glDeleteRenderbuffers(1, &depths_);
}

void DioramaRenderer::make_room(int width, int height, int samples) {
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

void DioramaRenderer::draw(const Diorama& diorama, const View& view, Finish finish) {
  check(diorama.ground);
  const GLuint canvas = bound(GL_DRAW_FRAMEBUFFER_BINDING);
  const int rows = view.height - view.footer;
  const Lens lens(diorama.orbit, view);
  make_room(std::min(view.width, longest_tile), std::min(rows, longest_tile),
            finish == Finish::fine ? fine_samples : 0);
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  shadows_.cast(diorama, lens);

  const Meshes meshes{ground_mesh(diorama.ground, lens), block_mesh(diorama.blocks, lens),
                      translucent_block_mesh(diorama.blocks, lens),
                      water_mesh(diorama.ground, diorama.water_level.value_or(no_water)),
                      thread_mesh(diorama.threads, lens)};
  for (int bottom = 0; bottom < rows; bottom += height_) {
    for (int left = 0; left < view.width; left += width_) {
      const Tile tile{left, bottom, std::min(width_, view.width - left),
                      std::min(height_, rows - bottom)};
      glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
      draw(meshes, diorama, lens, tile);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas);
      glBlitFramebuffer(0, 0, tile.width, tile.height, left, view.footer + bottom,
                        left + tile.width, view.footer + bottom + tile.height, GL_COLOR_BUFFER_BIT,
                        GL_NEAREST);
    }
  }
  glBindFramebuffer(GL_FRAMEBUFFER, canvas);
}

void DioramaRenderer::draw(const Meshes& meshes, const Diorama& diorama, const Lens& lens,
                           const Tile& tile) const {
  const auto projection = tile.projection(lens);
  const auto paint = [&](const MeshProgram& program, const Mesh& mesh) {
    program.use();
    glUniformMatrix4fv(program.uniform("projection"), 1, GL_TRUE, projection.front().data());
    glUniform3f(program.uniform("eye"), lens.eye().x, lens.eye().y, lens.eye().z);
    glUniform1f(program.uniform("water_level"), diorama.water_level.value_or(no_water));
    shadows_.lend_to(program);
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
  paint(sky_, tile.sky(lens));
  glEnable(GL_BLEND);
  paint(water_, meshes.water);
  glDisable(GL_CULL_FACE);
  paint(threads_, meshes.threads);
  paint(blocks_, meshes.translucent_blocks);
  glDepthMask(GL_TRUE);
}

}  // namespace biotope
