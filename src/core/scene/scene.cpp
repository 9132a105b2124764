#include "core/scene/scene.hpp"

#include <algorithm>
#include <cmath>

namespace biotope {

bool SceneRequest::shows(std::string_view overlay) const {
  return std::ranges::count(overlays, overlay) > 0;
}

View SceneRequest::view(const Region& whole, int legend_rows) const {
  const int needed = legend_rows * std::max(18, width / 60);
  const bool has_room = width >= 480 && (height == 0 || height >= 4 * needed);
  const int footer = wants_legend && has_room ? needed : 0;

  const Region wanted = region.value_or(whole);
  const double tallest = std::min(4 * width, View::longest_side) - footer;
  const double following = std::ceil(width * wanted.height() / wanted.width() - 1e-6);
  const int rows =
      height > 0 ? height - footer : static_cast<int>(std::clamp(following, 1.0, tallest));

  const double pixel = std::max(wanted.width() / width, wanted.height() / rows);
  const double aside = (pixel * width - wanted.width()) / 2;
  const double above = (pixel * rows - wanted.height()) / 2;
  return {{wanted.left - aside, wanted.bottom - above - pixel * footer, wanted.right + aside,
           wanted.top + above},
          width,
          rows + footer,
          footer};
}

std::vector<std::uint64_t> Scene::ids(std::string_view kind) const {
  const auto wanted = std::ranges::find(kinds, kind) - kinds.begin();
  std::vector<std::uint64_t> found;
  for (const SceneLayer& layer : layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == wanted && !disc.is_copy) found.push_back(disc.id);
    }
  }
  if (!scene_3d) return found;
  for (const Block& block : scene_3d->blocks) {
    if (block.kind == wanted) found.push_back(block.id);
  }
  return found;
}

}  // namespace biotope
