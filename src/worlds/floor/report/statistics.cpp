#include <fmt/ranges.h>

#include <ostream>

#include "floor/report/report.hpp"

namespace biotope::floors {

std::vector<Statistic> statistics_of(const FloorSearch& state) {
  const Estimate fresh = state.fresh_score();
  const PlanStatistics plan_statistics = state.plan_statistics();
  const auto once_begun = [&](double value) -> decltype(Statistic::value) {
    if (state.optimiser.generations == 0) return {};
    return value;
  };
  return {{"trials", static_cast<std::int64_t>(state.optimiser.trials)},
          {"best_score", once_begun(state.optimiser.estimated_score())},
          {"fresh_score", fresh.mean},
          {"fresh_error", fresh.error},
          {"zero_share", once_begun(state.zero_share)},
          {"rooms", plan_statistics.measures.rooms},
          {"reachable_share", plan_statistics.measures.reachable},
          {"on_corridor_share", plan_statistics.measures.on_corridor},
          {"mean_fill", plan_statistics.measures.fill},
          {"corridor_share", plan_statistics.measures.corridor},
          {"usable_share", plan_statistics.usable},
          {"usable_untidied", plan_statistics.usable_untidied},
          {"tidied_score", plan_statistics.tidied_score},
          {"variety", plan_statistics.variety},
          {"newcomers", static_cast<std::int64_t>(state.newcomers)},
          {"zeros", static_cast<std::int64_t>(state.zeros)},
          {"tribes", std::ssize(state.optimiser.tribes)}};
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Style::levels;
  return {{"Score",
           "for a floor",
           levels,
           {{"best_score", "believed"}, {"fresh_score", "fresh"}, {"tidied_score", "tidied"}}},
          {"Plans",
           "%",
           levels,
           {{"usable_share", "usable"},
            {"reachable_share", "area reachable"},
            {"mean_fill", "fill"},
            {"variety", "walls that differ"}},
           100},
          {"Valid rooms", "in a plan", levels, {{"rooms", "mean"}}},
          {"Newcomers that score nothing", "%", levels, {{"zero_share", "share"}}, 100}};
}

std::optional<Inspection> inspection_of(const FloorSearch& state, const FloorPlan& plan,
                                        std::size_t number) {
  if (number == 0 || number >= plan.layout.chambers.size()) return std::nullopt;
  const Chamber& it = plan.layout.chambers[number];
  const double cell = state.outline.metres;
  const std::size_t entered = std::ranges::find(plan.doors, number, &Door::into)->from;
  return Inspection{
      fmt::format("{} {}", name_of(it), number),
      {{"fill", it.fill(),
        fmt::format("{:.0f}% of {:g} by {:g} m", 100 * it.fill(), it.width() * cell,
                    it.height() * cell)}},
      {{"chamber", std::to_string(number)},
       {"area", fmt::format("{:g} m², {} cells", it.area * cell * cell, it.area)},
       {"valid", it.is_valid ? "yes" : "no"},
       {"entered from",
        entered == 0 ? "outside"
                     : fmt::format("{} {}", name_of(plan.layout.chambers[entered]), entered)},
       {"neighbours", fmt::to_string(fmt::join(plan.neighbours[number], ", "))}},
      {}};
}

InspectionTable score_table(const FloorSearch& state) {
  InspectionTable table{"Scores", {"individual", "tribe", "score", "trials"}, {}};
  for (const bool are_tested : {true, false}) {
    for (std::size_t tribe = 0; tribe < state.optimiser.tribes.size(); ++tribe) {
      for (const search::Candidate& it : state.optimiser.tribes[tribe].members) {
        if ((it.trials > 0) != are_tested) continue;
        table.rows.push_back(
            {{std::to_string(it.id), std::to_string(tribe + 1),
              are_tested ? fmt::format("{:.3f}", it.mean) : "-1", std::to_string(it.trials)},
             are_tested ? InspectionTable::Tone::plain : InspectionTable::Tone::idle});
      }
    }
  }
  table.rows.front().tone = InspectionTable::Tone::active;
  return table;
}

void write_genomes(const FloorSearch& state, std::ostream& out) {
  out << fmt::format("# For cells.signals = {}. The champion comes first.\n", state.laws.signals);
  for (const search::Candidate& it : state.optimiser.candidates()) {
    if (it.trials == 0 && it.id != state.optimiser.champion().id) continue;
    out << fmt::format(
        "\n# Individual {}: {:.3f} over {} trials.\n[[founders]]\ngenes = '''\n{}'''\n", it.id,
        it.mean, it.trials, genes_text(state.individuals.at(it.id), state.map()));
  }
}

DataTable history_table(const std::vector<HistoryRow>& history) {
  const auto score = [&](const char* name, auto get) {
    return data_column(name, history, get, "{:.5f}");
  };
  return {data_column("generation", history, &HistoryRow::generation),
          data_column("trials", history, &HistoryRow::trials),
          score("best_score", &HistoryRow::best_score),
          score("fresh_score", [](const HistoryRow& it) { return it.fresh.mean; }),
          score("fresh_error", [](const HistoryRow& it) { return it.fresh.error; })};
}

}  // namespace biotope::floors
