#include <fmt/format.h>

#include "lab/report/sections.hpp"

namespace biotope::report {
namespace {

constexpr int muller_height = 420;
constexpr int row_height = 22;

/// Wraps shapes so that pointing at them names the lineage, and picks it out in both plots.
std::string marked(const ShownLineage& lineage, const std::string& shapes) {
  return fmt::format("<g data-lineage='{}'><title>{}</title>{}</g>", lineage.taxon.id,
                     escaped(story_of(lineage)), shapes);
}

std::string filled(const char* style, const ShownLineage& lineage, const LineageShape& shape) {
  return marked(lineage, fmt::format("<path class='{}' fill='{}' d='{}'/>", style,
                                     lineage.colour.css(), area_between(shape.outline, {})));
}

SvgPlot muller_svg(const ShownLineages& lineages, const StepAxis& timeline) {
  SvgPlot plot{"Muller plot: each lineage's share of the living, by step", muller_height,
               ValueAxis(0, 100).grid("%") + "<rect class='others' width='100%' height='100%'/>",
               "", ""};
  for (const LineageShape& shape : muller_plot(lineages, timeline, {0.09, 15.0 / muller_height})) {
    const ShownLineage& lineage = lineages.shown[shape.lineage];
    plot.shapes += filled("band", lineage, shape);
    if (!shape.anchor) continue;
    plot.in_front +=
        fmt::format("<text class='name{}' x='{:.1f}%' y='{:.1f}%' dy='4' style='fill:{}'>{}</text>",
                    lineage.mutations == 0 ? " founder" : "", 100 * shape.anchor->across,
                    100 * shape.anchor->down, ink_on(lineage).css(), escaped(short_name(lineage)));
  }
  return plot;
}

SvgPlot tree_svg(const ShownLineages& lineages, const StepAxis& timeline) {
  SvgPlot plot{"Family tree: when each lineage arose from which, and how long it lasted",
               row_height * static_cast<int>(lineages.shown.size()) + row_height / 2, "", "", ""};
  std::string stems;
  for (const LineageShape& shape : family_tree_plot(lineages, timeline)) {
    const ShownLineage& lineage = lineages.shown[shape.lineage];
    stems += line_through(shape.stem);
    plot.shapes += filled("spindle", lineage, shape);
    plot.in_front +=
        marked(lineage,
               fmt::format("<circle class='origin' cx='{0:.2f}%' cy='{1:.2f}%' r='3.5' fill='{2}'/>"
                           "<text class='row{3}{4}' x='100%' dx='8' y='{1:.2f}%' dy='4'>{5}"
                           "<tspan dx='7'>{6}</tspan></text>",
                           100 * shape.anchor->across, 100 * shape.anchor->down,
                           lineage.colour.css(), lineage.parent == no_parent ? " founder" : "",
                           lineage.living > 0 ? "" : " extinct", escaped(short_name(lineage)),
                           lineage.living > 0 ? grouped(lineage.living) : "†"));
  }
  plot.shapes.insert(0, fmt::format("<path class='stem' d='{}'/>", stems));
  return plot;
}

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
      "too rare to be shown apart. Each has a shade of its founder's colour, unless all are of "
      "one founder and one species.</p>"
      "<ul class='key founders'>{}</ul>"
      "<figure class='lineages' id='muller'><figcaption><h3>Muller plot</h3><span>Each band's "
      "height is its share of the living. A mutant opens inside its parent's band, once it and its "
      "descendants are about 1% of them.</span>"
      "</figcaption>{}</figure>"
      "<figure class='lineages' id='tree'><figcaption><h3>Family tree</h3><span>A branch begins "
      "where its genome first arose, and is thicker where it was commoner. At the right: how many "
      "are alive, or † for none.</span></figcaption>{}</figure>",
      key_of(lineages), to_svg(muller_svg(lineages, timeline), timeline),
      to_svg(tree_svg(lineages, timeline), timeline));
  return section;
}

}  // namespace biotope::report
