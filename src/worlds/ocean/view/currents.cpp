#include "ocean/view/currents.hpp"

#include <algorithm>
#include <optional>

#include "core/random.hpp"
#include "ocean/view/palette.hpp"

namespace biotope::ocean {
namespace {

/// Slower water than this is never drawn at full strength, so that a still sea looks still.
constexpr double gentle_current = 0.005;
constexpr double faintest_share = 0.015;
constexpr int most_strides = 22;
constexpr int fewest_strides = 8;

double length(Point way) { return std::sqrt(way.x * way.x + way.y * way.y); }

/// Grows each streamline from a seed, both ways, until it nears another (after Jobard and Lefer,
/// 1997).
class Tracer {
 public:
  Tracer(const Stage& stage, double full_speed, double pen)
      : stage_(stage),
        full_speed_(full_speed),
        pen_(pen),
        square_(2.2 * pen),
        columns_(static_cast<int>(stage.shown().width() / square_) + 3),
        rows_(static_cast<int>(stage.shown().height() / square_) + 3),
        taken_(static_cast<std::size_t>(columns_) * rows_) {}

  std::vector<Line> trace() {
    Dice dice = dice_for(0, 0);
    const Region& shown = stage_.shown();
    for (std::size_t seeds = taken_.size() / 12; seeds > 0; --seeds) {
      const double x = shown.left + shown.width() * roll_unit(&dice);
      const double y = shown.bottom + shown.height() * roll_unit(&dice);
      if (!is_free({x, y})) continue;
      std::vector<Point> path = {{x, y}};
      extend(path, -1);
      std::ranges::reverse(path);
      extend(path, 1);
      if (path.size() > fewest_strides) keep(path);
    }
    return std::move(lines_);
  }

 private:
  [[nodiscard]] std::size_t square_of(Point at) const {
    const auto column = static_cast<std::size_t>((at.x - stage_.shown().left) / square_) + 1;
    const auto row = static_cast<std::size_t>((at.y - stage_.shown().bottom) / square_) + 1;
    return row * columns_ + column;
  }

  [[nodiscard]] bool is_free(Point at) const {
    const Region& shown = stage_.shown();
    return at.x >= shown.left && at.x <= shown.right && at.y >= shown.bottom && at.y <= shown.top &&
           !taken_[square_of(at)] && stage_.clearance(at) > pen_;
  }

  [[nodiscard]] std::optional<Point> downstream(Point at) const {
    const Point velocity = stage_.velocity(at);
    const double speed = length(velocity);
    if (speed < faintest_share * full_speed_) return std::nullopt;
    return Point{velocity.x / speed, velocity.y / speed};
  }

  /// By the midpoint method. It stops at a sharp turn, and before closing a loop.
  void extend(std::vector<Point>& path, double sense) const {
    const double stride = sense * square_;
    double turned = 0;
    for (int count = 0; count < most_strides && std::abs(turned) < 1.25; ++count) {
      const Point at = path.back();
      const auto first = downstream(at);
      if (!first) return;
      const auto way = downstream({at.x + first->x * stride / 2, at.y + first->y * stride / 2});
      if (!way || first->x * way->x + first->y * way->y < 0.9) return;
      const Point next{at.x + way->x * stride, at.y + way->y * stride};
      if (!is_free(next)) return;
      turned += first->x * way->y - first->y * way->x;
      path.push_back(next);
    }
  }

  void keep(const std::vector<Point>& path) {
    Line line{.is_round = false};
    for (std::size_t i = 0; i < path.size(); ++i) {
      for (const int up : {-columns_, 0, columns_}) {
        for (const int right : {-1, 0, 1}) taken_[square_of(path[i]) + up + right] = true;
      }
      const double along = static_cast<double>(i) / static_cast<double>(path.size() - 1);
      const double strength = std::sqrt(length(stage_.velocity(path[i])) / full_speed_);
      line.from = line.to;
      line.from_width = line.to_width;
      line.from_colour = line.to_colour;
      line.to = {static_cast<float>(path[i].x), static_cast<float>(path[i].y)};
      line.to_width = static_cast<float>(pen_ * (0.35 + 0.65 * along) * (0.6 + 0.4 * strength));
      line.to_colour = palette::current.faded(0.7 * strength * along);
      if (i > 0) lines_.push_back(line);
    }
  }

  const Stage& stage_;
  double full_speed_;
  double pen_;
  double square_;
  int columns_;
  int rows_;
  std::vector<bool> taken_;
  std::vector<Line> lines_;
};

}  // namespace

double fastest_current(const Portrait& portrait) {
  double fastest = 0;
  for (const Spot node : portrait.flow.velocities)
    fastest = std::max(fastest, length({node.x, node.y}));
  return fastest;
}

std::vector<Line> trace_currents(const Portrait& portrait, const Stage& stage, double pen) {
  if (portrait.flow.velocities.empty()) return {};
  return Tracer(stage, std::max(fastest_current(portrait), gentle_current), pen).trace();
}

}  // namespace biotope::ocean
