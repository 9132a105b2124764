#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/colour.hpp"
#include "core/scene/scene_3d.hpp"
#include "core/world/object_id.hpp"

namespace biotope {

/// A place in the world's own units, with y up.
struct Point2f {
  float x = 0;
  float y = 0;
};

struct Region {
  double left = 0;
  double bottom = 0;
  double right = 0;
  double top = 0;

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return top - bottom; }
  bool operator==(const Region&) const = default;
};

/// A region, and the square pixels that it is drawn into.
struct View {
  static constexpr int longest_side = 16384;

  Region region;
  int width = 0;
  int height = 0;
  int footer = 0;  ///< How many rows of pixels, at the foot, the legend covers.

  [[nodiscard]] double pixels_per_unit() const { return width / region.width(); }
};

/// What the viewer wants to see. A world leaves out what would be too small to show.
struct SceneRequest {
  std::optional<Region> region{};  ///< Nothing: the whole world.
  int width = 2048;                ///< In pixels.
  int height = 0;                  ///< 0: follow the region's shape, up to four times the width.
  bool wants_legend = true;
  std::string colouring{};  ///< One of `WorldKind::colourings`; empty: the first.
  std::uint64_t spotlight =
      0;  ///< The `SpeciesSummary::id` whose members alone are bright; 0: all are.
  /// For a world of three dimensions, in place of `region`. Nothing: a view of all that lives.
  std::optional<Orbit> orbit{};
  std::vector<std::string> overlays{};  ///< Some of `WorldKind::overlays`.
  std::vector<ObjectId> chosen{};       ///< A world may show more about these.

  bool operator==(const SceneRequest&) const = default;
  [[nodiscard]] bool shows(std::string_view overlay) const;
  /// The region asked for, or else `whole`, widened or heightened to the shape of the picture. It
  /// lies clear of a legend with that many rows, unless the picture is too small for one.
  [[nodiscard]] View view(const Region& whole, int legend_rows = 0) const;
};

struct Disc {
  Point2f centre{};
  float radius = 0;
  Colour fill{};
  Colour rim{};
  float rim_width = 0;     ///< Measured inward.
  std::uint8_t shine = 0;  ///< 0 is flat; 255 is a glossy ball lit from above.
  bool is_glow = false;    ///< Fades from `fill` at the centre to nothing at the edge.
  bool is_copy = false;    ///< A second image of the same object, across a wrapped edge.
  std::uint8_t kind = 0;   ///< Its place in `Scene::kinds`; 0 is decoration.
  std::uint64_t id = 0;    ///< Of the object shown, among those of its kind.
};

/// Width and colour change evenly from one end to the other.
struct Line {
  Point2f from{};
  Point2f to{};
  float from_width = 0;
  float to_width = 0;
  Colour from_colour{};
  Colour to_colour{};
  bool is_round = true;  ///< Square ends let the pieces of a translucent curve meet without blots.
};

struct Box {
  Point2f centre{};
  Point2f half_size{};
  float turns = 0;   ///< Anticlockwise.
  float corner = 0;  ///< The radius of its corners.
  Colour fill{};
};

/// Values on a grid, interpolated and coloured by a ramp.
struct Field {
  struct Stop {
    float value = 0;
    Colour colour{};
  };
  static constexpr std::size_t most_stops = 8;

  Region region;  ///< The outermost values lie on its edges.
  int columns = 0;
  int rows = 0;
  std::vector<float> values;  ///< Row by row from the bottom; at least two each way.
  std::vector<Stop> ramp;     ///< In rising order.
  /// If above 0, the values are signed distances, and where they are negative is drawn as stone,
  /// lit from above, with facets about this large. The ramp then colours it by height.
  float stone_grain = 0;
};

/// Drawn in the order of its members.
struct SceneLayer {
  std::vector<Field> fields;
  std::vector<Box> boxes;
  std::vector<Line> lines;
  std::vector<Disc> discs;
};

/// One line of UTF-8 text, centred on a place in the world.
struct Label {
  Point2f centre{};
  std::string text;
  float pixels = 14;  ///< Its height, whatever the zoom.
  Colour colour{};
};

struct LegendEntry {
  std::string text;
  SceneLayer sample;  ///< Drawn beside the text; it fills -1 to 1 either way.
};

/// Fills the view's footer. Entries that do not fit are dropped from the end of their row.
struct Legend {
  std::vector<std::vector<LegendEntry>> rows;
  std::string caption;  ///< At the right of the first row.
  std::string unit;     ///< Of length; if there is one, the last row ends in a scale bar.
};

/// What a world looks like, as plain shapes that any renderer can draw.
struct Scene {
  View view;
  Region bounds;  ///< Nothing is drawn outside these.
  Colour background = Colour::hex(0);
  std::vector<std::string> kinds = {""};  ///< What discs and blocks stand for, such as "cell".
  std::vector<SceneLayer> layers;         ///< From back to front.
  /// In place of layers and labels. Only the pixels of `view` count then, and not its region.
  std::optional<Scene3d> scene_3d;
  std::vector<Label> labels;
  Legend legend;

  /// The ids of the objects of one kind that are in the picture, each once, in drawing order.
  [[nodiscard]] std::vector<std::uint64_t> ids(std::string_view kind) const;
};

}  // namespace biotope
