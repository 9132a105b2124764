#include <algorithm>
#include <array>

#include "core/maths/random_key.hpp"
#include "ocean/view/painting.hpp"
#include "ocean/view/palette.hpp"

namespace biotope::ocean {
namespace {

/// Slower water than this is never drawn at full strength, so that a still sea looks still.
constexpr double gentle_current = 0.005;
constexpr double faintest_share = 0.015;
constexpr int strides_each_way = 8;
// In widths of the pen.
constexpr double stride_length = 2.8;
constexpr double seed_spacing = 17;

/// A place through which a streamline is drawn.
struct StreamlineSeed {
  Point within;      ///< Its square, from 0 to 1 each way.
  double delay = 0;  ///< How much closer a view must come before it shows, from 0 to 1.
};

/// The sea is cut into squares, and those into quarters again and again. Each square has one seed:
/// that of the square around it, if it falls here. So zooming in only ever adds seeds.
StreamlineSeed seed_of(int level, u64 column, u64 row) {
  if (level > 0) {
    const Point outer = seed_of(level - 1, column / 2, row / 2).within;
    const Point within{2 * outer.x - static_cast<double>(column % 2),
                       2 * outer.y - static_cast<double>(row % 2)};
    if (std::min(within.x, within.y) >= 0 && std::max(within.x, within.y) < 1) return {within, -1};
  }
  Dice dice = dice_for(level, column << 32 | row);
  return {{roll_unit(&dice), roll_unit(&dice)}, roll_unit(&dice)};
}

/// No streamline depends on another, so a small change of the view or the water moves each only a
/// little.
class StreamlineTracer {
 public:
  StreamlineTracer(const SceneContent& content, const VisibleArea& area, double pen)
      : content_(content),
        area_(area),
        full_speed_(std::max(content.flow.fastest, gentle_current)),
        pen_(pen),
        stride_(stride_length * pen) {}

  std::vector<Line> trace() {
    const double side = std::min(content_.width, content_.height);
    const double fineness = std::log2(side / (seed_spacing * pen_));
    if (fineness < 0) return {};
    const int level = static_cast<int>(std::min(fineness + 1, 24.0));
    // The share of this level's own seeds that keeps their density on the screen the same.
    const double share = (std::exp2(2 * (fineness + 1 - level)) - 1) / 3;
    const i64 columns = std::llround(content_.width / side) << level;
    const i64 rows = std::llround(content_.height / side) << level;
    const Point square{content_.width / static_cast<double>(columns),
                       content_.height / static_cast<double>(rows)};

    const Region& shown = area_.shown();
    const double margin = strides_each_way * stride_;
    const auto index = [](double place, double size) { return std::llround(place / size - 0.5); };
    const auto wrapped = [](i64 count, i64 period) { return (count % period + period) % period; };
    const i64 top = index(shown.top + margin, square.y);
    const i64 right = index(shown.right + margin, square.x);
    for (i64 row = index(shown.bottom - margin, square.y); row <= top; ++row) {
      for (i64 column = index(shown.left - margin, square.x); column <= right; ++column) {
        const StreamlineSeed seed = seed_of(level, wrapped(column, columns), wrapped(row, rows));
        const double presence = std::min((share - 0.9 * seed.delay) / 0.1, 1.0);
        if (presence <= 0) continue;
        trace_through({(static_cast<double>(column) + seed.within.x) * square.x,
                       (static_cast<double>(row) + seed.within.y) * square.y},
                      presence);
      }
    }
    return std::move(lines_);
  }

 private:
  struct Joint {
    Point at;
    Point direction;  ///< Downstream, of length 1.
    double speed = 0;
  };

  [[nodiscard]] Joint joint_at(Point at) const {
    const Point velocity = content_.flow.velocity(at);
    const double speed = std::sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    if (speed < faintest_share * full_speed_) return {at, {}, 0};
    return {at, {velocity.x / speed, velocity.y / speed}, speed};
  }

  [[nodiscard]] bool is_open(Point at) const {
    return (content_.wraps_vertically || at.y <= content_.height) && area_.clearance(at) > pen_;
  }

  /// By the midpoint method, each stride aiming as the last did. It stops at a sharp turn, and
  /// before closing a loop.
  int extend(Joint* seed, int sense) const {
    const double stride = sense * stride_;
    double turned = 0;
    int count = 0;
    for (Joint* last = seed; count < strides_each_way && std::abs(turned) < 2.3; ++count) {
      const auto [at, first, speed] = *last;
      const Joint middle = joint_at({at.x + first.x * stride / 2, at.y + first.y * stride / 2});
      const Point direction = middle.direction;
      const Point next{at.x + direction.x * stride, at.y + direction.y * stride};
      if (first.x * direction.x + first.y * direction.y < 0.8 || !is_open(next)) break;
      turned += first.x * direction.y - first.y * direction.x;
      last += sense;
      *last = {next, direction, middle.speed};
    }
    return count;
  }

  void trace_through(Point seed, double presence) {
    if (!is_open(seed)) return;
    std::array<Joint, 2 * strides_each_way + 1> path{};
    path[strides_each_way] = joint_at(seed);
    const int first = strides_each_way - extend(&path[strides_each_way], -1);
    const int last = strides_each_way + extend(&path[strides_each_way], 1);
    Line line{.is_round = false};
    for (int index = first; index <= last; ++index) {
      const Joint& joint = path.at(index);
      const double along = (index - first) / (2.0 * strides_each_way);
      const double strength = std::sqrt(joint.speed / full_speed_);
      line.from = line.to;
      line.from_width = line.to_width;
      line.from_colour = line.to_colour;
      line.to = {static_cast<float>(joint.at.x), static_cast<float>(joint.at.y)};
      line.to_width = static_cast<float>(pen_ * (0.35 + 0.65 * along) * (0.6 + 0.4 * strength));
      line.to_colour = palette::current.faded(0.7 * strength * along * presence);
      if (index > first && area_.contains(line.to, -static_cast<float>(stride_ + pen_)))
        lines_.push_back(line);
    }
  }

  const SceneContent& content_;
  const VisibleArea& area_;
  double full_speed_;
  double pen_;
  double stride_;
  std::vector<Line> lines_;
};

}  // namespace

std::vector<Line> trace_currents(const SceneContent& content, const VisibleArea& area, double pen) {
  if (content.flow.fastest == 0) return {};
  return StreamlineTracer(content, area, pen).trace();
}

}  // namespace biotope::ocean
