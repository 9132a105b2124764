#include <algorithm>
#include <cmath>

#include "ocean/edits/edit_handlers.hpp"
#include "ocean/edits/relocation.hpp"
#include "ocean/rock/level_grid.hpp"

namespace biotope::ocean {
namespace {

/// Whether `test` holds for a copy of `value`, a whole number of periods away, within the bounds.
template <class Test>
bool any_copy(double value, double period, double least, double most, Test test) {
  for (auto turn = static_cast<int>(std::ceil((least - value) / period));
       value + turn * period <= most; ++turn) {
    if (test(value + turn * period)) return true;
  }
  return false;
}

class EraserStroke {
 public:
  EraserStroke(const Sea& sea, const Settings& entry)
      : sea_(sea),
        from_(entry.point("at")),
        to_(entry.has("to") ? entry.point("to") : from_),
        radius_(entry.number("radius")) {
    if (from_.x > to_.x) std::swap(from_, to_);
  }

  [[nodiscard]] bool touches(Place place, double size) const {
    const Point at = sea_.point_of(place);
    const double reach = radius_ + size;
    return any_copy(at.x, sea_.rock.width, from_.x - reach, to_.x + reach, [&](double x) {
      const auto is_near = [&](double y) {
        return distance_to_segment({x, y}, from_, to_) <= reach;
      };
      if (sea_.laws.wraps_y == 0) return is_near(at.y);
      const double left = x - reach <= from_.x ? from_.y : height_at(x - reach);
      const double right = x + reach >= to_.x ? to_.y : height_at(x + reach);
      return any_copy(at.y, sea_.rock.height, std::min(left, right) - reach,
                      std::max(left, right) + reach, is_near);
    });
  }

  /// Anywhere along its width, where its bubbles would start.
  [[nodiscard]] bool touches(const Vent& vent) const {
    constexpr double most_mouths = 512;
    const double width = std::min(vent.width, sea_.laws.width);
    const auto mouths = static_cast<int>(std::clamp(width, 1.0, most_mouths));
    const double stretch = width / mouths;
    for (int mouth = 0; mouth < mouths; ++mouth) {
      Place at = displaced(sea_, {vent.x, vent.y}, {(mouth + 0.5) * stretch - width / 2, 0}, 0);
      if (vent.grounded != 0) at = sea_.on_ground(at, sea_.laws.bubble_radius);
      if (touches(at, std::max(stretch, 1.0) / 2)) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] double height_at(double x) const {
    const double share = (x - from_.x) / std::max(to_.x - from_.x, 1e-9);
    return from_.y + (to_.y - from_.y) * std::clamp(share, 0.0, 1.0);
  }

  const Sea& sea_;
  Point from_;  ///< The left end.
  Point to_;
  double radius_;
};

}  // namespace

void erase(const EditContext& context) {
  Sea& sea = context.sea;
  const EraserStroke stroke(sea, context.entry);
  const bool cells = context.entry.flag("cells");
  const bool food = context.entry.flag("food");
  const bool stones = context.entry.flag("stones");
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    const i32 tag = sea.bodies.tag[row];
    const bool is_wanted = (cells && is_cell(tag)) || (stones && tag == TAG_STONE) ||
                           (food && (is_bubble(tag) || tag == TAG_CORPSE));
    if (is_wanted && stroke.touches(sea.bodies.place(row), sea.bodies.radius[row]))
      sea.destroy(row, &Totals::deaths_erased);
  }
  sea.wake_all();
  if (context.entry.flag("regions")) erase_regions(sea, context.entry);
  if (!context.entry.flag("vents")) return;
  for (Vent& vent : sea.vents) vent.is_removed = vent.is_removed || stroke.touches(vent);
}

}  // namespace biotope::ocean
