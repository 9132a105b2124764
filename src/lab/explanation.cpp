#include "lab/explanation.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace biotope {
namespace {

Verdict verdict_of(const Contest& contest) {
  if (!contest.share_a) return Verdict::untested;
  const Share& share = *contest.share_a;
  if (share.least == 0.5 && share.most == 0.5) return Verdict::no_effect;
  if (share.most < 0.5) return Verdict::harms;
  if (share.least <= 0.5) return Verdict::unclear;
  return share.mean == 1 ? Verdict::vital : Verdict::helps;
}

}  // namespace

Explanation explain_genome(const Tournament& tournament, const Attachment& genome,
                           Watcher& watcher) {
  const Dissection dissection = tournament.dissect(genome);
  std::vector<Attachment> rivals;
  for (const Dissection::Cut& cut : dissection.cuts) {
    if (!cut.genome.empty()) rivals.push_back({genome.origin, cut.genome});
  }
  // As it is printed, so that it has the very organelles that its rivals have.
  const Attachment whole = {genome.origin, joined(dissection.lines, "\n")};
  const std::vector<Contest> contests = tournament.play(whole, rivals, watcher);

  Explanation explanation{genome.origin, dissection.lines, {}};
  auto contest = contests.begin();
  for (const Dissection::Cut& cut : dissection.cuts) {
    if (cut.genome.empty()) {
      explanation.instructions.push_back({cut.line, Verdict::no_effect, std::nullopt});
    } else {
      explanation.instructions.push_back({cut.line, verdict_of(*contest), *contest});
      ++contest;
    }
  }
  return explanation;
}

}  // namespace biotope
