#include "render/3d/ray_picking.hpp"

#include <algorithm>
#include <limits>

#include "render/3d/perspective_camera.hpp"

namespace biotope {
namespace {

struct Intersection {
  float entry = 0;
  float exit = std::numeric_limits<float>::max();
  std::optional<BlockFace> face;  ///< By which it enters; nothing if the ray starts inside.
};

std::optional<Intersection> intersect(const Cuboid& box, const Ray& ray) {
  Intersection intersection;
  for (int axis = 0; axis < 3; ++axis) {
    const float start = dot(ray.from - box.centre, box.axes[axis]);
    const float rate = dot(ray.way, box.axes[axis]);
    if (rate == 0) {
      if (std::abs(start) > box.half_size[axis]) return std::nullopt;
      continue;
    }
    const float middle = -start / rate;
    const float reach = box.half_size[axis] / std::abs(rate);
    if (middle - reach > intersection.entry) {
      intersection.entry = middle - reach;
      intersection.face = BlockFace{axis, rate < 0};
    }
    intersection.exit = std::min(intersection.exit, middle + reach);
  }
  return intersection.entry <= intersection.exit ? std::optional(intersection) : std::nullopt;
}

}  // namespace

float ground_height(const Terrain3d& ground, float x, float z) {
  if (ground.side < 2) return 0;
  const auto cells = static_cast<float>(ground.side - 1);
  const auto split = [&](float place) {
    const float at = std::clamp(place / ground.size + 0.5F, 0.0F, 1.0F) * cells;
    const float cell = std::min(std::floor(at), cells - 1);
    return std::pair{static_cast<std::size_t>(cell), at - cell};
  };
  const auto [column, along] = split(x);
  const auto [row, across] = split(z);
  const std::size_t first = row * ground.side + column;
  // Each cell is two triangles, which share the diagonal from its lowest x and z.
  const float start = ground.heights.at(first);
  const float aside = ground.heights.at(first + (along > across ? 1 : ground.side));
  const float end = ground.heights.at(first + ground.side + 1);
  return start + std::max(along, across) * (aside - start) +
         std::min(along, across) * (end - aside);
}

std::optional<Point3f> pick_ground(const Terrain3d& ground, const Ray& ray) {
  if (ground.side < 2) return std::nullopt;
  const auto [lowest, highest] = std::ranges::minmax(ground.heights);
  const float stride = ground.size / static_cast<float>(4 * ground.side);
  Block bounds;
  bounds.centre.y = (lowest + highest) / 2;
  bounds.half_size = {ground.size / 2, (highest - lowest) / 2 + stride, ground.size / 2};
  const std::optional<Intersection> intersection = intersect(Cuboid(bounds), ray);
  if (!intersection) return std::nullopt;

  const auto is_above = [&](float distance) {
    const Point3f at = ray.at(distance);
    return at.y > ground_height(ground, at.x, at.z);
  };
  const int strides = static_cast<int>((intersection->exit - intersection->entry) / stride) + 1;
  for (int taken = 0; taken < strides; ++taken) {
    float above = intersection->entry + static_cast<float>(taken) * stride;
    float below = std::min(above + stride, intersection->exit);
    if (!is_above(above) || is_above(below)) continue;
    for (int halving = 0; halving < 12; ++halving) {
      const float middle = (above + below) / 2;
      (is_above(middle) ? above : below) = middle;
    }
    return ray.at(above);
  }
  return std::nullopt;
}

std::optional<BlockHit> pick_block(const Scene3d& scene_3d, const Ray& ray) {
  const std::optional<Point3f> ground = pick_ground(scene_3d.ground, ray);
  float nearest = ground ? length(*ground - ray.from) : std::numeric_limits<float>::max();
  const PerspectiveCamera camera(scene_3d.orbit, 1, 1);
  std::optional<BlockHit> hit;
  for (const Block& block : scene_3d.blocks) {
    if (block.kind == 0 || camera.is_in_the_way(block)) continue;
    const std::optional<Intersection> intersection = intersect(Cuboid(block), ray);
    if (!intersection || !intersection->face || intersection->entry >= nearest) continue;
    nearest = intersection->entry;
    hit = {block, *intersection->face, ray.at(nearest)};
  }
  return hit;
}

std::optional<BlockHit> pick_block(const Scene3d& scene_3d, const PerspectiveCamera& camera,
                                   Point2f pixel) {
  constexpr std::array<Point2f, 9> offsets = {
      {{0, 0}, {0, 2}, {0, -2}, {2, 0}, {-2, 0}, {3, 3}, {-3, 3}, {3, -3}, {-3, -3}}};
  for (const auto [x, y] : offsets) {
    if (auto hit = pick_block(scene_3d, camera.ray_through({pixel.x + x, pixel.y + y}))) return hit;
  }
  return std::nullopt;
}

std::optional<Point3f> pick_level(float height, const Ray& ray) {
  const float drop = height - ray.from.y;
  if (drop * ray.way.y <= 0) return std::nullopt;
  return ray.at(drop / ray.way.y);
}

}  // namespace biotope
