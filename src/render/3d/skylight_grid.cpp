#include "render/3d/skylight_grid.hpp"

#include <algorithm>

namespace biotope {
namespace {

constexpr int grid_side = 96;
constexpr int layer_cells = grid_side * grid_side;
constexpr int most_layers = 24;
/// The share of its lost light that a cell gets back from near the horizon, in each layer.
constexpr float light_from_aside = 0.04F;

/// Averages each cell with its two neighbours at that stride.
void spread(const std::vector<float>& from, std::vector<float>& to, int stride) {
  for (int cell = stride; cell < layer_cells - stride; ++cell)
    to[cell] = (from[cell - stride] + from[cell] + from[cell + stride]) / 3;
}

}  // namespace

SkylightGrid::SkylightGrid() {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_3D, texture_);
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);
}

SkylightGrid::~SkylightGrid() { glDeleteTextures(1, &texture_); }

void SkylightGrid::fit_to(const Scene3d& scene_3d, const PerspectiveCamera& camera) {
  const Terrain3d& ground = scene_3d.ground;
  Point3f middle = scene_3d.orbit.focus;
  float span = rounded_up(2 * camera.pixel_at(middle) * std::max(camera.width(), camera.height()));
  if (ground.side >= 2 && span > 1.2F * ground.size) {
    span = 1.2F * ground.size;
    middle = {};
  }
  cell_width_ = span / grid_side;
  const float floor = ground.heights.empty() ? 0 : std::ranges::min(ground.heights);
  float ceiling = floor + cell_width_;
  for (const Block& block : scene_3d.blocks) {
    if (std::max(std::abs(block.centre.x - middle.x), std::abs(block.centre.z - middle.z)) < span)
      ceiling = std::max(ceiling, block.centre.y + length(block.half_size));
  }
  cell_height_ = std::max(cell_width_ / 2, rounded_up((ceiling - floor) / (most_layers - 2)));
  layers_ = static_cast<int>((ceiling - floor) / cell_height_) + 2;
  const auto edge = [&](float at) { return cell_width_ * std::round(at / cell_width_) - span / 2; };
  corner_ = {edge(middle.x), floor - cell_height_ / 2, edge(middle.z)};
}

void SkylightGrid::add_cover(const Block& block, std::vector<float>& cover) const {
  const Cuboid box(block);
  // It is cut into pieces no larger than a cell.
  std::array<int, 3> cuts{};
  float hidden = 0;
  for (int axis = 0; axis < 3; ++axis) {
    cuts[axis] = 1 + static_cast<int>(std::min(2 * box.half_size[axis] / cell_width_, 40.0F));
    hidden += 4 * box.half_size[(axis + 1) % 3] * box.half_size[(axis + 2) % 3] *
              (0.3F + 0.7F * std::abs(box.axes[axis].y));
  }
  const int pieces = cuts[0] * cuts[1] * cuts[2];
  hidden /= cell_width_ * cell_width_ * static_cast<float>(pieces);
  for (int piece = 0; piece < pieces; ++piece) {
    Point3f at = box.centre - corner_;
    for (int axis = 0, rest = piece; axis < 3; rest /= cuts[axis++]) {
      const float along = static_cast<float>(2 * (rest % cuts[axis]) + 1) / cuts[axis] - 1;
      at = at + along * box.half_size[axis] * box.axes[axis];
    }
    // The highest layer that it darkens lies wholly below it, so that nothing shades itself.
    const std::array place = {at.x / cell_width_ - 0.5F, at.z / cell_width_ - 0.5F,
                              std::max(0.0F, at.y / cell_height_ - 1)};
    if (!(std::min(place[0], place[1]) >= 1 && std::max(place[0], place[1]) < grid_side - 2 &&
          place[2] < static_cast<float>(layers_ - 1)))
      continue;
    for (int corner = 0; corner < 8; ++corner) {
      float share = hidden;
      int cell = 0;
      for (int axis = 2; axis >= 0; --axis) {
        const int index = static_cast<int>(place[axis]) + (corner >> axis & 1);
        share *= 1 - std::abs(place[axis] - static_cast<float>(index));
        cell = cell * grid_side + index;
      }
      cover[cell] += share;
    }
  }
}

void SkylightGrid::fill(const Scene3d& scene_3d, const PerspectiveCamera& camera) {
  fit_to(scene_3d, camera);
  std::vector<float> cover(static_cast<std::size_t>(layers_) * layer_cells);
  for (const Block& block : scene_3d.blocks) {
    if (block.colour.alpha == 255) add_cover(block, cover);
  }
  std::vector<std::uint8_t> texels(cover.size());
  std::vector<float> light(layer_cells, 1);
  std::vector<float> between = light;
  for (int layer = layers_ - 1; layer >= 0; --layer) {
    const int first = layer * layer_cells;
    for (int cell = 0; cell < layer_cells; ++cell)
      light[cell] = (light[cell] + light_from_aside * (1 - light[cell])) /
                    (1 + cover[first + cell] * (1 + cover[first + cell]));
    spread(light, between, 1);
    spread(between, light, grid_side);
    for (int cell = 0; cell < layer_cells; ++cell)
      texels[first + cell] = static_cast<std::uint8_t>(255.4F * light[cell]);
  }
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_3D, texture_);
  glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, grid_side, grid_side, layers_, 0, GL_RED, GL_UNSIGNED_BYTE,
               texels.data());
  glActiveTexture(GL_TEXTURE0);
}

void SkylightGrid::set_uniforms(const MeshProgram& program) const {
  glUniform1i(program.uniform("sky_grid"), 1);
  glUniform3f(program.uniform("grid_corner"), corner_.x, corner_.y, corner_.z);
  glUniform3f(program.uniform("grid_size"), cell_width_ * grid_side,
              cell_height_ * static_cast<float>(layers_), cell_height_);
}

}  // namespace biotope
