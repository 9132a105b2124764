#include "core/scene.hpp"

#include <algorithm>
#include <cmath>

namespace biotope {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, double share) {
  return static_cast<std::uint8_t>(std::lrint(from + (to - from) * std::clamp(share, 0.0, 1.0)));
}

}  // namespace

Colour Colour::faded(double share) const { return {red, green, blue, blend(0, alpha, share)}; }

Colour Colour::towards(Colour other, double share) const {
  return {blend(red, other.red, share), blend(green, other.green, share),
          blend(blue, other.blue, share), blend(alpha, other.alpha, share)};
}

View SceneRequest::view(const Region& whole) const {
  const Region wanted = region.value_or(whole);
  const double tallest = std::min(4.0 * width, 1.0 * View::longest_side);
  const double following = std::round(width * wanted.height() / wanted.width());
  const int rows = height > 0 ? height : static_cast<int>(std::clamp(following, 1.0, tallest));

  const double pixel = std::max(wanted.width() / width, wanted.height() / rows);
  const double aside = (pixel * width - wanted.width()) / 2;
  const double above = (pixel * rows - wanted.height()) / 2;
  return {{wanted.left - aside, wanted.bottom - above, wanted.right + aside, wanted.top + above},
          width,
          rows};
}

double Legend::row_height(int picture_width) { return std::max(22.0, picture_width / 46.0); }

std::vector<std::uint64_t> Scene::ids(std::string_view kind) const {
  const auto wanted = std::ranges::find(kinds, kind) - kinds.begin();
  std::vector<std::uint64_t> found;
  for (const Layer& layer : layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == wanted && !disc.is_copy) found.push_back(disc.id);
    }
  }
  return found;
}

}  // namespace biotope
