#include "lab/explanation.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace biotope {
namespace {

Verdict verdict_of(const Contest& contest) {
  if (!contest.share_a) return Verdict::untested;
  const Share& share = *contest.share_a;
  if (share.is_an_exact_tie) return Verdict::no_effect;
  if (share.most < 0.5) return Verdict::harms;
  if (share.least <= 0.5) return Verdict::unclear;
  return share.mean == 1 ? Verdict::vital : Verdict::helps;
}

}  // namespace

std::vector<Verdict> judge_together(std::vector<Contest>& contests) {
  // Bonferroni's correction. A line that changed nothing at all cannot be misjudged.
  const auto at_risk = std::ranges::count_if(contests, [](const Contest& contest) {
    return contest.share_a && !contest.share_a->is_an_exact_tie;
  });
  const double error_rate = usual_error_rate / std::max(1.0, static_cast<double>(at_risk));
  std::vector<Verdict> verdicts;
  verdicts.reserve(contests.size());
  for (Contest& contest : contests) {
    contest.share_a = judge(contest.bouts, error_rate).share_a;
    verdicts.push_back(verdict_of(contest));
  }
  return verdicts;
}

Explanation explain_genome(const Tournament& tournament, const Attachment& genome,
                           Watcher& watcher) {
  const Dissection dissection = tournament.dissect(genome);
  std::vector<Attachment> rivals;
  for (const Dissection::Cut& cut : dissection.cuts) {
    if (!cut.genome.empty()) rivals.push_back({genome.origin, cut.genome});
  }
  // As it is printed, so that it has the very organelles that its rivals have.
  const Attachment whole = {genome.origin, joined(dissection.lines, "\n")};
  std::vector<Contest> contests = tournament.play(whole, rivals, watcher);
  const std::vector<Verdict> verdicts = judge_together(contests);

  Explanation explanation{genome.origin, dissection.lines, {}};
  std::size_t rival = 0;
  for (const Dissection::Cut& cut : dissection.cuts) {
    if (cut.genome.empty()) {
      explanation.instructions.push_back({cut.line, Verdict::no_effect, std::nullopt});
    } else {
      explanation.instructions.push_back({cut.line, verdicts[rival], contests[rival]});
      ++rival;
    }
  }
  return explanation;
}

}  // namespace biotope
