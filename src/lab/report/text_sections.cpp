#include <algorithm>
#include <filesystem>

#include "core/scenario/scenario_file.hpp"
#include "lab/report/sections.hpp"

namespace biotope::report {
namespace {

std::string value_of(const Statistic& statistic) {
  if (const auto* whole = std::get_if<std::int64_t>(&statistic.value)) return grouped(*whole);
  return rounded(number_or_nan(statistic.value));
}

std::string start_and_peak(const std::vector<StatisticBin>& bins) {
  if (bins.size() < 2) return "";
  double peak = NAN;
  for (const StatisticBin& bin : bins) peak = std::fmax(peak, bin.high);
  return fmt::format("from {}, peak {}", rounded(bins.front().last), rounded(peak));
}

/// The founder with the most living descendants.
std::string leading_family(const ShownLineages& lineages) {
  std::vector<std::int64_t> clades(lineages.shown.size());
  for (std::size_t index = clades.size(); index-- > 0;) {
    const ShownLineage& lineage = lineages.shown[index];
    clades[index] += lineage.living;
    if (lineage.parent != no_parent) clades[lineage.parent] += clades[index];
  }
  const std::size_t leader = std::ranges::max_element(clades) - clades.begin();
  return tile("largest family", escaped(clipped(lineages.shown[leader].name(), 24)),
              percent(static_cast<double>(clades[leader]) / lineages.living) + " of the living");
}

}  // namespace

std::string heading_of(const LoadedWorld& loaded, const std::optional<RunOrigin>& origin) {
  const RunIdentity& identity = loaded.identity;
  const std::string description =
      parse_scenario(identity.scenario_text, identity.scenario_name, {loaded.kind, 1}).description;
  std::string html = fmt::format(
      "<p class='kicker'>Biotope · {} · seed {} · {}</p><h1>{}</h1>", escaped(identity.world),
      identity.seed, counted(loaded.world->step_count(), "step"), escaped(identity.scenario_name));
  if (!description.empty()) html += fmt::format("<p>{}</p>", escaped(clipped(description, 1000)));
  if (origin && !origin->branched_from.empty()) {
    html += fmt::format("<p>A branch of <code>{}</code>.</p>", escaped(origin->branched_from));
  }
  if (const std::optional<std::string> ending = loaded.world->ending()) {
    html += fmt::format("<p class='ending'>Ended at step {}: {}.</p>",
                        grouped(loaded.world->step_count()), escaped(*ending));
  }
  return html;
}

std::string headline_of(const LoadedWorld& loaded, const BinnedStatistics& history,
                        const ShownLineages& lineages) {
  const std::vector<Statistic> statistics = loaded.world->statistics();
  std::string tiles;
  for (const std::string& name : loaded.kind->headline) {
    const auto found = std::ranges::find(statistics, name, &Statistic::name);
    if (found == statistics.end()) continue;
    tiles += tile(in_words(name), value_of(*found), start_and_peak(history.of(name)));
  }
  if (lineages.living > 0) tiles += leading_family(lineages);
  return "<ul class='tiles'>" + tiles + "</ul>\n";
}

Section events_section(const StepAxis& timeline) {
  std::string items;
  for (const LoggedEvent& event : timeline.events) {
    items += fmt::format("<li><b>Step {}</b> <span>{}</span></li>", grouped(event.step),
                         escaped(clipped(event.what, 400)));
  }
  return {"events", "Events", items.empty() ? "" : "<ol class='events'>" + items + "</ol>"};
}

Section reproduction_section(const LoadedWorld& loaded, const RunPaths& run,
                             const std::optional<RunOrigin>& origin) {
  const std::uint64_t step = loaded.world->step_count();
  const std::map<std::uint64_t, std::string> snapshots = run.snapshots();
  std::string command =
      fmt::format("biotope run scenario.toml --seed {} --steps {}", loaded.identity.seed, step);
  // With no log to say how the run began, a snapshot is the surer start.
  if ((!origin || !origin->branched_from.empty()) && !snapshots.empty()) {
    command =
        fmt::format("biotope resume snapshots/{} --steps {} --out again",
                    std::filesystem::path(snapshots.begin()->second).filename().string(), step);
  }
  const std::uint32_t rules = loaded.kind->rules_version;
  const std::string outcome =
      origin && origin->rules_version != rules
          ? fmt::format(
                "The run began under version {} of the {}'s rules. Under version {}, which "
                "made this report, the command gives another world.",
                origin->rules_version, escaped(loaded.kind->name), rules)
          : fmt::format(
                "It reaches this very world, whose hash is <code>{:016x}</code>, on any "
                "number of threads, under version {} of the {}'s rules.",
                loaded.world->hash(), rules, escaped(loaded.kind->name));
  return {"again", "Run it again",
          fmt::format("<p class='lead'>In the run folder:</p>{}<p class='lead'>{}</p>",
                      copyable(command), outcome)};
}

Section statistics_section(const World& world) {
  std::string rows;
  for (const Statistic& statistic : world.statistics()) {
    rows += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", escaped(statistic.name),
                        value_of(statistic));
  }
  return {"statistics", "Statistics",
          fmt::format("<p class='lead'>At step {}. For every row, as CSV: <code>biotope export . "
                      "stats</code></p><dl class='statistics'>{}</dl>",
                      grouped(world.step_count()), rows)};
}

}  // namespace biotope::report
