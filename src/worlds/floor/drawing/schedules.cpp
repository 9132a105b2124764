// Plans for a brief as tables and as JSON.
#include <nlohmann/json.hpp>
#include <numeric>
#include <ostream>

#include "floor/drawing/drawing.hpp"

namespace biotope::floors {
namespace {

using Json = nlohmann::ordered_json;

const char* word_for(Use use) {
  constexpr std::array words = {"room", "corridor", "core", "spare"};
  return words.at(static_cast<std::size_t>(use));
}

Json json_of(const BuildingAxes& axes, const Corners& corners) {
  Json points = Json::array();
  for (const Point at : axes.in_scenario(corners)) points.push_back({at.x, at.y});
  return points;
}

Json json_of(const BuildingAxes& axes, const Shape& shape) {
  Json rings = Json::array();
  for (const Corners& corners : shape) rings.push_back(json_of(axes, corners));
  return rings;
}

Json json_of(const Brief& brief, const GrownPlan& plan) {
  const BuildingAxes& axes = brief.site.axes;
  const Drawing drawing = drawing_of(brief, plan);
  Json json = {{"meets_brief", plan.meets_the_brief()},
               {"score", plan.score()},
               {"spaces", Json::array()},
               {"doors", Json::array()},
               {"windows", Json::array()}};
  for (const DrawnSpace& space : drawing.spaces) {
    Json polygons = Json::array();
    for (const Shape& shape : shapes_of(brief.site, space))
      polygons.push_back(json_of(axes, shape));
    json["spaces"].push_back({{"label", space.label},
                              {"name", space.name},
                              {"use", word_for(space.use)},
                              {"area", space.area},
                              {"polygons", polygons}});
  }
  for (const DrawnDoor& door : drawing.doors)
    json["doors"].push_back(json_of(axes, Corners{door.opening.from, door.opening.to}));
  for (const DrawnWindow& window : drawing.windows)
    json["windows"].push_back(json_of(axes, Corners{window.opening.from, window.opening.to}));
  return json;
}

}  // namespace

DataTable room_schedule(const PlanSearch& search) {
  const Brief& brief = search.brief;
  const GrownPlan& plan = search.chosen();
  const Drawing drawing = drawing_of(brief, plan);
  std::vector<std::size_t> rows(drawing.spaces.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto of_space = [&](const char* name, auto get, const char* format = "{}") {
    return data_column(
        name, rows, [&](std::size_t at) { return std::invoke(get, drawing.spaces[at]); }, format);
  };
  // Only the brief's rooms have these.
  const auto of_room = [&](const char* name, auto get) {
    DataColumn column = of_space(
        name,
        [&](const DrawnSpace& it) -> double { return it.use == Use::room ? get(it.space) : NAN; },
        "{:.2f}");
    column.has_gaps = true;
    return column;
  };
  const auto window_width = [&](std::size_t at) {
    double width = 0;
    for (const DrawnWindow& window : drawing.windows)
      width += window.space == at ? window.opening.length() / 1000 : 0;
    return width;
  };
  const auto entered_from = [&](std::size_t at) -> std::string {
    const auto door = std::ranges::find(drawing.doors, at, &DrawnDoor::into);
    if (door == drawing.doors.end()) return "";
    return door->from ? drawing.spaces[door->from.value_or(0)].label : "outside";
  };
  const std::vector<RoomAssessment>& rooms = plan.assessment.rooms;
  return {of_space("label", &DrawnSpace::label),
          of_space("name", &DrawnSpace::name),
          of_space("use", [](const DrawnSpace& it) { return std::string(word_for(it.use)); }),
          of_space("area", &DrawnSpace::area, "{:.2f}"),
          of_room("asked_area", [&](int room) { return brief.kind_of(room).area; }),
          of_room("width", [&](int room) { return rooms[room].width / 1000.0; }),
          data_column("windows", rows, window_width, "{:.2f}"),
          data_column("entered_from", rows, entered_from),
          of_room("walk", [&](int room) { return rooms[room].door ? rooms[room].walk : NAN; })};
}

DataTable sheet_scores(const std::vector<GrownPlan>& sheet) {
  std::vector<PlanScores> scores;
  scores.reserve(sheet.size());
  for (const GrownPlan& plan : sheet) scores.push_back(plan.assessment.scores);
  DataTable table = {
      data_column("plan", scores, [&](const PlanScores& it) { return &it - scores.data() + 1; }),
      data_column("meets_brief", scores, &PlanScores::meets_the_brief)};
  for (const auto& [name, score] : named_scores)
    table.push_back(data_column(name, scores, score, "{:.3f}"));
  return table;
}

void write_json(const PlanSearch& search, std::ostream& out) {
  const Site& site = search.brief.site;
  Json json = {{"outline", json_of(site.axes, site.shape)}, {"choice", search.choice() + 1}};
  for (const GrownPlan& plan : search.sheet()) json["plans"].push_back(json_of(search.brief, plan));
  out << json.dump() << '\n';
}

}  // namespace biotope::floors
