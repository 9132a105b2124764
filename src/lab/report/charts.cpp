#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/text/strings.hpp"
#include "lab/report/sections.hpp"

namespace biotope::report {
namespace {

constexpr int chart_height = 190;
/// Rates over narrower bins are mostly noise.
constexpr std::size_t most_rates = 100;

struct ChartLine {
  std::string label;
  Colour colour;
  std::vector<double> values{};
  std::vector<double> lows{};  ///< With `highs`, the range of the rows behind each value.
  std::vector<double> highs{};
  double default_value = NAN;  ///< What the key shows while the pointer is elsewhere.
};

struct ChartLines {
  std::vector<double> steps;
  std::vector<ChartLine> each;
};

ChartLines levels_of(const Chart& chart, const BinnedStatistics& history) {
  ChartLines lines;
  for (const StatisticBin& steps : history.of("step")) lines.steps.push_back(steps.mean);
  for (const auto& [statistic, label] : chart.series) {
    if (history.of(statistic).empty()) continue;
    ChartLine line{label, series_colours.at(lines.each.size() % series_colours.size())};
    for (const StatisticBin& bin : history.of(statistic)) {
      line.values.push_back(chart.scale * bin.mean);
      line.lows.push_back(chart.scale * bin.low);
      line.highs.push_back(chart.scale * bin.high);
      line.default_value = chart.scale * bin.last;
    }
    lines.each.push_back(std::move(line));
  }
  return lines;
}

ChartLines rates_of(const Chart& chart, const BinnedStatistics& history) {
  const std::vector<StatisticBin>& steps = history.of("step");
  const std::size_t bins = steps.size() - 1;
  const std::size_t count = std::min(bins, most_rates);
  const auto edge = [&](std::size_t rate) { return rate * bins / count; };
  ChartLines lines;
  for (std::size_t i = 0; i < count; ++i) {
    lines.steps.push_back((steps[edge(i)].last + steps[edge(i + 1)].last) / 2);
  }
  for (const auto& [statistic, label] : chart.series) {
    const std::vector<StatisticBin>& totals = history.of(statistic);
    if (totals.empty()) continue;
    const auto rate = [&](std::size_t from, std::size_t to) {
      return chart.scale * (totals[to].last - totals[from].last) /
             (steps[to].last - steps[from].last);
    };
    ChartLine line{label, series_colours.at(lines.each.size() % series_colours.size())};
    for (std::size_t i = 0; i < count; ++i) line.values.push_back(rate(edge(i), edge(i + 1)));
    line.default_value = rate(0, bins);
    lines.each.push_back(std::move(line));
  }
  return lines;
}

bool shows_nothing(const ChartLines& lines) {
  return std::ranges::all_of(lines.each, [](const ChartLine& line) {
    return std::ranges::none_of(line.values, [](double value) { return std::abs(value) > 0; });
  });
}

std::vector<PlotPoint> vertices(const std::vector<double>& steps, const std::vector<double>& values,
                                const ValueAxis& scale, const StepAxis& timeline) {
  std::vector<PlotPoint> placed;
  placed.reserve(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    placed.push_back({timeline.across(steps[i]), scale.down(values[i])});
  }
  return placed;
}

void draw_lines(SvgPlot& plot, const ChartLines& lines, const StepAxis& timeline) {
  double least = 0;
  double most = 0;
  for (const ChartLine& line : lines.each) {
    for (const double low : line.lows) least = std::fmin(least, low);
    for (const double high : line.highs) most = std::fmax(most, high);
  }
  const ValueAxis scale(least, most);
  plot.behind = scale.grid();
  const auto placed = [&](const std::vector<double>& values) {
    return vertices(lines.steps, values, scale, timeline);
  };
  for (auto line = lines.each.rbegin(); line != lines.each.rend(); ++line) {
    if (!std::ranges::equal(line->lows, line->highs, std::not_fn(std::less()))) {
      plot.shapes += fmt::format("<path class='range' fill='{}' d='{}'/>", line->colour.css(),
                                 area_between(placed(line->lows), placed(line->highs)));
    }
    plot.shapes += fmt::format("<path class='line' stroke='{}' d='{}'/>", line->colour.css(),
                               line_through(placed(line->values)));
  }
}

void draw_stack(SvgPlot& plot, const ChartLines& lines, const StepAxis& timeline) {
  std::vector<std::vector<double>> edges = {std::vector<double>(lines.steps.size())};
  for (const ChartLine& line : lines.each) {
    std::vector<double> top = edges.back();
    for (std::size_t i = 0; i < top.size(); ++i) top[i] += std::fmax(line.values[i], 0);
    edges.push_back(std::move(top));
  }
  const ValueAxis scale(0, std::ranges::max(edges.back()));
  plot.behind = scale.grid();
  // A rate stands in the middle of its bin, so the first and last reach out to the sides.
  const auto placed = [&](const std::vector<double>& values) {
    std::vector<PlotPoint> edge = vertices(lines.steps, values, scale, timeline);
    edge.insert(edge.begin(), {0, edge.front().down});
    edge.push_back({1, edge.back().down});
    return edge;
  };
  for (std::size_t i = 0; i < lines.each.size(); ++i) {
    plot.shapes += fmt::format("<path class='layer' fill='{}' d='{}'/>", lines.each[i].colour.css(),
                               area_between(placed(edges[i]), placed(edges[i + 1])));
  }
}

/// For the page's script, which shows the one under the pointer.
std::string listed(const std::vector<double>& values) {
  std::vector<std::string> texts(values.size());
  std::ranges::transform(values, texts.begin(), rounded);
  return joined(texts, " ");
}

std::string figure_of(const Chart& chart, const ChartLines& lines, const StepAxis& timeline) {
  const bool is_rates = chart.style == Chart::Style::stacked_rates;
  SvgPlot plot;
  plot.description = chart.title + ", by step";
  plot.height = chart_height;
  (is_rates ? draw_stack : draw_lines)(plot, lines, timeline);
  plot.in_front = "<line class='cursor' y2='100%'/>";
  std::string key;
  for (const ChartLine& line : lines.each) {
    key += fmt::format("<li>{}<span>{}</span><b data-values='{}'>{}</b></li>", swatch(line.colour),
                       escaped(line.label), listed(line.values), rounded(line.default_value));
  }
  return fmt::format(
      "<figure class='chart' data-first='{}' data-last='{}' data-steps='{}'>"
      "<figcaption><h3>{}</h3><span>{}{}</span></figcaption>{}"
      "<p class='when'>{}</p><ul class='key'>{}</ul></figure>\n",
      timeline.first, timeline.last, listed(lines.steps), escaped(chart.title), escaped(chart.unit),
      is_rates ? " a step" : "", to_svg(plot, timeline),
      is_rates ? "Mean of the run" : "At the end", key);
}

std::vector<Chart> charts_of(const WorldKind& kind) {
  if (!kind.charts.empty()) return kind.charts;
  std::vector<Chart> charts;
  charts.reserve(kind.headline.size());
  for (const std::string& name : kind.headline) {
    charts.push_back({name, "", Chart::Style::levels, {{name, name}}});
  }
  return charts;
}

}  // namespace

Section charts_section(const WorldKind& kind, const BinnedStatistics& history,
                       const StepAxis& timeline) {
  Section section{"charts", "Over time", ""};
  if (history.of("step").size() < 2) return section;
  std::string figures;
  std::vector<std::string> empty;
  for (const Chart& chart : charts_of(kind)) {
    const ChartLines lines =
        chart.style == Chart::Style::levels ? levels_of(chart, history) : rates_of(chart, history);
    if (lines.each.empty()) continue;  // This run has none of its statistics.
    if (shows_nothing(lines)) {
      empty.push_back(chart.title);
    } else {
      figures += figure_of(chart, lines, timeline);
    }
  }
  if (!figures.empty()) {
    section.body = fmt::format(
        "<p class='lead'>Steps run from left to right.{}<span class='live'> Point at a chart to "
        "read them all at that step.</span></p><div class='charts'>{}</div>",
        history.of("step")[1].rows > 1
            ? " A line is the mean of a stretch of steps, and the shade around it is their range."
            : "",
        figures);
  }
  if (!empty.empty()) {
    section.body += fmt::format("<p class='aside'>Zero throughout, and so not drawn: {}.</p>",
                                escaped(joined(empty, "; ")));
  }
  return section;
}

}  // namespace biotope::report
