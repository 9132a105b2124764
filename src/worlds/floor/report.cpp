#include "floor/report.hpp"

#include <ostream>

#include "core/text.hpp"
#include "floor/drafting.hpp"

namespace biotope::floors {

std::vector<Statistic> statistics_of(const Studio& studio) {
  const Estimate fresh = studio.fresh_score();
  const Verdict verdict = studio.verdict();
  const auto once_begun = [&](double value) -> decltype(Statistic::value) {
    if (studio.campaign.generations == 0) return {};
    return value;
  };
  return {{"trials", static_cast<std::int64_t>(studio.campaign.trials)},
          {"best_score", once_begun(studio.campaign.belief())},
          {"fresh_score", fresh.mean},
          {"fresh_error", fresh.error},
          {"zero_share", once_begun(studio.dud_share)},
          {"rooms", verdict.merits.rooms},
          {"reachable_share", verdict.merits.reachable},
          {"on_corridor_share", verdict.merits.on_corridor},
          {"mean_fill", verdict.merits.fill},
          {"corridor_share", verdict.merits.corridor},
          {"usable_share", verdict.usable},
          {"usable_untidied", verdict.usable_untidied},
          {"tidied_score", verdict.tidied_score},
          {"variety", verdict.variety},
          {"newcomers", static_cast<std::int64_t>(studio.newcomers)},
          {"zeros", static_cast<std::int64_t>(studio.duds)},
          {"tribes", std::ssize(studio.campaign.tribes)}};
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Kind::levels;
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

std::optional<Inspection> inspection_of(const Studio& studio, const Plan& plan,
                                        std::size_t number) {
  if (number == 0 || number >= plan.layout.chambers.size()) return std::nullopt;
  const Chamber& it = plan.layout.chambers[number];
  const double cell = studio.outline.metres;
  std::vector<std::string> neighbours;
  for (const std::size_t other : plan.neighbours[number])
    neighbours.push_back(std::to_string(other));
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
       {"neighbours", joined(neighbours)}},
      {}};
}

Table score_table(const Studio& studio) {
  Table table{"Scores", {"individual", "tribe", "score", "trials"}, {}};
  for (const bool are_tested : {true, false}) {
    for (std::size_t tribe = 0; tribe < studio.campaign.tribes.size(); ++tribe) {
      for (const search::Candidate& it : studio.campaign.tribes[tribe].members) {
        if ((it.trials > 0) != are_tested) continue;
        table.rows.push_back(
            {{std::to_string(it.id), std::to_string(tribe + 1),
              are_tested ? fmt::format("{:.3f}", it.mean) : "-1", std::to_string(it.trials)},
             are_tested ? Table::Tone::plain : Table::Tone::idle});
      }
    }
  }
  table.rows.front().tone = Table::Tone::active;
  return table;
}

void write_genomes(const Studio& studio, std::ostream& out) {
  out << fmt::format("# For cells.signals = {}. The champion comes first.\n", studio.laws.signals);
  for (const search::Tribe& tribe : studio.campaign.tribes) {
    for (const search::Candidate& it : tribe.members) {
      if (it.trials == 0 && it.id != studio.campaign.champion().id) continue;
      out << fmt::format(
          "\n# Individual {}: {:.3f} over {} trials.\n[[founders]]\ngenes = '''\n{}'''\n", it.id,
          it.mean, it.trials, genes_text(studio.individuals.at(it.id), studio.map()));
    }
  }
}

void write_history(const Studio& studio, std::ostream& out) {
  out << "generation,trials,best_score,fresh_score,fresh_error\n";
  for (const Milestone& it : studio.history)
    out << fmt::format("{},{},{:.5f},{:.5f},{:.5f}\n", it.generation, it.trials, it.believed,
                       it.fresh.mean, it.fresh.error);
}

}  // namespace biotope::floors
