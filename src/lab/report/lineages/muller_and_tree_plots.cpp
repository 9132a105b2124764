#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "lab/report/sections.hpp"

namespace biotope::report {
namespace {

constexpr int muller_height = 420;
constexpr int row_height = 22;

/// The censuses from the one before the first share above 0 to the one after the last.
std::pair<std::size_t, std::size_t> extent_of(const std::vector<double>& shares) {
  const auto is_present = [](double share) { return share > 0; };
  const std::size_t first = std::ranges::find_if(shares, is_present) - shares.begin();
  if (first == shares.size()) return {0, 0};
  const std::size_t end = shares.rend() - std::find_if(shares.rbegin(), shares.rend(), is_present);
  return {first > 0 ? first - 1 : 0, std::min(end + 1, shares.size())};
}

/// Wraps shapes so that pointing at them names the lineage, and picks it out in both plots.
std::string marked(const ShownLineage& lineage, const std::string& shapes) {
  const Taxon& taxon = lineage.taxon;
  return fmt::format(
      "<g data-lineage='{}'><title>{}: {} at step {}{}; at most {} of the living; {} alive."
      "</title>{}</g>",
      taxon.id, escaped(clipped(lineage.name(), 80)),
      lineage.mutations == 0 ? "a founder, released"
                             : counted(lineage.mutations, "mutation") + " from its founder, born",
      grouped(taxon.origin_step), taxon.diet.empty() ? "" : "; diet: " + escaped(taxon.diet),
      percent(std::ranges::max(lineage.shares)),
      lineage.living > 0 ? grouped(lineage.living) : "none", shapes);
}

std::string short_name(const ShownLineage& lineage) {
  return !lineage.is_numbered ? escaped(clipped(lineage.taxon.species, 9))
                              : fmt::format("#{}", lineage.taxon.id);
}

/// Each lineage is a band that holds its children's bands, with its own share spread around them.
class MullerPlot {
 public:
  MullerPlot(const ShownLineages& lineages, const StepAxis& timeline)
      : lineages_(lineages), timeline_(timeline) {
    for (const ShownLineage& lineage : lineages.shown) clades_.push_back(lineage.shares);
    for (std::size_t index = clades_.size(); index-- > 0;) {
      const std::size_t parent = lineages.shown[index].parent;
      if (parent != no_parent) add(clades_[parent], clades_[index]);
    }
    std::vector<double> top(lineages.steps.size());
    for (const std::size_t founder : lineages.founders) {
      draw(founder, top);
      add(top, clades_[founder]);
    }
  }

  SvgPlot plot{"Muller plot: each lineage's share of the living, by step", muller_height,
               ValueAxis(0, 100).grid("%") + "<rect class='others' width='100%' height='100%'/>",
               "", ""};

 private:
  static void add(std::vector<double>& to, const std::vector<double>& more, double times = 1) {
    for (std::size_t i = 0; i < to.size(); ++i) to[i] += times * more[i];
  }

  void draw(std::size_t index, std::vector<double> top) {
    const ShownLineage& lineage = lineages_.shown[index];
    std::vector<PlotPoint> upper;
    std::vector<PlotPoint> lower;
    for (auto [i, end] = extent_of(clades_[index]); i < end; ++i) {
      upper.push_back({timeline_.across(lineages_.steps[i]), top[i]});
      lower.push_back({upper.back().across, top[i] + clades_[index][i]});
    }
    plot.shapes += marked(lineage, fmt::format("<path class='band' fill='{}' d='{}'/>",
                                               css(lineage.colour), area_between(upper, lower)));
    const double spread = 1 / static_cast<double>(lineage.children.size() + 1);
    label(lineage, top, spread);
    for (const std::size_t child : lineage.children) {
      add(top, lineage.shares, spread);
      draw(child, top);
      add(top, clades_[child]);
    }
  }

  /// Names a band where its own colour leaves the most room, if that is enough.
  void label(const ShownLineage& lineage, const std::vector<double>& top, double spread) {
    constexpr double half_width = 0.045;
    double most_room = 15.0 / muller_height;
    std::optional<PlotPoint> best;
    const auto own_until = [&](std::size_t i) {
      double until = top[i] + spread * lineage.shares[i];
      for (const std::size_t child : lineage.children) {
        if (clades_[child][i] > 0.002) break;
        until += spread * lineage.shares[i];
      }
      return until;
    };
    for (int place = 0; 0.01 * place <= 1.001 - 2 * half_width; ++place) {
      const double across = half_width + 0.01 * place;
      double from = 0;
      double to = 1;
      for (std::size_t i = 0; i < top.size(); ++i) {
        const auto at = [&](std::size_t census) {
          return timeline_.across(lineages_.steps[std::min(census, top.size() - 1)]);
        };
        if (at(i + 1) < across - half_width || at(i > 0 ? i - 1 : 0) > across + half_width)
          continue;
        from = std::max(from, top[i]);
        to = std::min(to, own_until(i));
      }
      if (to - from <= most_room) continue;
      most_room = to - from;
      best = {across, (from + to) / 2};
    }
    if (!best) return;
    const auto [red, green, blue, alpha] = lineage.colour;
    plot.in_front += fmt::format(
        "<text class='name{}' x='{:.1f}%' y='{:.1f}%' dy='4' style='fill:{}'>{}</text>",
        lineage.mutations == 0 ? " founder" : "", 100 * best->across, 100 * best->down,
        0.3 * red + 0.6 * green + 0.1 * blue > 115 ? "#111" : "#fff", short_name(lineage));
  }

  const ShownLineages& lineages_;
  const StepAxis& timeline_;
  std::vector<std::vector<double>> clades_;  ///< The shares of each lineage with all below it.
};

/// A row for each lineage, as thick as it was common, hanging from its parent's row.
class TreePlot {
 public:
  TreePlot(const ShownLineages& lineages, const StepAxis& timeline)
      : lineages_(lineages), timeline_(timeline) {
    plot.description = "Family tree: when each lineage arose from which, and how long it lasted";
    plot.height = row_height * static_cast<int>(lineages.shown.size()) + row_height / 2;
    for (const ShownLineage& lineage : lineages.shown) {
      widest_ = std::max(widest_, std::ranges::max(lineage.shares));
    }
    for (const std::size_t founder : lineages.founders) draw(founder, std::nullopt);
    plot.shapes.insert(0, fmt::format("<path class='stem' d='{}'/>", stems_));
  }

  SvgPlot plot;

 private:
  void draw(std::size_t index, std::optional<double> parent_row) {
    const ShownLineage& lineage = lineages_.shown[index];
    const double pixel = 1.0 / plot.height;
    const double row = (++rows_ - 0.5) * row_height * pixel;
    const double start = timeline_.across(lineage.taxon.origin_step);
    double end = timeline_.across(lineage.taxon.extinct_step.value_or(timeline_.last));
    std::vector<PlotPoint> upper;
    std::vector<PlotPoint> lower;
    for (auto [i, last] = extent_of(lineage.shares); i < last; ++i) {
      const double across = std::max(start, timeline_.across(lineages_.steps[i]));
      const double half = 0.46 * row_height * pixel * std::sqrt(lineage.shares[i] / widest_);
      upper.push_back({across, row - half});
      lower.push_back({across, row + half});
      end = std::max(end, across);
    }
    for (const std::size_t child : lineage.children) {
      end = std::max(end, timeline_.across(lineages_.shown[child].taxon.origin_step));
    }
    stems_ += line_through({{start, parent_row.value_or(row)}, {start, row}, {end, row}});
    plot.shapes += marked(lineage, fmt::format("<path class='spindle' fill='{}' d='{}'/>",
                                               css(lineage.colour), area_between(upper, lower)));
    plot.in_front += marked(
        lineage,
        fmt::format("<circle class='origin' cx='{0:.2f}%' cy='{1:.2f}%' r='3.5' fill='{2}'/>"
                    "<text class='row{3}{4}' x='100%' dx='8' y='{1:.2f}%' dy='4'>{5}"
                    "<tspan dx='7'>{6}</tspan></text>",
                    100 * start, 100 * row, css(lineage.colour), parent_row ? "" : " founder",
                    lineage.living > 0 ? "" : " extinct", short_name(lineage),
                    lineage.living > 0 ? grouped(lineage.living) : "†"));
    // The youngest first, so that no stem crosses a row.
    for (auto child = lineage.children.rbegin(); child != lineage.children.rend(); ++child) {
      draw(*child, row);
    }
  }

  const ShownLineages& lineages_;
  const StepAxis& timeline_;
  double widest_ = 1e-9;
  std::size_t rows_ = 0;
  std::string stems_;
};

/// A crowd of founders is left to the family tree to name.
std::string key_of(const ShownLineages& lineages) {
  constexpr std::size_t most_founders = 12;
  std::string key;
  for (const std::size_t founder : lineages.founders) {
    if (lineages.founders.size() > most_founders) break;
    const ShownLineage& lineage = lineages.shown[founder];
    key += fmt::format("<li>{}<span>{}</span></li>", swatch(lineage.colour),
                       escaped(clipped(lineage.name(), 40)));
  }
  for (std::size_t census = 0; census + 1 < lineages.steps.size(); ++census) {
    double shown = 0;
    for (const ShownLineage& lineage : lineages.shown) shown += lineage.shares[census];
    if (shown > 0.99) continue;
    return key + "<li><i class='swatch others'></i><span>rare founders, or no life</span></li>";
  }
  return key;
}

}  // namespace

Section lineages_section(const ShownLineages& lineages, const StepAxis& timeline) {
  Section section{"lineages", "Lineages", ""};
  if (lineages.steps.size() < 2) return section;
  section.body = fmt::format(
      "<p class='lead'>A lineage is a genome together with those of its descendants that stayed "
      "too rare to be shown apart. Each has a shade of its founder's colour.</p>"
      "<ul class='key founders'>{}</ul>"
      "<figure class='lineages' id='muller'><figcaption><h3>Muller plot</h3><span>Each band's "
      "height is its share of the living. A mutant opens inside its parent's band, once it and its "
      "descendants are about 1% of them.</span>"
      "</figcaption>{}</figure>"
      "<figure class='lineages' id='tree'><figcaption><h3>Family tree</h3><span>A branch begins "
      "where its genome first arose, and is thicker where it was commoner. At the right: how many "
      "are alive, or † for none.</span></figcaption>{}</figure>",
      key_of(lineages), to_svg(MullerPlot(lineages, timeline).plot, timeline),
      to_svg(TreePlot(lineages, timeline).plot, timeline));
  return section;
}

}  // namespace biotope::report
