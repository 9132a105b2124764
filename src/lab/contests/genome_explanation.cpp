#include <algorithm>

#include "core/text/strings.hpp"
#include "lab/contests/contest.hpp"

namespace biotope {
namespace {

KnockoutVerdict verdict_of(const Contest& contest) {
  if (!contest.share_a) return KnockoutVerdict::untested;
  const ShareEstimate& share = *contest.share_a;
  if (share.is_an_exact_tie) return KnockoutVerdict::no_effect;
  if (share.most < 0.5) return KnockoutVerdict::harms;
  if (share.least <= 0.5) return KnockoutVerdict::unclear;
  return share.mean == 1 ? KnockoutVerdict::vital : KnockoutVerdict::helps;
}

}  // namespace

std::vector<KnockoutVerdict> judge_together(std::vector<Contest>& contests) {
  // Bonferroni's correction. A line that changed nothing at all cannot be misjudged.
  const auto at_risk = std::ranges::count_if(contests, [](const Contest& contest) {
    return contest.share_a && !contest.share_a->is_an_exact_tie;
  });
  const double error_rate = default_error_rate / std::max(1.0, static_cast<double>(at_risk));
  std::vector<KnockoutVerdict> verdicts;
  verdicts.reserve(contests.size());
  for (Contest& contest : contests) {
    contest.share_a = judge(contest.bouts, error_rate).share_a;
    verdicts.push_back(verdict_of(contest));
  }
  return verdicts;
}

Explanation explain_genome(const Tournament& tournament, const Attachment& genome,
                           RunListener& listener) {
  const KnockoutSet knockout_set = tournament.list_knockouts(genome);
  std::vector<Attachment> rivals;
  for (const KnockoutSet::Knockout& knockout : knockout_set.knockouts) {
    if (!knockout.genome.empty()) rivals.push_back({genome.origin, knockout.genome});
  }
  // As it is printed, so that it has the very organelles that its rivals have.
  const Attachment whole = {genome.origin, joined(knockout_set.lines, "\n")};
  std::vector<Contest> contests = tournament.play(whole, rivals, listener);
  const std::vector<KnockoutVerdict> verdicts = judge_together(contests);

  Explanation explanation{genome.origin, tournament.terms_for(genome), knockout_set.lines, {}};
  std::size_t rival = 0;
  for (const KnockoutSet::Knockout& knockout : knockout_set.knockouts) {
    const std::string name(knockout.name.empty() ? trimmed(knockout_set.lines[knockout.line])
                                                 : knockout.name);
    if (knockout.genome.empty()) {
      explanation.instructions.push_back(
          {knockout.line, name, KnockoutVerdict::no_effect, std::nullopt});
    } else {
      explanation.instructions.push_back({knockout.line, name, verdicts[rival], contests[rival]});
      ++rival;
    }
  }
  return explanation;
}

}  // namespace biotope
