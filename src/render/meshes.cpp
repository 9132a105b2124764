#include "render/meshes.hpp"

#include <algorithm>

namespace biotope {
namespace {

constexpr Colour topsoil = Colour::hex(0x6B4C33);
constexpr Colour subsoil = Colour::hex(0x8A6B4A);
constexpr Colour bedrock = Colour::hex(0x4A4038);
constexpr Colour turf_shade = Colour::hex(0x2A2416);
constexpr Place upward{0, 1, 0};

/// The first two corners take the first colour.
void add_quad(Mesh& mesh, const std::array<Place, 4>& corners, Place normal, Colour first,
              Colour second) {
  const auto start = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), {{corners[0], normal, first, {-1, -1}},
                                             {corners[1], normal, first, {1, -1}},
                                             {corners[2], normal, second, {1, 1}},
                                             {corners[3], normal, second, {-1, 1}}});
  mesh.triangles.insert(mesh.triangles.end(),
                        {start, start + 1, start + 2, start, start + 2, start + 3});
}

Place point_of(const Ground& ground, int column, int row) {
  const auto place = [&](int count) {
    return ground.size * (static_cast<float>(count) / static_cast<float>(ground.side - 1) - 0.5F);
  };
  return {place(column), ground.heights[row * ground.side + column], place(row)};
}

Place at_height(Place place, float height) { return {place.x, height, place.z}; }

/// Calls `visit(left, right, outward, colour)` for each stretch of the ground's edge. Left and
/// right are as seen from outside.
template <class Visit>
void walk_the_edge(const Ground& ground, Visit visit) {
  const int last = ground.side - 1;
  int column = 0;
  int row = last;
  for (const auto& [across, down] : {std::pair{1, 0}, {0, -1}, {-1, 0}, {0, 1}}) {
    for (int step = 0; step < last; ++step, column += across, row += down) {
      visit(point_of(ground, column, row), point_of(ground, column + across, row + down),
            Place{static_cast<float>(-down), 0, static_cast<float>(across)},
            ground.colours[row * ground.side + column]);
    }
  }
}

void add_skirt(Mesh& mesh, const Ground& ground) {
  const float thickness = 0.3F + 0.025F * ground.size;
  const float floor = std::ranges::min(ground.heights) - thickness;
  walk_the_edge(ground, [&](Place left, Place right, Place outward, Colour surface) {
    const auto add_bed = [&](float from, float to, Colour upper, Colour lower) {
      const auto sunk = [&](Place place, float share) {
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

void add_block(Mesh& mesh, const Block& block, const Lens& lens) {
  if (!lens.may_see(block.centre, length(block.half_size)) || lens.is_in_the_way(block)) return;
  const Cuboid box(block);
  for (const Face face : all_faces) {
    const Place normal = box.normal(face);
    if (dot(lens.eye() - box.centre, normal) > box.half_size[face.axis])
      add_quad(mesh, box.corners(face), normal, block.colour, block.colour);
  }
}

bool is_opaque(const Block& block) { return block.colour.alpha == 255; }

}  // namespace

bool Patch::touches(Place centre, float radius) const {
  return std::max(std::abs(centre.x - x), std::abs(centre.z - z)) < reach + radius;
}

Mesh ground_mesh(const Ground& ground, const Lens& lens) {
  Mesh mesh;
  if (ground.side < 2) return mesh;
  const int last = ground.side - 1;
  mesh.vertices.reserve(ground.heights.size() + std::size_t{48} * last);
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      const Place along = point_of(ground, std::min(column + 1, last), row) -
                          point_of(ground, std::max(column - 1, 0), row);
      const Place across = point_of(ground, column, std::min(row + 1, last)) -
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
    const Place start = mesh.vertices[first].at;
    float radius = 0;
    for (const std::uint32_t corner : cell)
      radius = std::max(radius, length(mesh.vertices[corner].at - start));
    if (!lens.may_see(start, radius)) continue;
    mesh.triangles.insert(mesh.triangles.end(),
                          {cell[0], cell[1], cell[2], cell[0], cell[2], cell[3]});
  }
  add_skirt(mesh, ground);
  return mesh;
}

Mesh water_mesh(const Ground& ground, float level) {
  Mesh mesh;
  // One sheet over all that is wet; the ground hides the rest of it.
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
  add_quad(mesh,
           {corner(left, back), corner(left, front), corner(right, front), corner(right, back)},
           upward, {}, {});
  walk_the_edge(ground, [&](Place from, Place to, Place outward, Colour /*surface*/) {
    if (std::min(from.y, to.y) >= level) return;
    const Place shore = from + (level - from.y) / (to.y - from.y) * (to - from);
    if (from.y > level) from = shore;
    if (to.y > level) to = shore;
    add_quad(mesh, {from, to, at_height(to, level), at_height(from, level)}, outward, {}, {});
  });
  return mesh;
}

Mesh block_mesh(const std::vector<Block>& blocks, const Lens& lens) {
  Mesh mesh;
  mesh.vertices.reserve(12 * blocks.size());
  for (const Block& block : blocks) {
    if (is_opaque(block)) add_block(mesh, block, lens);
  }
  return mesh;
}

Mesh translucent_block_mesh(const std::vector<Block>& blocks, const Lens& lens) {
  std::vector<Block> translucent;
  std::ranges::remove_copy_if(blocks, std::back_inserter(translucent), is_opaque);
  std::ranges::stable_sort(translucent, std::greater(),
                           [&](const Block& block) { return lens.depth_of(block.centre); });
  Mesh mesh;
  for (const Block& block : translucent) add_block(mesh, block, lens);
  return mesh;
}

Mesh thread_mesh(const std::vector<Thread>& threads, const Lens& lens) {
  const float half_width = std::max(0.7F, lens.height() / 1000);
  Mesh mesh;
  for (const Thread& thread : threads) {
    const Place aside = unit(cross(thread.to - thread.from, thread.from - lens.eye()));
    const auto edge = [&](Place end, float side) {
      const float width = half_width * lens.pixel_at(end);
      // A little nearer than it is, so that one that lies on a surface shows.
      return end + 3 * width * unit(lens.eye() - end) + side * width * aside;
    };
    add_quad(mesh,
             {edge(thread.from, -1), edge(thread.to, -1), edge(thread.to, 1), edge(thread.from, 1)},
             {}, thread.colour, thread.colour);
  }
  return mesh;
}

Mesh shadow_mesh(const std::vector<Block>& blocks, const Lens& lens, const Patch& patch,
                 float floor) {
  Mesh mesh;
  mesh.vertices.reserve(12 * blocks.size());
  for (const Block& block : blocks) {
    const float radius = length(block.half_size);
    const float half_drop = std::max(0.0F, block.centre.y - floor) / 2;
    if (!patch.touches(block.centre, radius) ||
        !lens.may_see(block.centre - half_drop * upward, radius + half_drop))
      continue;
    const Cuboid box(block);
    for (const Face face : all_faces) {
      if (box.normal(face).y < -1e-3F) add_quad(mesh, box.corners(face), {}, {}, {});
    }
  }
  return mesh;
}

}  // namespace biotope
