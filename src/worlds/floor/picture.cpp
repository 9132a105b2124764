#include "floor/picture.hpp"

#include <fmt/core.h>

#include <numbers>

#include "core/shapes.hpp"
#include "floor/drafting.hpp"

namespace biotope::floors {
namespace {

constexpr Colour desk = Colour::hex(0x10161F);
constexpr Colour chalk = Colour::hex(0xE8EEF4);
constexpr Colour pencil = Colour::hex(0x1A1D22);
constexpr Colour highlight = Colour::hex(0x1F6FEB);
constexpr Colour masonry = Colour::hex(0x8794A6);

double margin_of(const Outline& outline) {
  return std::max(outline.extent().x, outline.extent().y) / 24;
}

bool shows_twenty(const SceneRequest& request) {
  return std::ranges::count(request.overlays, "twenty") > 0;
}

/// Where a drawing of the floor stands on the sheet.
struct Frame {
  Point corner;
  double scale = 1;
  [[nodiscard]] Point operator()(Point at) const {
    return {corner.x + scale * at.x, corner.y + scale * at.y};
  }
};

class Draughtsman {
 public:
  Draughtsman(const Studio& studio, const SceneRequest& request)
      : studio_(studio),
        outline_(studio.outline),
        request_(request),
        sheet_(whole_sheet(outline_)) {
    scene_.view = request.view(sheet_, request.wants_legend ? 2 : 0);
    scene_.bounds = scene_.view.region;
    scene_.background = desk;
    scene_.layers.resize(1);
  }

  Scene draw() && {
    shows_twenty(request_) ? draw_twenty() : draw_one();
    if (request_.wants_legend) write_legend();
    return std::move(scene_);
  }

 private:
  [[nodiscard]] double pixels(double metres) const {
    return metres * scene_.view.pixels_per_unit();
  }

  void draw_one() {
    const std::uint64_t floor = studio_.laws.shown_floor;
    const Plan plan = studio_.finished_plan(floor);
    draw_plan(plan, {});
    for (const Thing& chosen : request_.chosen) mark_chamber(plan, chosen.id);
    label_chambers(plan);
    const Point size = outline_.extent();
    const double margin = margin_of(outline_);
    const Frame left{{0, -1.5 * margin - 0.48 * size.y}, 0.48};
    const Frame right{{0.52 * size.x, left.corner.y}, 0.48};
    const Plan grown = plan_of(studio_.grown(studio_.champion(), floor), outline_);
    draw_plan(grown, left);
    caption(left, fmt::format("As grown: {:.2f}", grown.layout.score));
    draw_signal(right, floor);
    caption({}, fmt::format("{}: {:.2f}", studio_.laws.tidies ? "Tidied" : "Untidied",
                            plan.layout.score));
  }

  void draw_twenty() {
    const Point size = outline_.extent();
    const double scale = 0.95 * std::min(sheet_.width() / 4 / size.x, sheet_.height() / 5 / size.y);
    std::vector<Plan> plans(20);
    studio_.workers.parallel_for(plans.size(), [&](std::size_t place) {
      plans[place] = studio_.finished_plan(studio_.laws.shown_floor + place);
    });
    for (int place = 0; place < 20; ++place) {
      const int row = place / 4;
      draw_plan(plans[place],
                {{sheet_.left + sheet_.width() * (place % 4 + 0.5) / 4 - scale * size.x / 2,
                  sheet_.top - sheet_.height() * (row + 0.5) / 5 - scale * size.y / 2},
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

  void stroke(const Frame& frame, Point from, Point to, double cells, Colour colour) {
    const double width = std::max(cells * outline_.metres * frame.scale, 0.7 / pixels(1));
    scene_.layers[0].lines.push_back(shapes::line(frame(from), frame(to), width, width, colour));
  }

  void draw_plan(const Plan& plan, const Frame& frame) {
    for (const Strip& it : strips_of(plan.layout, outline_))
      fill(frame(it.low), frame(it.high), colour_of(plan.layout.chambers[it.chamber]));
    for (const bool outer : {false, true}) {
      for (const Wall& it : plan.walls) {
        if (it.is_outer == outer)
          stroke(frame, it.from, it.to, outer ? 0.2 : 0.11, outer ? masonry : pencil);
      }
    }
    if (pixels(outline_.metres * frame.scale) < 14) return;
    for (const Door& it : plan.doors) {
      const double radius = std::hypot(it.open.x - it.hinge.x, it.open.y - it.hinge.y);
      const double open = std::atan2(it.open.y - it.hinge.y, it.open.x - it.hinge.x);
      Point from = it.hinge;
      for (int piece = 0; piece <= 6; ++piece) {
        const Point to = shapes::beside(it.hinge, open + piece * std::numbers::pi / 12, radius);
        stroke(frame, from, to, piece == 0 ? 0.04 : 0.015, pencil);
        from = to;
      }
    }
  }

  /// With a line along the inside of its walls.
  void mark_chamber(const Plan& plan, std::uint64_t number) {
    constexpr double width = 0.12;
    const double reach = (0.5 - width) * outline_.metres;
    const std::vector<std::uint16_t>& numbers = plan.layout.chamber_at;
    for (const Outline::Cell& cell : outline_.cells) {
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

  void label_chambers(const Plan& plan) {
    const auto height = static_cast<float>(std::min(22.0, pixels(0.42 * outline_.metres)));
    for (std::size_t number = 1; number < plan.middles.size(); ++number) {
      const Chamber& it = plan.layout.chambers[number];
      if (height < 9 || it.area < 4) continue;
      scene_.labels.push_back(
          {shapes::spot(plan.middles[number]),
           fmt::format("{:.0f} m²", it.area * outline_.metres * outline_.metres), height, pencil});
    }
  }

  void draw_signal(const Frame& frame, std::uint64_t floor) {
    const std::size_t which = request_.colouring == "signal 2" ? 1 : 0;
    Culture culture(outline_, studio_.map(), studio_.champion(), studio_.fresh_start(floor));
    for (std::size_t tick = 0; tick < studio_.laws.ticks; ++tick) culture.tick();
    const double half = outline_.metres / 2;
    for (std::size_t cell = 0; cell < outline_.cells.size(); ++cell) {
      const Point at = outline_.centre_of(outline_.cells[cell].at);
      fill(frame({at.x - half, at.y - half}), frame({at.x + half, at.y + half}),
           colour_of_signal(culture.signal(cell, which)));
    }
    caption(frame, fmt::format("Signal {}", which + 1));
  }

  void caption(const Frame& frame, std::string text) {
    const Point top = frame({outline_.extent().x / 2, outline_.extent().y});
    const double margin = margin_of(outline_);
    if (pixels(margin) < 12) return;
    scene_.labels.push_back({shapes::spot({top.x, top.y + 0.55 * margin}), std::move(text),
                             static_cast<float>(std::clamp(pixels(0.45 * margin), 11.0, 24.0)),
                             chalk});
  }

  void write_legend() {
    const auto entry = [](const char* text, Colour colour) {
      return LegendEntry{text, {{}, {{{}, {0.8F, 0.8F}, 0, 0, colour}}, {}, {}}};
    };
    const auto valid = [](Type type, Access access) {
      return colour_of({.type = type, .is_valid = true, .access = access});
    };
    scene_.legend = {
        {{entry("corridor", valid(corridor, Access::cut_off)),
          entry("room on it", valid(room, Access::on_the_corridor)),
          entry("other room", valid(room, Access::cut_off)), entry("not valid", colour_of({}))},
         {entry("signal -1", colour_of_signal(-1)), entry("signal +1", colour_of_signal(1))}},
        fmt::format("generation {}", studio_.campaign.generations),
        request_.overlays.empty() ? "m" : ""};
  }

  const Studio& studio_;
  const Outline& outline_;
  const SceneRequest& request_;
  Region sheet_;
  Scene scene_;
};

}  // namespace

Colour colour_of_signal(float value) {
  return chalk.towards(Colour::hex(value > 0 ? 0xD9482B : 0x2B6CD9), std::sqrt(std::abs(value)));
}

Region whole_sheet(const Outline& outline) {
  const Point size = outline.extent();
  const double margin = margin_of(outline);
  return {-margin, -2.2 * margin - 0.48 * size.y, size.x + margin, size.y + 1.2 * margin};
}

std::optional<Thing> chamber_at(const Studio& studio, const SceneRequest& request, Point at) {
  const int place = studio.outline.place_of(at);
  if (shows_twenty(request) || !studio.outline.is_floor[place]) return std::nullopt;
  return Thing{"chamber", studio.finished_plan(studio.laws.shown_floor).layout.chamber_at[place]};
}

Scene scene_of(const Studio& studio, const SceneRequest& request) {
  return Draughtsman(studio, request).draw();
}

}  // namespace biotope::floors
