// What a world of three dimensions looks like. Lengths are the world's own, with y up.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"

namespace biotope {

struct Place {
  float x = 0;
  float y = 0;
  float z = 0;
  bool operator==(const Place&) const = default;
};

/// A camera that circles a point.
struct Orbit {
  /// From the middle of the picture to its top, in radians.
  static constexpr float half_angle = 0.35F;

  Place focus;
  float azimuth = 0.6F;    ///< In radians. At 0 the eye is toward +z, and at a quarter turn +x.
  float elevation = 0.5F;  ///< Of the eye, in radians above the level.
  float distance = 10;
  bool operator==(const Orbit&) const = default;
};

struct Block {
  Place centre;
  Place half_size;
  std::array<float, 4> turn = {0, 0, 0, 1};  ///< A unit quaternion: x, y, z, w.
  Colour colour;
  std::uint8_t kind = 0;  ///< Its place in `Scene::kinds`; 0 is mere ornament.
  std::uint64_t id = 0;   ///< Of the thing shown, among those of its kind.
};

/// A thin line that explains something. It is not lit and casts no shadow.
struct Thread {
  Place from;
  Place to;
  Colour colour;
};

/// A dot that explains something, and shows through whatever is in front of it.
struct Bead {
  Place at;
  Colour colour;
};

/// One line of UTF-8 text, standing above a place.
struct Tag {
  Place at;
  std::string text;
};

/// A square of terrain, centred on the origin.
struct Ground {
  float size = 0;
  int side = 0;                 ///< Points each way, at least two; the outermost lie on its edges.
  std::vector<float> heights;   ///< Row by row, x running fastest, from the lowest x and z.
  std::vector<Colour> colours;  ///< One for each height.
};

/// The sun is straight overhead, so shadows show where a ray cast upward is stopped.
struct Diorama {
  Orbit orbit;
  Ground ground;
  std::optional<float> water_level;  ///< Water covers all ground below it.
  std::vector<Block> blocks;
  std::vector<Thread> threads;
  std::vector<Bead> beads;
  std::vector<Tag> tags;
};

}  // namespace biotope
