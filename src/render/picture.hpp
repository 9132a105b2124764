#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/world/world.hpp"
#include "render/opengl/no_open_gl.hpp"

namespace biotope {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  ///< Row by row from the top.

  [[nodiscard]] Colour at(int x, int y) const;
};

/// Draws with no display. Throws `NoOpenGl`, or `InputError` for a size beyond the driver.
Picture take_picture(const Scene& scene);

std::vector<std::byte> encode_png(const Picture& picture);
std::string encode_jpeg(const Picture& picture);

/// Throws `InputError` for an absurd size or region.
void check_request(const SceneRequest& request);

/// A picture of the whole world, or of `region`, fitted in without distortion. A `height` of 0
/// follows the shape of what is shown. Throws `InputError` for an absurd size or region, and
/// `NoOpenGl` if this machine cannot draw.
std::vector<std::byte> render_png(const World& world, int width, int height,
                                  const std::optional<Region>& region = std::nullopt);

}  // namespace biotope
