#include "lab/report/charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/text.hpp"

namespace biotope::report {
namespace {

constexpr int chart_height = 190;
/// Rates over shorter stretches are mostly noise.
constexpr std::size_t most_rates = 100;

struct Trace {
  std::string label;
  Colour colour;
  std::vector<double> values{};
  std::vector<double> lows{};  ///< With `highs`, the range of the rows behind each value.
  std::vector<double> highs{};
  double at_rest = NAN;  ///< What the key shows while the pointer is elsewhere.
};

struct Traces {
  std::vector<double> steps;
  std::vector<Trace> each;
};

Traces levels_of(const Chart& chart, const History& history) {
  Traces traces;
  for (const Stretch& steps : history.of("step")) traces.steps.push_back(steps.mean);
  for (const auto& [statistic, label] : chart.series) {
    if (history.of(statistic).empty()) continue;
    Trace trace{label, series_colours.at(traces.each.size() % series_colours.size())};
    for (const Stretch& stretch : history.of(statistic)) {
      trace.values.push_back(chart.scale * stretch.mean);
      trace.lows.push_back(chart.scale * stretch.low);
      trace.highs.push_back(chart.scale * stretch.high);
      trace.at_rest = chart.scale * stretch.last;
    }
    traces.each.push_back(std::move(trace));
  }
  return traces;
}

Traces rates_of(const Chart& chart, const History& history) {
  const std::vector<Stretch>& steps = history.of("step");
  const std::size_t stretches = steps.size() - 1;
  const std::size_t count = std::min(stretches, most_rates);
  const auto edge = [&](std::size_t rate) { return rate * stretches / count; };
  Traces traces;
  for (std::size_t i = 0; i < count; ++i) {
    traces.steps.push_back((steps[edge(i)].last + steps[edge(i + 1)].last) / 2);
  }
  for (const auto& [statistic, label] : chart.series) {
    const std::vector<Stretch>& totals = history.of(statistic);
    if (totals.empty()) continue;
    const auto rate = [&](std::size_t from, std::size_t to) {
      return chart.scale * (totals[to].last - totals[from].last) /
             (steps[to].last - steps[from].last);
    };
    Trace trace{label, series_colours.at(traces.each.size() % series_colours.size())};
    for (std::size_t i = 0; i < count; ++i) trace.values.push_back(rate(edge(i), edge(i + 1)));
    trace.at_rest = rate(0, stretches);
    traces.each.push_back(std::move(trace));
  }
  return traces;
}

bool shows_nothing(const Traces& traces) {
  return std::ranges::all_of(traces.each, [](const Trace& trace) {
    return std::ranges::none_of(trace.values, [](double value) { return std::abs(value) > 0; });
  });
}

std::vector<Vertex> vertices(const std::vector<double>& steps, const std::vector<double>& values,
                             const Scale& scale, const Timeline& timeline) {
  std::vector<Vertex> placed;
  placed.reserve(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    placed.push_back({timeline.across(steps[i]), scale.down(values[i])});
  }
  return placed;
}

void draw_lines(Plot& plot, const Traces& traces, const Timeline& timeline) {
  double least = 0;
  double most = 0;
  for (const Trace& trace : traces.each) {
    for (const double low : trace.lows) least = std::fmin(least, low);
    for (const double high : trace.highs) most = std::fmax(most, high);
  }
  const Scale scale(least, most);
  plot.behind = scale.grid();
  const auto placed = [&](const std::vector<double>& values) {
    return vertices(traces.steps, values, scale, timeline);
  };
  for (auto trace = traces.each.rbegin(); trace != traces.each.rend(); ++trace) {
    if (!std::ranges::equal(trace->lows, trace->highs, std::not_fn(std::less()))) {
      plot.shapes += fmt::format("<path class='range' fill='{}' d='{}'/>", css(trace->colour),
                                 area_between(placed(trace->lows), placed(trace->highs)));
    }
    plot.shapes += fmt::format("<path class='line' stroke='{}' d='{}'/>", css(trace->colour),
                               line_through(placed(trace->values)));
  }
}

void draw_stack(Plot& plot, const Traces& traces, const Timeline& timeline) {
  std::vector<std::vector<double>> edges = {std::vector<double>(traces.steps.size())};
  for (const Trace& trace : traces.each) {
    std::vector<double> top = edges.back();
    for (std::size_t i = 0; i < top.size(); ++i) top[i] += std::fmax(trace.values[i], 0);
    edges.push_back(std::move(top));
  }
  const Scale scale(0, std::ranges::max(edges.back()));
  plot.behind = scale.grid();
  // A rate stands in the middle of its stretch, so the first and last reach out to the sides.
  const auto placed = [&](const std::vector<double>& values) {
    std::vector<Vertex> edge = vertices(traces.steps, values, scale, timeline);
    edge.insert(edge.begin(), {0, edge.front().down});
    edge.push_back({1, edge.back().down});
    return edge;
  };
  for (std::size_t i = 0; i < traces.each.size(); ++i) {
    plot.shapes += fmt::format("<path class='layer' fill='{}' d='{}'/>", css(traces.each[i].colour),
                               area_between(placed(edges[i]), placed(edges[i + 1])));
  }
}

/// For the page's script, which shows the one under the pointer.
std::string listed(const std::vector<double>& values) {
  std::vector<std::string> texts(values.size());
  std::ranges::transform(values, texts.begin(), rounded);
  return joined(texts, " ");
}

std::string figure_of(const Chart& chart, const Traces& traces, const Timeline& timeline) {
  const bool is_rates = chart.kind == Chart::Kind::stacked_rates;
  Plot plot;
  plot.description = chart.title + ", by step";
  plot.height = chart_height;
  (is_rates ? draw_stack : draw_lines)(plot, traces, timeline);
  plot.in_front = "<line class='cursor' y2='100%'/>";
  std::string key;
  for (const Trace& trace : traces.each) {
    key += fmt::format("<li>{}<span>{}</span><b data-values='{}'>{}</b></li>", swatch(trace.colour),
                       escaped(trace.label), listed(trace.values), rounded(trace.at_rest));
  }
  return fmt::format(
      "<figure class='chart' data-first='{}' data-last='{}' data-steps='{}'>"
      "<figcaption><h3>{}</h3><span>{}{}</span></figcaption>{}"
      "<p class='when'>{}</p><ul class='key'>{}</ul></figure>\n",
      timeline.first, timeline.last, listed(traces.steps), escaped(chart.title),
      escaped(chart.unit), is_rates ? " a step" : "", to_svg(plot, timeline),
      is_rates ? "Mean of the run" : "At the end", key);
}

std::vector<Chart> charts_of(const WorldKind& kind) {
  if (!kind.charts.empty()) return kind.charts;
  std::vector<Chart> charts;
  charts.reserve(kind.headline.size());
  for (const std::string& name : kind.headline) {
    charts.push_back({name, "", Chart::Kind::levels, {{name, name}}});
  }
  return charts;
}

}  // namespace

Section charts_section(const WorldKind& kind, const History& history, const Timeline& timeline) {
  Section section{"charts", "Over time", ""};
  if (history.of("step").size() < 2) return section;
  std::string figures;
  std::vector<std::string> empty;
  for (const Chart& chart : charts_of(kind)) {
    const Traces traces =
        chart.kind == Chart::Kind::levels ? levels_of(chart, history) : rates_of(chart, history);
    if (shows_nothing(traces)) {
      empty.push_back(chart.title);
    } else {
      figures += figure_of(chart, traces, timeline);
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
