// GDAL's ogr2ogr reads the file, with its blocks and curves. Here its lines are joined into loops.
#include "floor/outline/dxf_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "core/platform/operating_system.hpp"
#include "core/text/strings.hpp"

namespace biotope::floors {
namespace {

using Json = nlohmann::json;
using Line = std::vector<Point>;

struct DrawingUnit {
  const char* name;
  int code;  ///< In the header's $INSUNITS.
  double metres;
};
constexpr std::array<DrawingUnit, 5> drawing_units = {
    {{"mm", 4, 0.001}, {"cm", 5, 0.01}, {"m", 6, 1}, {"inches", 1, 0.0254}, {"feet", 2, 0.3048}}};

/// In metres: ends that lie this near are joined.
constexpr double widest_gap = 0.005;
constexpr std::size_t most_points = 10'000;

double area_of(const Polygon& polygon) {
  double area = 0;
  const Point first = polygon.corners.front();
  Point from = first;
  for (const Point to : polygon.corners) {
    area += (from.x - first.x) * (to.y - first.y) - (from.y - first.y) * (to.x - first.x);
    from = to;
  }
  return std::abs(area) / 2;
}

class DxfReader {
 public:
  explicit DxfReader(const Attachment& file) : file_(file) {}

  std::vector<Polygon> read(const std::string& units, const std::string& layer) && {
    const Json features = features_on(layer);
    unit_ = unit_named(units);
    // What comes with a text or a point is an annotation, such as a dimension.
    std::set<std::string> annotations;
    const auto handle = [](const Json& it) { return it["properties"].value("EntityHandle", ""); };
    for (const Json& feature : features) {
      if (feature["geometry"].is_object() && feature["geometry"]["type"] == "Point")
        annotations.insert(handle(feature));
    }
    annotations.erase("");
    for (const Json& feature : features) {
      if (annotations.contains(handle(feature)) || feature["properties"].contains("PaperSpace"))
        continue;
      const std::size_t before = lines_.size();
      add_lines(feature["geometry"]);
      if (lines_.size() > before)
        layers_.insert(excerpt(feature["properties"].value("Layer", "0")));
    }
    if (lines_.empty())
      refuse(layer.empty() ? "holds no lines."
                           : fmt::format("holds no lines on the layer '{}'.", excerpt(layer)));
    return nested(loops());
  }

 private:
  [[noreturn]] void refuse(std::string cause) const {
    if (layers_.size() > 1) {
      cause += fmt::format(" Its lines lie on the layers {}. Name the outline's in outline.layer.",
                           enumerated({layers_.begin(), layers_.end()}));
    }
    throw InputError({file_.origin}, cause);
  }

  /// As the drawing counts, so that the user can find it there.
  [[nodiscard]] std::string place(Point at) const {
    const auto number = [&](double metres) {
      return std::round(metres / unit_.metres * 1e3) / 1e3;
    };
    return fmt::format("({:.12g}, {:.12g}) {}", number(at.x) + 0.0, number(at.y) + 0.0, unit_.name);
  }

  [[nodiscard]] Json features_on(const std::string& layer) const {
    // GDAL goes by a file's start, and some of the formats that it knows can name other files.
    const std::string_view start = std::string_view(file_.bytes).substr(0, 1024);
    const std::vector<std::string_view> tags = split(start, '\n');
    if ((trimmed(tags[0]) != "0" && trimmed(tags[0]) != "999") ||
        start.find("SECTION") == std::string_view::npos ||
        start.find('<') != std::string_view::npos)
      refuse("is not a DXF file in text form. Save the drawing as an ASCII DXF.");
    std::vector<std::string> words = {"ogr2ogr", "--config", "DXF_ENCODING", "UTF-8",
                                      "-f",      "GeoJSON",  "/vsistdout/",  "/vsistdin/"};
    if (!layer.empty()) {
      std::string quoted;
      for (const char letter : layer) quoted.append(letter == '\'' ? 2 : 1, letter);
      words.insert(words.end(), {"-where", fmt::format("Layer = '{}'", quoted)});
    }
    const std::optional<std::string> text = operating_system().program_output(words, file_.bytes);
    if (!text) {
      refuse(
          "reading a DXF needs GDAL's ogr2ogr, which is not on PATH. With apt, install "
          "gdal-bin, and with conda, libgdal-core.");
    }
    const Json all = Json::parse(*text, nullptr, false);
    if (!all.contains("features"))
      refuse(
          "is damaged, or holds too much. If it holds more than the outline, set outline.layer.");
    return all["features"];
  }

  [[nodiscard]] DrawingUnit unit_named(const std::string& name) const {
    const std::size_t at = file_.bytes.find("\n$INSUNITS\n");
    const std::vector<std::string_view> tags =
        split(std::string_view(file_.bytes).substr(std::min(at, file_.bytes.size()), 60), '\n');
    const std::optional<int> code = parse_number<int>(tags.size() > 3 ? trimmed(tags[3]) : "");
    for (const DrawingUnit& unit : drawing_units) {
      if (name == "file" ? code == unit.code : name == unit.name) return unit;
    }
    refuse(
        fmt::format("does not give a unit of length that Biotope knows. Set outline.units to "
                    "one of {}.",
                    joined(dxf_unit_names())));
  }

  [[nodiscard]] static bool meet(Point one, Point other) {
    return std::abs(one.x - other.x) <= widest_gap && std::abs(one.y - other.y) <= widest_gap;
  }

  /// As single sides. One that was drawn twice counts once.
  void add_line(const Json& points) {
    std::optional<Point> from;
    for (const Json& point : points) {
      const auto metres = [&](const Json& number) {
        const double value = number.is_number() ? number.get<double>() * unit_.metres : NAN;
        if (!(std::abs(value) < 1e9)) refuse("holds a point that lies too far off.");
        return std::round(value * 1e6) / 1e6;
      };
      const Point to{metres(point.at(0)), metres(point.at(1))};
      if (from && meet(*from, to)) continue;
      const auto is_same = [&](const Line& it) {
        return (meet(it[0], *from) && meet(it[1], to)) || (meet(it[1], *from) && meet(it[0], to));
      };
      if (from && std::ranges::none_of(lines_, is_same)) lines_.push_back({*from, to});
      if (lines_.size() > most_points) refuse(fmt::format("holds over {} lines.", most_points));
      from = to;
    }
  }

  /// Filled areas, such as hatches, are no walls.
  void add_lines(const Json& geometry) {
    if (!geometry.is_object()) return;
    if (geometry["type"] == "LineString") add_line(geometry["coordinates"]);
    if (geometry["type"] == "MultiLineString") {
      for (const Json& line : geometry["coordinates"]) add_line(line);
    }
    for (const Json& part : geometry.value("geometries", Json::array())) add_lines(part);
  }

  /// Adds lines to its end for as long as one goes on from there.
  void follow(Line& path) {
    while (path.size() < 4 || !meet(path.front(), path.back())) {
      const auto goes_on = [&](const Line& it) {
        return meet(it[0], path.back()) || meet(it[1], path.back());
      };
      const auto next = std::ranges::find_if(lines_, goes_on);
      if (next == lines_.end()) return;
      if (std::any_of(next + 1, lines_.end(), goes_on))
        refuse(fmt::format("more than two lines meet at {}.", place(path.back())));
      path.push_back(meet(next->front(), path.back()) ? next->back() : next->front());
      lines_.erase(next);
    }
  }

  std::vector<Polygon> loops() {
    std::vector<Polygon> loops;
    while (!lines_.empty()) {
      Line path = std::move(lines_.back());
      lines_.pop_back();
      follow(path);
      std::ranges::reverse(path);
      follow(path);
      if (!meet(path.front(), path.back())) {
        refuse(fmt::format("the outline is open: it ends at {} and at {}.", place(path.front()),
                           place(path.back())));
      }
      path.pop_back();
      if (const auto crossing = loops.emplace_back(Polygon{path}).crossing()) {
        const auto side = [&](std::size_t at) {
          return fmt::format("from {} to {}", place(path[at]), place(path[(at + 1) % path.size()]));
        };
        refuse(fmt::format("the outline crosses itself: the side {} crosses the side {}.",
                           side(crossing->first), side(crossing->second)));
      }
    }
    return loops;
  }

  [[nodiscard]] std::vector<Polygon> nested(std::vector<Polygon> loops) const {
    std::ranges::stable_sort(loops, std::greater(), area_of);
    if (loops.size() > 1 && layers_.size() > 1) refuse("holds more than one closed shape.");
    double courtyards = 0;
    for (const Polygon& loop : std::span(loops).subspan(1)) {
      courtyards += area_of(loop);
      for (const Point at : loop.corners) {
        if (loops.front().winding(at) != 0) continue;
        refuse(
            fmt::format("a second shape reaches outside the outline, at {}. Only a courtyard "
                        "may be drawn with it.",
                        place(at)));
      }
    }
    if (courtyards > 0.75 * area_of(loops.front()))
      refuse("seems to show both faces of the outer wall. Keep only the inner one.");
    return loops;
  }

  const Attachment& file_;
  DrawingUnit unit_{};
  std::vector<Line> lines_;
  std::set<std::string> layers_;
};

}  // namespace

std::vector<Polygon> polygons_in_dxf(const Attachment& file, const std::string& units,
                                     const std::string& layer) {
  return DxfReader(file).read(units, layer);
}

}  // namespace biotope::floors
