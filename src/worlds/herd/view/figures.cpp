#include "herd/view/figures.hpp"

#include <array>
#include <span>

namespace biotope::herd {
namespace {

constexpr Colour bone = Colour::hex(0xE6DCC3);
constexpr Colour flesh = Colour::hex(0x8E2A26);
/// The size, in pixels, from which limbs and markings are drawn.
constexpr double marked_from = 4;

enum class Pigment : std::uint8_t { coat, dark, pale, ivory, black };

/// A tapering stroke, in the beast's sizes, with x ahead. One off the spine is drawn on both sides.
struct FigurePart {
  Point from;
  Point to;
  double from_width = 0;
  double to_width = 0;
  Pigment pigment = Pigment::coat;
};

struct FigurePlan {
  std::span<const FigurePart> body;      ///< Outlined, from the lowest part up.
  std::span<const FigurePart> markings;  ///< On top.
};

using enum Pigment;

constexpr auto walker_body = std::to_array<FigurePart>({
    {{-1.2, 0}, {-1.95, 0}, 0.36, 0.14, dark},
    {{0.3, 0.5}, {0.55, 0.62}, 0.36, 0.32, dark},
    {{-0.7, 0.55}, {-1.05, 0.66}, 0.42, 0.32, dark},
    {{-0.55, 0}, {0.05, 0}, 1.55, 1.35},
    {{0.95, 0.35}, {0.85, 0.58}, 0.3, 0.42, dark},
    {{0.95, 0}, {1.0, 0}, 1.0, 0.95, dark},
    {{1.05, 0}, {1.55, 0}, 0.92, 0.5},
});
constexpr auto walker_markings = std::to_array<FigurePart>({
    {{-0.6, 0}, {-0.05, 0}, 1.0, 0.8, pale},
    {{1.45, 0}, {1.58, 0}, 0.34, 0.38, pale},
    {{1.25, 0.24}, {1.25, 0.24}, 0.15, 0.15, black},
    {{1.72, 0}, {1.72, 0}, 0.18, 0.18, black},
});

constexpr auto grazer_body = std::to_array<FigurePart>({
    {{-1.2, 0}, {-1.75, 0}, 0.16, 0.14},
    {{-1.72, 0}, {-2.0, 0}, 0.28, 0.1, dark},
    {{0.25, 0.42}, {0.55, 0.52}, 0.34, 0.26, dark},
    {{-0.8, 0.48}, {-1.25, 0.56}, 0.42, 0.26, dark},
    {{-0.6, 0}, {0.1, 0}, 1.5, 1.25},
    {{0.95, 0.3}, {0.8, 0.66}, 0.16, 0.26},
    {{1.1, 0.25}, {1.2, 0.62}, 0.2, 0.17, ivory},
    {{1.2, 0.62}, {1.45, 0.78}, 0.17, 0.12, ivory},
    {{1.45, 0.78}, {1.72, 0.72}, 0.12, 0.03, ivory},
    {{1.0, 0}, {1.05, 0}, 0.84, 0.8, dark},
    {{1.1, 0}, {1.7, 0}, 0.76, 0.48},
});
constexpr auto grazer_markings = std::to_array<FigurePart>({
    {{-0.65, 0}, {0.05, 0}, 1.0, 0.7, pale},
    {{1.15, 0}, {1.6, 0}, 0.22, 0.1, pale},
    {{1.75, 0}, {1.75, 0}, 0.38, 0.38, dark},
    {{1.35, 0.23}, {1.35, 0.23}, 0.13, 0.13, black},
});

constexpr auto hunter_body = std::to_array<FigurePart>({
    {{-1.2, 0}, {-2.0, 0}, 0.2, 0.46},
    {{-2.0, 0}, {-2.5, 0}, 0.46, 0.08, pale},
    {{0.15, 0.42}, {0.6, 0.55}, 0.36, 0.28, dark},
    {{-0.85, 0.34}, {-1.35, 0.5}, 0.46, 0.26, dark},
    {{-0.9, 0}, {0.05, 0}, 0.9, 1.2},
    {{1.6, 0.17}, {2.0, 0.24}, 0.2, 0.04, ivory},
    {{1.05, 0.28}, {0.72, 0.7}, 0.46, 0.05, dark},
    {{0.9, 0}, {1.0, 0}, 1.02, 1.0, dark},
    {{1.05, 0}, {1.7, 0}, 1.0, 0.36},
});
constexpr auto hunter_markings = std::to_array<FigurePart>({
    {{-1.1, 0}, {0.0, 0}, 0.12, 0.5, dark},
    {{1.35, 0}, {1.7, 0}, 0.16, 0.28, pale},
    {{1.2, 0.27}, {1.32, 0.19}, 0.13, 0.09, black},
    {{1.8, 0}, {1.8, 0}, 0.18, 0.18, black},
});

/// From afar, legs and horns would blur into a blot. A tapering tail and a pale head show the way.
constexpr auto distant_body = std::to_array<FigurePart>({
    {{-0.6, 0}, {-2.2, 0}, 1.0, 0.1, dark},
    {{-0.45, 0}, {0.15, 0}, 1.25, 1.55},
    {{1.15, 0}, {1.3, 0}, 0.95, 0.8, pale},
});
constexpr auto long_fangs =
    std::to_array<FigurePart>({{{1.0, 0.3}, {2.1, 0.35}, 0.36, 0.05, ivory}});

constexpr auto bird_body = std::to_array<FigurePart>({
    {{-0.7, 0.05}, {-1.75, 0.3}, 0.45, 0.22, dark},
    {{1.1, 0}, {1.7, 0}, 0.36, 0.04, ivory},
    {{-0.8, 0}, {0.2, 0}, 0.5, 1.05},
    {{0.85, 0}, {0.9, 0}, 0.78, 0.78},
});
constexpr auto bird_markings = std::to_array<FigurePart>({
    {{-0.5, 0}, {0.2, 0}, 0.2, 0.5, pale},
    {{1.0, 0.22}, {1.0, 0.22}, 0.15, 0.15, black},
});
constexpr auto skeleton = std::to_array<FigurePart>({
    {{-1.2, 0}, {0.8, 0}, 0.12, 0.18, ivory},
    {{0.35, 0}, {0.2, 0.55}, 0.15, 0.1, ivory},
    {{-0.05, 0}, {-0.22, 0.6}, 0.15, 0.1, ivory},
    {{-0.45, 0}, {-0.62, 0.48}, 0.15, 0.1, ivory},
    {{0.95, 0}, {1.35, 0}, 0.6, 0.32, ivory},
    {{1.03, 0.14}, {1.03, 0.14}, 0.15, 0.15, black},
});

/// Folded along the body at rest, and spread at top speed.
std::array<FigurePart, 3> wings_at(double pace) {
  const double spread = std::sqrt(std::clamp(pace, 0.0, 1.0));
  const Point wrist = shapes::between({0.05, 0.5}, {0.4, 0.95}, spread);
  const Point tip = shapes::between({-1.2, 0.5}, {-0.55, 1.95}, spread);
  return {{{{-0.2, 0.3}, shapes::between(wrist, tip, 0.5), 0.75, 0.35, dark},
           {{0.15, 0.25}, wrist, 0.7, 0.55},
           {wrist, tip, 0.55, 0.08}}};
}

FigurePlan plan_of(const BeastFigure& figure, bool is_marked) {
  if (figure.flocks) return {bird_body, bird_markings};
  if (!is_marked) return {distant_body, {}};
  if (figure.hunts) return {hunter_body, hunter_markings};
  if (figure.grazes) return {grazer_body, grazer_markings};
  return {walker_body, walker_markings};
}

class FigurePen {
 public:
  FigurePen(const BeastFigure& figure, std::vector<Line>& lines)
      : at_(figure.at),
        ahead_(figure.size * unit_at(figure.heading)),
        size_(figure.size),
        // Ivory takes on some of the coat, so that a dimmed beast is dim all over.
        colours_{figure.coat, figure.coat.towards(shade, 0.3), figure.coat.towards(ink, 0.22),
                 bone.towards(figure.coat, 0.2), shade},
        lines_(lines) {}

  void fill(std::span<const FigurePart> parts) const {
    for (const FigurePart& part : parts)
      draw(part, 0, colours_[static_cast<std::size_t>(part.pigment)]);
  }
  void outline(std::span<const FigurePart> parts, double width, Colour colour) const {
    for (const FigurePart& part : parts) draw(part, 2 * width, colour);
  }

 private:
  void draw(const FigurePart& part, double wider, Colour colour) const {
    for (const double side : {1, -1}) {
      const auto placed = [&](Point it) {
        return at_ + it.x * ahead_ + side * it.y * Point{-ahead_.y, ahead_.x};
      };
      lines_.push_back(shapes::line(placed(part.from), placed(part.to),
                                    size_ * part.from_width + wider, size_ * part.to_width + wider,
                                    colour));
      if (part.from.y == 0 && part.to.y == 0) return;
    }
  }

  Point at_;
  Point ahead_;
  double size_;
  std::array<Colour, 5> colours_;  ///< One for each `Pigment`.
  std::vector<Line>& lines_;
};

}  // namespace

void draw_figure(const BeastFigure& figure, double pixel, std::vector<Line>& lines) {
  const bool is_marked = figure.size >= marked_from * pixel;
  const bool needs_fangs = figure.hunts && (figure.flocks || !is_marked);
  const FigurePlan plan = plan_of(figure, is_marked);
  const std::array<FigurePart, 3> wings = wings_at(figure.pace);
  const std::array<std::span<const FigurePart>, 3> groups = {
      std::span(wings).first(figure.flocks ? wings.size() : 0),
      std::span(long_fangs).first(needs_fangs ? 1 : 0), plan.body};
  const FigurePen pen(figure, lines);
  for (const std::span<const FigurePart> parts : groups) {
    if (figure.leads) {
      pen.outline(parts, std::max(0.8 * pixel, 0.14 * figure.size), ink);
    } else if (is_marked) {
      pen.outline(parts, std::max(0.7 * pixel, 0.05 * figure.size),
                  figure.coat.towards(shade, 0.85));
    }
  }
  for (const std::span<const FigurePart> parts : groups) pen.fill(parts);
  if (is_marked) pen.fill(plan.markings);
}

void draw_carcass(const BeastFigure& figure, double meat, double pixel, std::vector<Line>& lines) {
  BeastFigure remains = figure;
  remains.coat = flesh;
  const FigurePen pen(remains, lines);
  const double bulk = std::sqrt(std::clamp(meat, 0.0, 1.0));
  pen.fill(std::array{FigurePart{{-0.45, 0}, {0.2, 0}, 1.7 * bulk, 1.6 * bulk}});
  if (figure.size >= marked_from * pixel) pen.outline(skeleton, 0.5 * pixel, shade.faded(0.6));
  pen.fill(skeleton);
}

}  // namespace biotope::herd
