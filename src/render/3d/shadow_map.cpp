#include "render/3d/shadow_map.hpp"

#include <algorithm>
#include <utility>

#include "render/3d/mesh_program.hpp"

namespace biotope {
namespace {

constexpr int least_side = 512;
constexpr int most_side = 4096;

void set_area(const MeshProgram& program, const char* name, const ShadowArea& area) {
  glUniform3f(program.uniform(name), area.x, area.z, 1 / area.reach);
}

}  // namespace

ShadowMap::ShadowMap() : program_(shadow_shader) {
  glGenFramebuffers(1, &framebuffer_);
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

ShadowMap::~ShadowMap() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
}

void ShadowMap::resize(int side) {
  if (std::exchange(side_, side) == side) return;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, 2 * side, side, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_SHORT, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
  constexpr GLenum no_colours = GL_NONE;
  glDrawBuffers(1, &no_colours);
  glReadBuffer(GL_NONE);
}

void ShadowMap::fit_to(const Scene3d& scene_3d, const PerspectiveCamera& camera) {
  const Terrain3d& ground = scene_3d.ground;
  float reach = ground.size / 2;
  floor_ = ground.heights.empty() ? 0 : std::ranges::min(ground.heights);
  ceiling_ = floor_;
  for (const Block& block : scene_3d.blocks) {
    const float radius = length(block.half_size);
    ceiling_ = std::max(ceiling_, block.centre.y + radius);
    if (ground.side < 2)
      reach = std::max(reach, std::hypot(block.centre.x, block.centre.z) + radius);
  }
  // A sun on the horizon would cast shadows without end.
  const float rise = std::max(scene_3d.sun.y, 0.1F);
  const Point3f focus = scene_3d.orbit.focus;
  slant_ = {scene_3d.sun.x / rise, scene_3d.sun.z / rise, std::round(focus.y)};
  const float farthest_level = std::ceil(std::max(ceiling_ - slant_.level, slant_.level - floor_));
  const float aside = farthest_level * std::max(std::abs(slant_.x), std::abs(slant_.z));
  whole_ = {0, 0, 1.05F * reach + 1 + std::min(aside, 2 * reach)};
  floor_ -= 1;
  ceiling_ += 1;

  // It grows in steps and moves by whole texels, so that shadows hold still as the camera moves.
  const float seen = camera.pixel_at(focus) * std::max(camera.width(), camera.height());
  const float near_reach = rounded_up(0.6F * seen);
  const float texel = 2 * near_reach / static_cast<float>(side_);
  near_ = {texel * std::round(focus.x / texel), texel * std::round(focus.z / texel), near_reach};
  if (near_.reach > 0.75F * whole_.reach) near_ = whole_;
}

void ShadowMap::cast(const Scene3d& scene_3d, const PerspectiveCamera& camera) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  const int wanted = static_cast<int>(1.5F * std::max(camera.width(), camera.height()));
  resize(std::clamp(wanted / 256 * 256, least_side, most_side));
  fit_to(scene_3d, camera);
  glClear(GL_DEPTH_BUFFER_BIT);
  program_.use();
  set_uniforms(program_);
  const auto draw = [&](const ShadowArea& area, int left) {
    glViewport(left, 0, side_, side_);
    set_area(program_, "area", area);
    program_.draw(shadow_mesh(scene_3d.blocks, camera, area, slant_, floor_ + 1));
  };
  draw(near_, 0);
  if (near_.reach < whole_.reach) draw(whole_, side_);
}

void ShadowMap::set_uniforms(const MeshProgram& program) const {
  set_area(program, "near_patch", near_);
  set_area(program, "whole_patch", whole_);
  glUniform3f(program.uniform("slant"), slant_.x, slant_.z, slant_.level);
  glUniform2f(program.uniform("heights"), ceiling_, 1 / (ceiling_ - floor_));
  glUniform1f(program.uniform("texel"), 2 / static_cast<float>(side_));
}

}  // namespace biotope
