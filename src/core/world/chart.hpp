#pragma once

#include <string>
#include <vector>

namespace biotope {

/// How some of a world's statistics are best seen over time.
struct Chart {
  enum class Style {
    levels,        ///< A line for each, as it is.
    stacked_rates  ///< Running totals, shown by how fast they grow, as parts of one whole.
  };
  struct Series {
    std::string statistic;
    std::string label;
  };

  std::string title;
  std::string unit;  ///< Of a statistic times `scale`.
  Style style = Style::levels;
  std::vector<Series> series;
  double scale = 1;
};

}  // namespace biotope
