#include "floor/outline.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace biotope::floors {
namespace {

constexpr int longest_side = 250;
constexpr double most_pixels = 25e6;

/// An outline as it was written, before it is cut into cells.
struct Shape {
  Origin origin;
  Point low;
  Point high;
  std::function<bool(Point)> holds;
};

Shape rectangle(const Settings& settings) {
  return {settings.origin("outline.width"),
          {},
          {settings.number("outline.width"), settings.number("outline.height")},
          [](Point) { return true; }};
}

Shape polygon(const std::vector<Settings>& entries) {
  Shape shape{entries[0].origin("at"), entries[0].point("at"), entries[0].point("at"), {}};
  if (entries.size() < 3) throw InputError(shape.origin, "an outline needs at least 3 corners.");
  std::vector<Point> corners;
  for (const Settings& entry : entries) {
    const Point at = corners.emplace_back(entry.point("at"));
    shape.low = {std::min(shape.low.x, at.x), std::min(shape.low.y, at.y)};
    shape.high = {std::max(shape.high.x, at.x), std::max(shape.high.y, at.y)};
  }
  shape.holds = [corners](Point at) {
    bool is_inside = false;
    Point from = corners.back();
    for (const Point to : corners) {
      if ((from.y > at.y) != (to.y > at.y))
        is_inside ^= at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
      from = to;
    }
    return is_inside;
  };
  return shape;
}

Shape drawing(const Attachment& file, double width) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const auto refusal = [&](const std::string& cause) {
    png_image_free(&image);
    return InputError({file.origin}, cause);
  };
  if (png_image_begin_read_from_memory(&image, file.bytes.data(), file.bytes.size()) == 0)
    throw refusal(fmt::format("is no PNG picture: {}.", image.message));
  if (1.0 * image.width * image.height > most_pixels)
    throw refusal(fmt::format("is too large: {} by {} pixels, where {:.0f} million is the most.",
                              image.width, image.height, most_pixels / 1e6));
  image.format = PNG_FORMAT_GRAY;
  std::vector<std::uint8_t> greys(PNG_IMAGE_SIZE(image));
  const png_color paper{255, 255, 255};
  if (png_image_finish_read(&image, &paper, greys.data(), 0, nullptr) == 0)
    throw refusal(fmt::format("is a damaged PNG picture: {}.", image.message));
  const std::size_t across = image.width;
  const std::size_t down = image.height;
  const double pixel = width / image.width;
  return {{file.origin}, {}, {width, pixel * image.height}, [=](Point at) {
            const auto column = std::min(across - 1, static_cast<std::size_t>(at.x / pixel));
            const auto row = std::min(down - 1, static_cast<std::size_t>(at.y / pixel));
            return greys[(down - 1 - row) * across + column] < 128;
          }};
}

Shape shape_of(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const std::vector<Settings>& corners = scenario.lists.at("corners");
  if (settings.has("outline.map"))
    return drawing(scenario.files.at(settings.text("outline.map")),
                   settings.number("outline.width"));
  return corners.empty() ? rectangle(settings) : polygon(corners);
}

Outline cut_into_cells(const Shape& shape, double metres) {
  const double across = std::round((shape.high.x - shape.low.x) / metres);
  const double up = std::round((shape.high.y - shape.low.y) / metres);
  if (std::max(across, up) > longest_side) {
    throw InputError(shape.origin,
                     fmt::format("the outline is too large: {} by {} cells, where a side "
                                 "may have {}. Raise outline.cell.",
                                 across, up, longest_side));
  }
  Outline outline;
  outline.columns = static_cast<int>(across) + 2;
  outline.rows = static_cast<int>(up) + 2;
  outline.metres = metres;
  outline.origin = shape.low;
  outline.is_floor.resize(outline.columns * outline.rows);
  for (int row = 1; row < outline.rows - 1; ++row) {
    for (int at = row * outline.columns + 1; at < (row + 1) * outline.columns - 1; ++at) {
      outline.is_floor[at] = shape.holds(outline.on_site(outline.centre_of(at)));
      if (outline.is_floor[at]) outline.cells.push_back({at});
    }
  }
  if (outline.cells.empty()) {
    throw InputError(shape.origin,
                     fmt::format("the outline is empty: no cell of {} m has its centre "
                                 "inside it. In a picture, the floor is what is dark.",
                                 metres));
  }
  if (outline.cells.size() > most_cells) {
    throw InputError(shape.origin,
                     fmt::format("the outline is too large: {} cells, where {} is the "
                                 "most. Raise outline.cell.",
                                 outline.cells.size(), most_cells));
  }
  return outline;
}

/// Walks outward from the one place in `queue`, over places that are floor or not as it is. Returns
/// whence each was reached, or -1.
std::vector<int> spread_from(const Outline& outline, std::vector<int>& queue) {
  std::vector<int> whence(outline.size(), -1);
  const int first = queue.front();
  whence[first] = first;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const int step : outline.steps()) {
      const int to = queue[next] + step;
      if (to < 0 || to >= std::ssize(whence) || whence[to] >= 0 ||
          outline.is_floor[to] != outline.is_floor[first])
        continue;
      whence[to] = queue[next];
      queue.push_back(to);
    }
  }
  return whence;
}

/// Cutting a sharp tip into cells leaves loose strips, one cell thin. They are no part of the
/// floor, unless there is nothing thicker.
void drop_crumbs(Outline& outline) {
  const std::vector<std::uint8_t>& is_floor = outline.is_floor;
  std::vector<std::uint8_t> is_kept(outline.size());
  for (const Outline::Cell& cell : outline.cells) {
    const int above = cell.at + outline.columns;
    if (is_kept[cell.at] || !is_floor[cell.at + 1] || !is_floor[above] || !is_floor[above + 1])
      continue;
    std::vector<int> piece = {cell.at};
    spread_from(outline, piece);
    for (const int at : piece) is_kept[at] = 1;
  }
  if (std::ranges::count(is_kept, 1) == 0) return;
  std::erase_if(outline.cells, [&](const Outline::Cell& cell) { return !is_kept[cell.at]; });
  outline.is_floor = std::move(is_kept);
}

void place_the_entrance(Outline& outline, Point wanted) {
  // A pillar or a closed courtyard is no way in.
  std::vector<int> street = {0};
  const std::vector<int> toward_the_street = spread_from(outline, street);
  double least = 1e300;
  for (const Outline::Cell& cell : outline.cells) {
    for (const int step : outline.steps()) {
      const Point one = outline.centre_of(cell.at);
      const Point other = outline.centre_of(cell.at + step);
      const Point off{(one.x + other.x) / 2 - wanted.x, (one.y + other.y) / 2 - wanted.y};
      const double square = off.x * off.x + off.y * off.y;
      if (toward_the_street[cell.at + step] < 0 || square >= least) continue;
      least = square;
      outline.hall = cell.at;
      outline.entrance = cell.at + step;
    }
  }
}

void measure_wings(Outline& outline) {
  const auto run_through = [&](int at, int step) {
    int run = 0;
    for (int ahead = at; outline.is_floor[ahead]; ahead += step) ++run;
    for (int behind = at; outline.is_floor[behind]; behind -= step) ++run;
    return run;
  };
  // Diagonal neighbours count, so that the middle line of an L turns its corner unbroken.
  std::vector<int> depth(outline.is_floor.begin(), outline.is_floor.end());
  int deepest = 0;
  for (bool has_grown = true; has_grown;) {
    ++deepest;
    has_grown = false;
    for (const Outline::Cell& cell : outline.cells) {
      int least = deepest;
      for (const int row : {-outline.columns, 0, outline.columns}) {
        for (const int column : {-1, 0, 1}) least = std::min(least, depth[cell.at + row + column]);
      }
      if (least < deepest) continue;
      depth[cell.at] = deepest + 1;
      has_grown = true;
    }
  }
  for (Outline::Cell& cell : outline.cells) {
    cell.depth =
        static_cast<float>(depth[cell.at] - 1) / static_cast<float>(std::max(1, deepest - 1));
    if (run_through(cell.at, outline.columns) > run_through(cell.at, 1))
      cell.along = outline.columns;
  }
}

}  // namespace

Outline read_outline(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const Shape shape = shape_of(scenario);
  Outline outline = cut_into_cells(shape, settings.number("outline.cell"));
  drop_crumbs(outline);
  Point door{0, outline.extent().y / 2};
  if (settings.has("outline.entrance")) {
    door = settings.point("outline.entrance");
    door = {door.x - shape.low.x, door.y - shape.low.y};
  }
  place_the_entrance(outline, door);
  outline.from_the_hall = {outline.hall};
  outline.toward_the_hall = spread_from(outline, outline.from_the_hall);
  for (const Outline::Cell& cell : outline.cells) {
    if (outline.toward_the_hall[cell.at] >= 0) continue;
    const Point at = outline.on_site(outline.centre_of(cell.at));
    throw InputError(shape.origin,
                     fmt::format("the outline is disconnected: the floor at [{:g}, {:g}] "
                                 "cannot be reached from the entrance.",
                                 at.x, at.y));
  }
  measure_wings(outline);
  return outline;
}

}  // namespace biotope::floors
