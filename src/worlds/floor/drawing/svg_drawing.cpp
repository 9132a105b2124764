#include <fmt/format.h>

#include <ostream>

#include "core/text/markup.hpp"
#include "floor/drawing/drawing.hpp"

namespace biotope::floors {
namespace {

/// In metres, with y down and the plan's upper left corner at 0.
class SvgPlan {
 public:
  SvgPlan(const Site& site, std::ostream& out) : site_(site), out_(out) {}

  [[nodiscard]] Point size() const {
    return {bounds_[1].x - bounds_[0].x, bounds_[1].y - bounds_[0].y + 6 * letters_};
  }

  void write(const Drawing& drawing, const std::array<std::string, 2>& caption) const {
    out_ << "<g class=\"rooms\">\n";
    for (const DrawnSpace& space : drawing.spaces)
      out_ << fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", space.colour.css(),
                          path(shapes_of(site_, space)));
    out_ << "</g>\n<g class=\"walls\" fill=\"#222\">\n";
    for (const bool are_outer : {false, true})
      out_ << fmt::format("<path d=\"{}\"/>\n", path(wall_shapes(site_, drawing, are_outer)));
    out_ << "</g>\n<g class=\"windows\" fill=\"#cfe6f7\" stroke=\"#222\" stroke-width=\"0.02\">\n";
    for (const DrawnWindow& window : drawing.windows) {
      const int middle = outer_wall_thickness / 2;
      out_ << fmt::format("<path d=\"{}\"/>\n",
                          path({{behind(window.opening, 0, middle)},
                                {behind(window.opening, middle, outer_wall_thickness)}}));
    }
    out_ << "</g>\n<g class=\"doors\" fill=\"none\" stroke=\"#222\" stroke-width=\"0.02\">\n";
    for (const DrawnDoor& door : drawing.doors) write_door(door);
    out_ << "</g>\n<g class=\"labels\" text-anchor=\"middle\">\n";
    for (const DrawnSpace& space : drawing.spaces) {
      const Lettering it = lettering_of(site_, space, true);
      for (std::size_t line = 0; line < it.lines.size() && it.height > 0; ++line)
        write_text(on_paper(it.centres[line]), it.height / 1000, it.degrees, it.lines[line]);
    }
    for (const int line : {0, 1})
      write_text({size().x / 2, size().y - (2.9 - 1.4 * line) * letters_}, letters_, 0,
                 caption[line]);
    write_scale();
    out_ << "</g>\n";
  }

 private:
  [[nodiscard]] Point on_paper(Point offset) const {
    return {offset.x - bounds_[0].x, bounds_[1].y - offset.y};
  }
  [[nodiscard]] std::string xy(Position at) const {
    const Point it = on_paper(site_.axes.offset_of(at));
    return fmt::format("{:.3f} {:.3f}", it.x, it.y);
  }
  [[nodiscard]] std::string path(const std::vector<Shape>& shapes) const {
    std::string text;
    for (const Shape& shape : shapes) {
      for (const Corners& corners : shape) {
        for (const Position& at : corners) text += (&at == corners.data() ? "M" : "L") + xy(at);
        text += 'Z';
      }
    }
    return text;
  }

  void write_door(const DrawnDoor& door) const {
    out_ << fmt::format("<path d=\"M{0}L{1}A{2:g} {2:g} 0 0 {3:d} {4}\"/>\n", xy(door.opening.from),
                        xy(door.open), door_width / 1000.0, door.opens_to_the_left(),
                        xy(door.opening.to));
  }

  /// Browsers set very small type badly, so it is set large and scaled down.
  void write_text(Point at, double height, double degrees, const std::string& text) const {
    out_ << fmt::format(
        "<text y=\"4\" transform=\"translate({:.3f} {:.3f}) rotate({:.1f}) "
        "scale({:.4g})\">{}</text>\n",
        at.x, at.y, -degrees, height / 12, escaped(text));
  }

  void write_scale() const {
    const int metres = size().x > 25 ? 10 : size().x > 8 ? 5 : 2;
    const Point left{(size().x - metres) / 2, size().y - 5.1 * letters_};
    for (int metre = 0; metre < metres; ++metre) {
      out_ << fmt::format(
          "<rect x=\"{:g}\" y=\"{:g}\" width=\"1\" height=\"{:g}\" fill=\"{}\" stroke=\"#222\" "
          "stroke-width=\"0.02\"/>\n",
          left.x + metre, left.y - letters_ / 5, letters_ * 0.4, metre % 2 == 0 ? "#222" : "white");
    }
    write_text({left.x - letters_, left.y}, 0.8 * letters_, 0, "0");
    write_text({left.x + metres + 1.5 * letters_, left.y}, 0.8 * letters_, 0,
               fmt::format("{} m", metres));
  }

  const Site& site_;
  std::ostream& out_;
  std::array<Point, 2> bounds_ = drawn_bounds(site_);
  double letters_ = std::min(0.8, (bounds_[1].x - bounds_[0].x) / 36);
};

}  // namespace

void write_svg(const PlanSearch& search, bool is_one_plan, std::ostream& out) {
  const SvgPlan svg(search.brief.site, out);
  const std::size_t plans = is_one_plan ? 1 : search.sheet().size();
  const std::size_t columns = sheet_columns(search.brief.site, plans);
  const auto corner = [&](std::size_t column, std::size_t row) {
    return Point{static_cast<double>(column) * svg.size().x,
                 static_cast<double>(row) * svg.size().y};
  };
  const Point size = corner(columns, (plans + columns - 1) / columns);
  out << fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:g}cm\" height=\"{1:g}cm\" "
      "viewBox=\"0 0 {0:g} {1:g}\" font-family=\"sans-serif\" font-size=\"12\">\n"
      "<title>Floor plan, 1:100</title>\n<rect width=\"{0:g}\" height=\"{1:g}\" fill=\"white\"/>\n",
      size.x, size.y);
  for (std::size_t at = 0; at < plans; ++at) {
    const std::size_t place = is_one_plan ? search.choice() : at;
    const GrownPlan& plan = search.sheet()[place];
    const Point shift = corner(at % columns, at / columns);
    out << fmt::format("<g transform=\"translate({:g} {:g})\">\n", shift.x, shift.y);
    svg.write(drawing_of(search.brief, plan), caption_of(plan, place));
    out << "</g>\n";
  }
  out << "</svg>\n";
}

}  // namespace biotope::floors
