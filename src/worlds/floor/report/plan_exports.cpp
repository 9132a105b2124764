#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "floor/report/report.hpp"

namespace biotope::floors {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const FloorPlan& plan, const Outline& outline) {
  const auto pair_of = [&](Point at) {
    return Json::array({outline.in_scenario(at).x, outline.in_scenario(at).y});
  };
  Json chambers = Json::array();
  for (std::size_t number = 1; number < plan.layout.chambers.size(); ++number) {
    const Chamber& it = plan.layout.chambers[number];
    chambers.push_back({{"id", number},
                        {"type", it.type == room ? "room" : "corridor"},
                        {"valid", it.is_valid},
                        {"reachable", static_cast<bool>(plan.is_reachable[number])},
                        {"on_corridor", it.access == RoomAccess::on_the_corridor},
                        {"area", square_metres(it, outline)},
                        {"fill", it.fill()},
                        {"centre", pair_of(plan.middles[number])},
                        {"neighbours", plan.neighbours[number]}});
  }
  Json doors = Json::array();
  for (const Door& it : plan.doors) {
    doors.push_back({{"from", it.from},
                     {"into", it.into},
                     {"hinge", pair_of(it.hinge)},
                     {"edge", pair_of(it.shut)}});
  }
  Json grid = Json::array();
  for (int row = 1; row < outline.rows - 1; ++row) {
    const std::uint16_t* first = &plan.layout.chamber_at[row * outline.columns + 1];
    grid.push_back(std::vector(first, first + outline.columns - 2));
  }
  return {{"score", plan.layout.score}, {"chambers", chambers}, {"doors", doors}, {"grid", grid}};
}

}  // namespace

Colour colour_of(const Chamber& chamber) {
  if (chamber.type == corridor) return Colour::hex(chamber.is_valid ? 0xE59ADB : 0xB08AAB);
  if (!chamber.is_valid) return Colour::hex(0xC4C4C0);
  return Colour::hex(chamber.access == RoomAccess::on_the_corridor ? 0xA5DB9A : 0xDDF0CF);
}

std::string name_of(const Chamber& chamber) {
  return chamber.type == corridor ? "Corridor" : (chamber.is_valid ? "Room" : "Spare");
}

double square_metres(const Chamber& chamber, const Outline& outline) {
  return chamber.area * outline.metres * outline.metres;
}

double width_of(const Door& door) {
  return std::abs(door.shut.x - door.hinge.x) + std::abs(door.shut.y - door.hinge.y);
}

std::vector<Strip> strips_of(const Layout& layout, const Outline& outline) {
  const double half = outline.metres / 2;
  std::vector<Strip> strips;
  for (const Outline::FloorCell& cell : outline.cells) {
    const Point centre = outline.centre_of(cell.at);
    if (layout.chamber_at[cell.at] != layout.chamber_at[cell.at - 1])
      strips.push_back({layout.chamber_at[cell.at], {centre.x - half, centre.y - half}, {}});
    strips.back().high = {centre.x + half, centre.y + half};
  }
  return strips;
}

DataTable room_schedule(const FloorPlan& plan, const Outline& outline) {
  const std::span chambers = std::span(plan.layout.chambers).subspan(1);
  return {data_column("name", chambers, name_of),
          data_column(
              "area", chambers, [&](const Chamber& it) { return square_metres(it, outline); },
              "{:.2f}")};
}

void write_svg(const FloorPlan& plan, const Outline& outline, std::ostream& out) {
  const Point size = outline.extent();
  const double cell = outline.metres;
  const auto xy = [&](Point at) { return fmt::format("{:.7g} {:.7g}", at.x, size.y - at.y); };
  out << fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:g}cm\" height=\"{1:g}cm\" "
      "viewBox=\"{2:g} {2:g} {0:g} {1:g}\">\n<title>Floor plan, 1:100</title>\n"
      "<rect x=\"{2:g}\" y=\"{2:g}\" width=\"{0:g}\" height=\"{1:g}\" fill=\"white\"/>\n"
      "<g id=\"chambers\">\n",
      size.x + 2 * cell, size.y + 2 * cell, -cell);
  std::vector<std::string> paths(plan.layout.chambers.size());
  for (const Strip& it : strips_of(plan.layout, outline))
    paths[it.chamber] += fmt::format("M{}L{} {} {}Z", xy(it.low), xy({it.high.x, it.low.y}),
                                     xy(it.high), xy({it.low.x, it.high.y}));
  for (std::size_t number = 1; number < paths.size(); ++number) {
    out << fmt::format("<path fill=\"{}\" d=\"{}\"/>\n",
                       colour_of(plan.layout.chambers[number]).css(), paths[number]);
  }
  out << "</g>\n<g id=\"walls\" stroke=\"black\" stroke-linecap=\"square\">\n";
  for (const Wall& it : plan.walls)
    out << fmt::format("<path stroke-width=\"{:g}\" d=\"M{}L{}\"/>\n",
                       cell * (it.is_outer ? 0.16 : 0.08), xy(it.from), xy(it.to));
  out << fmt::format(
      "</g>\n<g id=\"doors\" fill=\"none\" stroke=\"black\" stroke-width=\"{:g}\">\n", cell / 50);
  for (const Door& it : plan.doors)
    out << fmt::format("<path d=\"M{0}L{1}A{2:g} {2:g} 0 0 0 {3}\"/>\n", xy(it.hinge), xy(it.open),
                       width_of(it), xy(it.shut));
  // Browsers set very small type badly, so it is set large and scaled down.
  out << "</g>\n<g id=\"areas\" font-family=\"sans-serif\" font-size=\"12\" "
         "text-anchor=\"middle\">\n";
  for (std::size_t number = 1; number < paths.size(); ++number) {
    const Chamber& it = plan.layout.chambers[number];
    out << fmt::format("<text y=\"4\" transform=\"translate({}) scale({:g})\">{:.1f} m²</text>\n",
                       xy(plan.middles[number]), cell / (it.width() == 1 ? 60 : 36),
                       square_metres(it, outline));
  }
  out << "</g>\n</svg>\n";
}

void write_json(const FloorPlan& plan, const FloorPlan& untidied, const Outline& outline,
                std::ostream& out) {
  Json all = {{"cell", outline.metres},
              {"origin", {outline.origin.x, outline.origin.y}},
              {"width", outline.extent().x},
              {"height", outline.extent().y}};
  all.update(json_of(plan, outline));
  all["untidied"] = json_of(untidied, outline);
  out << all.dump() << '\n';
}

}  // namespace biotope::floors
