#include "search/candidate_pool.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace biotope::search {
namespace {

/// What the population's mean is, and how many of a candidate's own trials it is worth.
struct Prior {
  double mean = 0;
  double weight = 0;
};

Prior prior_of(const std::vector<Candidate>& candidates) {
  double tried = 0;
  double total = 0;
  double repeats = 0;
  double squared_deviations = 0;
  for (const Candidate& candidate : candidates) {
    if (candidate.trials == 0) continue;
    ++tried;
    total += candidate.mean;
    repeats += static_cast<double>(candidate.trials - 1);
    squared_deviations += candidate.squared_deviations;
  }
  if (tried < 2 || squared_deviations == 0) return {};
  const double mean = total / tried;
  const double noise = squared_deviations / repeats;
  double spread = 0;
  for (const Candidate& candidate : candidates) {
    if (candidate.trials == 0) continue;
    const double apart = candidate.mean - mean;
    spread += apart * apart / (tried - 1) - noise / static_cast<double>(candidate.trials) / tried;
  }
  // Where noise explains all the spread, a newcomer must still be able to win a place.
  constexpr double heaviest = 4;
  return {mean, spread * heaviest > noise ? noise / spread : heaviest};
}

}  // namespace

void Candidate::record(double score) {
  const double surprise = score - mean;
  mean += surprise / static_cast<double>(++trials);
  squared_deviations += surprise * (score - mean);
}

std::vector<Candidate> CandidatePool::ranking() const {
  const Prior prior = prior_of(candidates_);
  std::vector<Candidate> ranked = candidates_;
  std::ranges::stable_sort(ranked, std::greater(), [&](const Candidate& candidate) {
    if (candidate.trials == 0) return std::numeric_limits<double>::lowest();
    const auto trials = static_cast<double>(candidate.trials);
    return (trials * candidate.mean + prior.weight * prior.mean) / (trials + prior.weight);
  });
  return ranked;
}

void CandidatePool::keep_only(const std::vector<std::size_t>& places) {
  std::vector<Candidate> kept(places.size());
  std::ranges::transform(places, kept.begin(),
                         [&](std::size_t place) { return candidates_.at(place); });
  candidates_ = std::move(kept);
}

void CandidatePool::renew(std::size_t survivors, std::size_t size, Dice& dice,
                          const std::function<std::uint64_t(std::uint64_t)>& offspring) {
  candidates_ = ranking();
  candidates_.resize(std::max<std::size_t>(1, std::min({survivors, size, candidates_.size()})));
  const auto parents = static_cast<u32>(candidates_.size());
  while (candidates_.size() < size) {
    const u32 one = roll_below(&dice, parents);
    const u32 other = roll_below(&dice, parents);
    enter(offspring(candidates_[std::min(one, other)].id));
  }
}

void save_candidates(const std::vector<Candidate>& candidates, const std::string& prefix,
                     StateWriter& writer) {
  std::vector<std::uint64_t> counts;
  std::vector<double> scores;
  for (const Candidate& candidate : candidates) {
    counts.insert(counts.end(), {candidate.id, candidate.trials});
    scores.insert(scores.end(), {candidate.mean, candidate.squared_deviations});
  }
  writer.put(prefix + "candidates", counts);
  writer.put(prefix + "scores", scores);
}

std::vector<Candidate> load_candidates(const std::string& prefix, const StateReader& reader) {
  const auto counts = reader.get<std::uint64_t>(prefix + "candidates");
  const auto scores = reader.get<double>(prefix + "scores", counts.size() / 2 * 2);
  std::vector<Candidate> candidates;
  for (std::size_t at = 0; at < scores.size(); at += 2) {
    if (!std::isfinite(scores[at] + scores[at + 1]))
      throw InputError(fmt::format("column '{}scores' holds what is no number", prefix));
    candidates.push_back({counts[at], counts[at + 1], scores[at], scores[at + 1]});
  }
  return candidates;
}

}  // namespace biotope::search
