#include "render/3d/meshes.hpp"

#include <algorithm>

namespace biotope {
namespace {

constexpr Colour topsoil = Colour::hex(0x7A5A3E);
constexpr Colour subsoil = Colour::hex(0x9C7E5A);
constexpr Colour bedrock = Colour::hex(0x6A5C50);
constexpr Colour turf_shade = Colour::hex(0x2A2416);
constexpr Point3f upward{0, 1, 0};
constexpr float to_the_horizon = 100;  ///< In widths of the ground.

/// The first two corners take the first colour.
void add_quad(TriangleMesh& mesh, const std::array<Point3f, 4>& corners, Point3f normal,
              Colour first, Colour second) {
  const auto start = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), {{corners[0], normal, first, {-1, -1}},
                                             {corners[1], normal, first, {1, -1}},
                                             {corners[2], normal, second, {1, 1}},
                                             {corners[3], normal, second, {-1, 1}}});
  mesh.triangles.insert(mesh.triangles.end(),
                        {start, start + 1, start + 2, start, start + 2, start + 3});
}

Point3f point_of(const Terrain3d& ground, int column, int row) {
  const auto place = [&](int count) {
    return ground.size * (static_cast<float>(count) / static_cast<float>(ground.side - 1) - 0.5F);
  };
  return {place(column), ground.heights[row * ground.side + column], place(row)};
}

Point3f at_height(Point3f place, float height) { return {place.x, height, place.z}; }

Point3f widened(Point3f place, float times) { return {times * place.x, place.y, times * place.z}; }

/// Calls `visit(left, right, outward, colour)` for each stretch of the ground's edge. Left and
/// right are as seen from outside.
template <class Visit>
void walk_the_edge(const Terrain3d& ground, Visit visit) {
  const int last = ground.side - 1;
  int column = 0;
  int row = last;
  for (const auto& [across, down] : {std::pair{1, 0}, {0, -1}, {-1, 0}, {0, 1}}) {
    for (int step = 0; step < last; ++step, column += across, row += down) {
      visit(point_of(ground, column, row), point_of(ground, column + across, row + down),
            Point3f{static_cast<float>(-down), 0, static_cast<float>(across)},
            ground.colours[row * ground.side + column]);
    }
  }
}

void add_skirt(TriangleMesh& mesh, const Terrain3d& ground) {
  const float thickness = 0.2F + 0.015F * ground.size;
  const float floor = std::ranges::min(ground.heights) - thickness;
  walk_the_edge(ground, [&](Point3f left, Point3f right, Point3f outward, Colour surface) {
    const auto add_bed = [&](float from, float to, Colour upper, Colour lower) {
      const auto sunk = [&](Point3f place, float share) {
        return at_height(place, share < 1 ? place.y - share * thickness : floor);
      };
      add_quad(mesh, {sunk(left, to), sunk(right, to), sunk(right, from), sunk(left, from)},
               outward, lower, upper);
    };
    const Colour turf = surface.towards(turf_shade, 0.25);
    add_bed(0, 0.08F, turf, turf);
    add_bed(0.08F, 0.45F, topsoil.towards(turf_shade, 0.35), topsoil);
    add_bed(0.45F, 1, subsoil, bedrock);
  });
}

/// In rings, since a driver loses precision across a triangle that is both near and very long.
void add_plain(TriangleMesh& mesh, const Terrain3d& ground) {
  walk_the_edge(ground, [&](Point3f left, Point3f right, Point3f /*outward*/, Colour surface) {
    const Colour beyond = surface.towards(turf_shade, 0.05);
    for (const auto& [inner, outer] : {std::pair{1.0F, 4.0F}, {4.0F, to_the_horizon}}) {
      add_quad(mesh,
               {widened(left, outer), widened(right, outer), widened(right, inner),
                widened(left, inner)},
               upward, beyond, beyond);
    }
  });
}

void add_block(TriangleMesh& mesh, const Block& block, const PerspectiveCamera& camera) {
  if (!camera.may_see(block.centre, length(block.half_size)) || camera.is_in_the_way(block)) return;
  const Cuboid box(block);
  for (const BlockFace face : all_faces) {
    const Point3f normal = box.normal(face);
    if (dot(camera.eye() - box.centre, normal) > box.half_size[face.axis])
      add_quad(mesh, box.corners(face), normal, block.colour, block.colour);
  }
}

bool is_opaque(const Block& block) { return block.colour.alpha == 255; }

}  // namespace

bool ShadowArea::touches(Point3f centre, float radius) const {
  return std::max(std::abs(centre.x - x), std::abs(centre.z - z)) < reach + radius;
}

TriangleMesh ground_mesh(const Terrain3d& ground, const PerspectiveCamera& camera) {
  TriangleMesh mesh;
  if (ground.side < 2) return mesh;
  const int last = ground.side - 1;
  mesh.vertices.reserve(ground.heights.size() + std::size_t{48} * last);
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      const Point3f along = point_of(ground, std::min(column + 1, last), row) -
                            point_of(ground, std::max(column - 1, 0), row);
      const Point3f across = point_of(ground, column, std::min(row + 1, last)) -
                             point_of(ground, column, std::max(row - 1, 0));
      mesh.vertices.push_back({point_of(ground, column, row),
                               unit(cross(across, along)),
                               ground.colours[mesh.vertices.size()],
                               {}});
    }
  }
  const auto side = static_cast<std::uint32_t>(ground.side);
  for (std::uint32_t first = 0; first < side * last; ++first) {
    if (first % side == side - 1) continue;
    const std::array<std::uint32_t, 4> cell = {first, first + side, first + side + 1, first + 1};
    const Point3f start = mesh.vertices[first].at;
    float radius = 0;
    for (const std::uint32_t corner : cell)
      radius = std::max(radius, length(mesh.vertices[corner].at - start));
    if (!camera.may_see(start, radius)) continue;
    mesh.triangles.insert(mesh.triangles.end(),
                          {cell[0], cell[1], cell[2], cell[0], cell[2], cell[3]});
  }
  (ground.reaches_horizon ? add_plain : add_skirt)(mesh, ground);
  return mesh;
}

TriangleMesh water_mesh(const Terrain3d& ground, float level) {
  TriangleMesh mesh;
  // One quad over all that is wet; the ground hides the rest of it.
  int left = ground.side;
  int right = -1;
  int back = ground.side;
  int front = -1;
  for (int row = 0; row < ground.side; ++row) {
    for (int column = 0; column < ground.side; ++column) {
      if (ground.heights[row * ground.side + column] >= level) continue;
      left = std::min(left, column - 1);
      right = std::max(right, column + 1);
      back = std::min(back, row - 1);
      front = std::max(front, row + 1);
    }
  }
  if (right < 0) return mesh;
  const auto corner = [&](int column, int row) {
    const int last = ground.side - 1;
    return at_height(point_of(ground, std::clamp(column, 0, last), std::clamp(row, 0, last)),
                     level);
  };
  if (ground.reaches_horizon && std::ranges::max(ground.heights) < level) {
    const auto far = [&](int column, int row) {
      return widened(corner(column, row), to_the_horizon);
    };
    add_quad(mesh, {far(left, back), far(left, front), far(right, front), far(right, back)}, upward,
             {}, {});
    return mesh;
  }
  add_quad(mesh,
           {corner(left, back), corner(left, front), corner(right, front), corner(right, back)},
           upward, {}, {});
  walk_the_edge(ground, [&](Point3f from, Point3f to, Point3f outward, Colour /*surface*/) {
    if (std::min(from.y, to.y) >= level) return;
    const Point3f shore = from + (level - from.y) / (to.y - from.y) * (to - from);
    if (from.y > level) from = shore;
    if (to.y > level) to = shore;
    add_quad(mesh, {from, to, at_height(to, level), at_height(from, level)}, outward, {}, {});
  });
  return mesh;
}

TriangleMesh block_mesh(const std::vector<Block>& blocks, const PerspectiveCamera& camera) {
  TriangleMesh mesh;
  mesh.vertices.reserve(12 * blocks.size());
  for (const Block& block : blocks) {
    if (is_opaque(block)) add_block(mesh, block, camera);
  }
  return mesh;
}

TriangleMesh translucent_block_mesh(const std::vector<Block>& blocks,
                                    const PerspectiveCamera& camera) {
  std::vector<Block> translucent;
  std::ranges::remove_copy_if(blocks, std::back_inserter(translucent), is_opaque);
  std::ranges::stable_sort(translucent, std::greater(),
                           [&](const Block& block) { return camera.depth_of(block.centre); });
  TriangleMesh mesh;
  for (const Block& block : translucent) add_block(mesh, block, camera);
  return mesh;
}

TriangleMesh line_mesh(const std::vector<Line3d>& lines, const PerspectiveCamera& camera) {
  const float half_width = std::max(0.7F, camera.height() / 1000);
  TriangleMesh mesh;
  for (const Line3d& line : lines) {
    const Point3f aside = unit(cross(line.to - line.from, line.from - camera.eye()));
    const auto edge = [&](Point3f end, float side) {
      const float width = half_width * camera.pixel_at(end);
      // A little nearer than it is, so that one that lies on a surface shows.
      return end + 3 * width * unit(camera.eye() - end) + side * width * aside;
    };
    add_quad(mesh, {edge(line.from, -1), edge(line.to, -1), edge(line.to, 1), edge(line.from, 1)},
             {}, line.colour, line.colour);
  }
  return mesh;
}

TriangleMesh shadow_mesh(const std::vector<Block>& blocks, const PerspectiveCamera& camera,
                         const ShadowArea& area, const SunSlant& slant, float floor) {
  const Point3f sunward{slant.x, 1, slant.z};
  TriangleMesh mesh;
  mesh.vertices.reserve(12 * blocks.size());
  for (const Block& block : blocks) {
    const float radius = length(block.half_size);
    const Point3f midway = slant.carried(block.centre, (block.centre.y + floor) / 2);
    if (!area.touches(slant.carried(block.centre, slant.level), radius * length(sunward)) ||
        !camera.may_see(midway, radius * length(sunward) + length(block.centre - midway)))
      continue;
    const Cuboid box(block);
    for (const BlockFace face : all_faces) {
      if (dot(box.normal(face), sunward) < -1e-3F) add_quad(mesh, box.corners(face), {}, {}, {});
    }
  }
  return mesh;
}

}  // namespace biotope
