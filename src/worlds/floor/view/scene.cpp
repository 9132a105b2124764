#include "floor/view/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/scene/shapes.hpp"
#include "floor/report/report.hpp"
#include "floor/view/plan_viewport.hpp"

namespace biotope::floors {
namespace {

constexpr Colour background_colour = Colour::hex(0x10161F);
constexpr Colour light_colour = Colour::hex(0xE8EEF4);
constexpr Colour line_colour = Colour::hex(0x1A1D22);
constexpr Colour outer_wall_colour = Colour::hex(0x8794A6);

double margin_of(const Outline& outline) {
  return std::max(outline.extent().x, outline.extent().y) / 24;
}

class FloorSceneBuilder {
 public:
  FloorSceneBuilder(const FloorSearch& state, const SceneRequest& request)
      : state_(state), outline_(state.outline), request_(request), whole_(whole_picture(outline_)) {
    scene_.view = request.view(whole_, request.wants_legend ? 2 : 0);
    scene_.bounds = scene_.view.region;
    scene_.background = background_colour;
    scene_.layers.resize(1);
  }

  Scene draw() && {
    request_.shows("twenty") ? draw_twenty() : draw_one();
    if (request_.wants_legend) write_legend();
    return std::move(scene_);
  }

 private:
  [[nodiscard]] double pixels(double metres) const {
    return metres * scene_.view.pixels_per_unit();
  }

  void draw_one() {
    const std::uint64_t floor = state_.laws.shown_floor;
    const FloorPlan plan = state_.finished_plan(floor);
    draw_plan(plan, {});
    for (const ObjectId& chosen : request_.chosen) mark_chamber(plan, chosen.id);
    label_chambers(plan);
    const Point size = outline_.extent();
    const double margin = margin_of(outline_);
    const PlanViewport left{{0, -1.5 * margin - 0.48 * size.y}, 0.48};
    const PlanViewport right{{0.52 * size.x, left.corner.y}, 0.48};
    const FloorPlan grown = plan_of(state_.grown(state_.champion(), floor), outline_);
    draw_plan(grown, left);
    caption(left, fmt::format("As grown: {:.2f}", grown.layout.score));
    draw_signal(right, floor);
    caption({}, fmt::format("{}: {:.2f}", state_.laws.tidies ? "Tidied" : "Untidied",
                            plan.layout.score));
  }

  void draw_twenty() {
    const Point size = outline_.extent();
    const double scale = 0.95 * std::min(whole_.width() / 4 / size.x, whole_.height() / 5 / size.y);
    std::vector<FloorPlan> plans(20);
    state_.workers.parallel_for(plans.size(), [&](std::size_t place) {
      plans[place] = state_.finished_plan(state_.laws.shown_floor + place);
    });
    for (int place = 0; place < 20; ++place) {
      const int row = place / 4;
      draw_plan(plans[place],
                {{whole_.left + whole_.width() * (place % 4 + 0.5) / 4 - scale * size.x / 2,
                  whole_.top - whole_.height() * (row + 0.5) / 5 - scale * size.y / 2},
                 scale});
    }
  }

  void fill(Point low, Point high, Colour colour) {
    // A little too large, or the background would show through the seams.
    const double more = 0.6 / pixels(1);
    scene_.layers[0].boxes.push_back(
        {shapes::spot(shapes::between(low, high, 0.5)),
         shapes::spot({(high.x - low.x) / 2 + more, (high.y - low.y) / 2 + more}), 0, 0, colour});
  }

  void stroke(const PlanViewport& frame, Point from, Point to, double cells, Colour colour) {
    const double width = std::max(cells * outline_.metres * frame.scale, 0.7 / pixels(1));
    scene_.layers[0].lines.push_back(shapes::line(frame(from), frame(to), width, width, colour));
  }

  void draw_plan(const FloorPlan& plan, const PlanViewport& frame) {
    for (const Strip& it : strips_of(plan.layout, outline_))
      fill(frame(it.low), frame(it.high), colour_of(plan.layout.chambers[it.chamber]));
    for (const bool outer : {false, true}) {
      for (const Wall& it : plan.walls) {
        if (it.is_outer == outer)
          stroke(frame, it.from, it.to, outer ? 0.2 : 0.11,
                 outer ? outer_wall_colour : line_colour);
      }
    }
    if (pixels(outline_.metres * frame.scale) < 14) return;
    for (const Door& it : plan.doors) {
      const double radius = std::hypot(it.open.x - it.hinge.x, it.open.y - it.hinge.y);
      const double open = std::atan2(it.open.y - it.hinge.y, it.open.x - it.hinge.x);
      Point from = it.hinge;
      for (int piece = 0; piece <= 6; ++piece) {
        const Point to = shapes::beside(it.hinge, open + piece * std::numbers::pi / 12, radius);
        stroke(frame, from, to, piece == 0 ? 0.04 : 0.015, line_colour);
        from = to;
      }
    }
  }

  /// With a line along the inside of its walls.
  void mark_chamber(const FloorPlan& plan, std::uint64_t number) {
    constexpr double width = 0.12;
    const double reach = (0.5 - width) * outline_.metres;
    const std::vector<std::uint16_t>& numbers = plan.layout.chamber_at;
    for (const Outline::FloorCell& cell : outline_.cells) {
      if (numbers[cell.at] != number) continue;
      const Point centre = outline_.centre_of(cell.at);
      for (const auto& [x, y] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const int out = x + y * outline_.columns;
        if (numbers[cell.at + out] == number) continue;
        // The line ends short of a corner that points outward, and beyond one that points inward.
        const auto end = [&, out_x = x, out_y = y](int way) {
          const int next = cell.at + way * (out_x * outline_.columns - out_y);
          double along = reach;
          if (numbers[next] == number)
            along = numbers[next + out] == number ? outline_.metres - reach : outline_.metres / 2;
          return Point{centre.x + out_x * reach - way * out_y * along,
                       centre.y + out_y * reach + way * out_x * along};
        };
        stroke({}, end(-1), end(1), width, highlight);
      }
    }
  }

  void label_chambers(const FloorPlan& plan) {
    const auto height = static_cast<float>(std::min(22.0, pixels(0.42 * outline_.metres)));
    for (std::size_t number = 1; number < plan.middles.size(); ++number) {
      const Chamber& it = plan.layout.chambers[number];
      if (height < 9 || it.area < 4) continue;
      scene_.labels.push_back(
          {shapes::spot(plan.middles[number]),
           fmt::format("{:.0f} m²", it.area * outline_.metres * outline_.metres), height,
           line_colour});
    }
  }

  void draw_signal(const PlanViewport& frame, std::uint64_t floor) {
    const std::size_t which = request_.colouring == "signal 2" ? 1 : 0;
    CellAutomaton automaton(outline_, state_.map(), state_.champion(), state_.fresh_start(floor));
    for (std::size_t tick = 0; tick < state_.laws.ticks; ++tick) automaton.tick();
    const double half = outline_.metres / 2;
    for (std::size_t cell = 0; cell < outline_.cells.size(); ++cell) {
      const Point at = outline_.centre_of(outline_.cells[cell].at);
      fill(frame({at.x - half, at.y - half}), frame({at.x + half, at.y + half}),
           colour_of_signal(automaton.signal(cell, which)));
    }
    caption(frame, fmt::format("Signal {}", which + 1));
  }

  void caption(const PlanViewport& frame, std::string text) {
    const Point top = frame({outline_.extent().x / 2, outline_.extent().y});
    const double margin = margin_of(outline_);
    if (pixels(margin) < 12) return;
    scene_.labels.push_back({shapes::spot({top.x, top.y + 0.55 * margin}), std::move(text),
                             static_cast<float>(std::clamp(pixels(0.45 * margin), 11.0, 24.0)),
                             light_colour});
  }

  void write_legend() {
    const auto entry = [](const char* text, Colour colour) {
      return LegendEntry{text, {{}, {{{}, {0.8F, 0.8F}, 0, 0, colour}}, {}, {}}};
    };
    const auto valid = [](CellType type, RoomAccess access) {
      return colour_of({.type = type, .is_valid = true, .access = access});
    };
    scene_.legend = {
        {{entry("corridor", valid(corridor, RoomAccess::cut_off)),
          entry("room on it", valid(room, RoomAccess::on_the_corridor)),
          entry("other room", valid(room, RoomAccess::cut_off)), entry("not valid", colour_of({}))},
         {entry("signal -1", colour_of_signal(-1)), entry("signal +1", colour_of_signal(1))}},
        fmt::format("generation {}", state_.optimiser.generations),
        request_.overlays.empty() ? "m" : ""};
  }

  const FloorSearch& state_;
  const Outline& outline_;
  const SceneRequest& request_;
  Region whole_;
  Scene scene_;
};

}  // namespace

Colour colour_of_signal(float value) {
  return light_colour.towards(Colour::hex(value > 0 ? 0xD9482B : 0x2B6CD9),
                              std::sqrt(std::abs(value)));
}

Region whole_picture(const Outline& outline) {
  const Point size = outline.extent();
  const double margin = margin_of(outline);
  return {-margin, -2.2 * margin - 0.48 * size.y, size.x + margin, size.y + 1.2 * margin};
}

std::optional<ObjectId> chamber_at(const FloorSearch& state, const SceneRequest& request,
                                   Point at) {
  const int place = state.outline.place_of(at);
  if (request.shows("twenty") || !state.outline.is_floor[place]) return std::nullopt;
  return ObjectId{"chamber", state.finished_plan(state.laws.shown_floor).layout.chamber_at[place]};
}

Scene scene_of(const FloorSearch& state, const SceneRequest& request) {
  return FloorSceneBuilder(state, request).draw();
}

}  // namespace biotope::floors
