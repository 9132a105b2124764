#include "floor/view/brief_scene.hpp"

#include <fmt/format.h>

#include <numbers>

#include "core/scene/shapes.hpp"
#include "floor/drawing/drawing.hpp"
#include "floor/view/plan_viewport.hpp"

namespace biotope::floors {
namespace {

constexpr Colour paper_colour = Colour::hex(0xFFFFFF);
constexpr Colour ink_colour = Colour::hex(0x22252A);
constexpr Colour glass_colour = Colour::hex(0x8FC4EC);
constexpr Colour pinned_colour = Colour::hex(0xD9482B);
constexpr double sheet_scale = 0.25;
/// The share of a plan's width that its caption takes below it.
constexpr double caption_share = 0.09;

/// One plan with its caption.
Region plan_region(const Site& site) {
  const auto [low, high] = drawn_bounds(site);
  return {low.x, low.y - caption_share * (high.x - low.x), high.x, high.y};
}

bool has_sheet_below(const Region& plan) { return plan.width() > 1.9 * plan.height(); }

Region place_on_the_sheet(const Region& plan, std::size_t place) {
  const bool is_below = has_sheet_below(plan);
  const auto [row, column] = std::div(static_cast<int>(place), is_below ? 4 : 3);
  const Point size{sheet_scale * plan.width(), sheet_scale * plan.height()};
  const Point corner{(is_below ? plan.left : plan.right) + column * size.x,
                     (is_below ? plan.bottom : plan.top) - (row + 1) * size.y};
  return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

class BriefSceneBuilder {
 public:
  BriefSceneBuilder(const PlanSearch& search, const SceneRequest& request)
      : search_(search), site_(search.brief.site), request_(request) {
    scene_.view = request.view(whole_picture(site_), request.wants_legend ? 1 : 0);
    scene_.bounds = scene_.view.region;
    scene_.background = paper_colour;
    scene_.layers.resize(1);
  }

  Scene draw() && {
    const Drawing drawing = drawing_of(search_.brief, search_.chosen());
    draw_plan(drawing, {});
    for (const DrawnSpace& space : drawing.spaces) label(space);
    const std::array caption = caption_of(search_.chosen(), search_.choice());
    const double letters = caption_share * plan_.width() / 3.4;
    for (const int line : {0, 1}) {
      write({(plan_.left + plan_.right) / 2, plan_.bottom + (2.6 - 1.4 * line) * letters}, letters,
            caption[line], ink_colour);
    }
    for (std::size_t place = 0; place < search_.sheet().size(); ++place) draw_small(place);
    if (request_.wants_legend) {
      const auto entry = [](const char* text, Colour colour) {
        return LegendEntry{text, {{}, {{{}, {0.8F, 0.8F}, 0, 0, colour}}, {}, {}}};
      };
      scene_.legend = {{{entry("window", glass_colour), entry("pinned", pinned_colour)}}, "", "m"};
    }
    return std::move(scene_);
  }

 private:
  [[nodiscard]] double pixels(double metres) const {
    return metres * scene_.view.pixels_per_unit();
  }

  void write(Point at, double metres, std::string text, Colour colour) {
    const auto height = static_cast<float>(std::min(24.0, pixels(metres)));
    if (height >= 6) scene_.labels.push_back({shapes::spot(at), std::move(text), height, colour});
  }

  void draw_small(std::size_t place) {
    const Region it = place_on_the_sheet(plan_, place);
    draw_plan(drawing_of(search_.brief, search_.sheet()[place]),
              {{it.left - sheet_scale * plan_.left, it.bottom - sheet_scale * plan_.bottom},
               sheet_scale});
    const bool is_chosen = place == search_.choice();
    write({(it.left + it.right) / 2, it.bottom + 0.07 * it.width()}, 0.09 * it.width(),
          fmt::format("{}{}", place + 1, is_chosen ? ", chosen" : ""),
          is_chosen ? highlight : ink_colour);
  }

  /// What a slanting wall cuts is halved until the steps hide beneath that wall.
  void fill(const Rectangle& it, Colour colour, const PlanViewport& frame) {
    const double area = site_.area_in(it);
    if (area < 1e-6) return;
    if (!site_.holds(it) && it.long_side() > outer_wall_thickness / 2) {
      const int axis = it.long_axis();
      for (const int way : {-1, 1})
        fill(it.between(axis, it.centre()[axis], it.end(axis, way)), colour, frame);
      return;
    }
    // A little too large, or the paper would show through the seams.
    const double more = 0.6 / pixels(1);
    scene_.layers[0].boxes.push_back(
        {shapes::spot(frame(site_.axes.offset_of(it.centre()))),
         shapes::spot(
             {frame.scale * it.size(0) / 2000 + more, frame.scale * it.size(1) / 2000 + more}),
         static_cast<float>(std::atan2(site_.axes.along.y, site_.axes.along.x) / 2 /
                            std::numbers::pi),
         0, colour});
  }

  void stroke(const PlanViewport& frame, Point from, Point to, int thickness, Colour colour,
              bool is_round) {
    const double width = std::max(thickness * frame.scale / 1000, 0.8 / pixels(1));
    scene_.layers[0].lines.push_back(shapes::line(frame(from), frame(to), width, width, colour));
    scene_.layers[0].lines.back().is_round = is_round;
  }

  void draw_plan(const Drawing& drawing, const PlanViewport& frame) {
    const auto line = [&](Position from, Position to, int thickness, Colour colour,
                          bool is_round = false) {
      stroke(frame, site_.axes.offset_of(from), site_.axes.offset_of(to), thickness, colour,
             is_round);
    };
    const auto in_the_outer_wall = [&](const OuterWall& face, int thickness, Colour colour) {
      const Corners middle = behind(face, outer_wall_thickness / 2, 0);
      line(middle[0], middle[1], thickness, colour);
    };
    for (const DrawnSpace& space : drawing.spaces) {
      for (const Rectangle& piece : space.pieces) fill(piece, space.colour, frame);
    }
    for (const Rectangle& wall : drawing.inner_walls)
      line(wall.low, wall.high, inner_wall_thickness, ink_colour, true);
    for (const Corners& ring : site_.shape) {
      const Corners middle = outside_of(ring, outer_wall_thickness / 2);
      for (std::size_t at = 0; at < ring.size(); ++at)
        line(middle[at], middle[(at + 1) % ring.size()], outer_wall_thickness, ink_colour, true);
    }
    for (const DrawnWindow& window : drawing.windows)
      in_the_outer_wall(window.opening, outer_wall_thickness * 3 / 4, glass_colour);
    for (const DrawnDoor& door : drawing.doors) {
      if (door.from) {
        line(door.opening.from, door.opening.to, inner_wall_thickness + 30,
             drawing.spaces[door.into].colour);
      } else {
        in_the_outer_wall(door.opening, outer_wall_thickness + 30, paper_colour);
      }
      if (pixels(frame.scale) >= 10) draw_leaf(door, frame);
    }
  }

  void draw_leaf(const DrawnDoor& door, const PlanViewport& frame) {
    const Point hinge = site_.axes.offset_of(door.opening.from);
    const Point open = site_.axes.offset_of(door.open);
    const double first = std::atan2(open.y - hinge.y, open.x - hinge.x);
    const double turn = (door.opens_to_the_left() ? -1 : 1) * std::numbers::pi / 12;
    Point from = hinge;
    for (int piece = 0; piece <= 6; ++piece) {
      const Point to = shapes::beside(hinge, first + piece * turn, door_width / 1000.0);
      stroke(frame, from, to, piece == 0 ? 35 : 12, ink_colour, true);
      from = to;
    }
  }

  void label(const DrawnSpace& space) {
    const Lettering it = lettering_of(site_, space, false);
    for (const int line : {0, 1})
      write(it.centres[line], it.height / 1000, it.lines[line], ink_colour);
    if (space.use != Use::room) return;
    const bool is_chosen =
        std::ranges::count(request_.chosen, ObjectId{"room", space.space + 1ULL}) > 0;
    if (!is_chosen && !search_.is_pinned(space.space)) return;
    const int inset = inner_wall_thickness;
    const Corners mark = shape_of(space.label_box.widened(0, -inset).widened(1, -inset)).front();
    for (std::size_t at = 0; at < mark.size(); ++at) {
      stroke({}, site_.axes.offset_of(mark[at]), site_.axes.offset_of(mark[(at + 1) % mark.size()]),
             inset, search_.is_pinned(space.space) ? pinned_colour : highlight, true);
    }
  }

  const PlanSearch& search_;
  const Site& site_;
  const SceneRequest& request_;
  Region plan_ = plan_region(site_);
  Scene scene_;
};

}  // namespace

Region whole_picture(const Site& site) {
  const Region plan = plan_region(site);
  const Region last = place_on_the_sheet(plan, most_choices - 1);
  return {plan.left, last.bottom, last.right, plan.top};
}

Scene scene_of(const PlanSearch& search, const SceneRequest& request) {
  return BriefSceneBuilder(search, request).draw();
}

std::optional<ObjectId> object_at(const PlanSearch& search, Point at) {
  const Site& site = search.brief.site;
  for (std::size_t place = 0; place < search.sheet().size(); ++place) {
    const Region it = place_on_the_sheet(plan_region(site), place);
    if (at.x > it.left && at.x < it.right && at.y > it.bottom && at.y < it.top)
      return ObjectId{"plan", place + 1};
  }
  const Position position = BuildingAxes{{}, site.axes.along}.position_of(at);
  const Rectangle spot{position, {position[0] + 20, position[1] + 20}};
  for (const PlanPiece& piece : search.chosen().plan) {
    if (piece.space >= 0 && piece.space < search.brief.rooms() && piece.rectangle.overlaps(spot) &&
        site.area_in(spot) > 0)
      return ObjectId{"room", piece.space + 1ULL};
  }
  return std::nullopt;
}

}  // namespace biotope::floors
