#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "lab/lineages/lineage_plots.hpp"

namespace biotope::report {

/// Shapes are drawn in a square of this side, which is then stretched to fit the page. Text is
/// placed by percentages instead, so that it keeps its size on any screen.
inline constexpr double plot_side = 1000;

/// Okabe and Ito's colours, which every kind of sight tells apart, and a grey.
inline constexpr std::array<Colour, 8> series_colours = {
    Colour::hex(0x0072B2), Colour::hex(0xE69F00), Colour::hex(0x009E73), Colour::hex(0xCC79A7),
    Colour::hex(0x56B4E9), Colour::hex(0xD55E00), Colour::hex(0xF0E442), Colour::hex(0x888888)};

/// The horizontal axis of every plot.
struct StepAxis : StepRange {
  std::vector<LoggedEvent> events;  ///< One for each step that had any, and not too many to mark.
};

/// A vertical axis that takes in 0 and ends on round numbers.
struct ValueAxis {
  ValueAxis(double least, double most);

  /// From 0 at the top to 1 at the bottom.
  [[nodiscard]] double down(double value) const { return (high - value) / (high - low); }
  /// Rules and their numbers.
  [[nodiscard]] std::string grid(std::string_view suffix = "") const;

  double spacing;
  double low;
  double high;
};

/// The `d` of a path, broken wherever `down` is NaN.
std::string line_through(const std::vector<PlotPoint>& vertices);
/// The `d` of the area between two edges, both given from left to right.
std::string area_between(std::vector<PlotPoint> one, const std::vector<PlotPoint>& other);

struct SvgPlot {
  std::string description;  ///< For those who cannot see it.
  int height = 0;           ///< In pixels.
  std::string behind;
  std::string shapes;
  std::string in_front;
};

std::string to_svg(const SvgPlot& plot);
/// With the steps along its foot and the events marked.
std::string to_svg(SvgPlot plot, const StepAxis& timeline);

}  // namespace biotope::report
