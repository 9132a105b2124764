#include "search/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace biotope::search {

Race::Race(std::size_t rivals, const Rules& rules)
    : rules_(rules), scores_(rivals), running_(rivals) {
  std::iota(running_.begin(), running_.end(), 0);
}

std::size_t Race::heats_due() const {
  if (running_.empty()) return 0;
  const std::size_t run = scores_[running_.front()].size();
  if (run >= rules_.most_heats || (run > 0 && running_.size() <= rules_.places)) return 0;
  return std::min(std::max<std::size_t>(run, 1), rules_.most_heats - run);
}

double Race::mean(std::size_t rival) const {
  const std::vector<double>& all = scores_[rival];
  return all.empty()
             ? 0
             : std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
}

std::vector<std::size_t> Race::order() const {
  std::vector<std::tuple<std::size_t, double, std::size_t>> ranks;
  ranks.reserve(scores_.size());
  for (std::size_t rival = 0; rival < scores_.size(); ++rival)
    ranks.emplace_back(scores_[rival].size(), mean(rival), rival);
  std::ranges::sort(ranks, std::greater());
  std::vector<std::size_t> rivals(ranks.size());
  std::ranges::transform(ranks, rivals.begin(), [](const auto& it) { return std::get<2>(it); });
  return rivals;
}

bool Race::is_hopeless(std::size_t rival, std::size_t last_placed) const {
  const std::size_t heats = scores_[rival].size();
  if (heats < 2) return false;
  const double lag = mean(last_placed) - mean(rival);
  double squared_deviations = 0;
  for (std::size_t heat = 0; heat < heats; ++heat) {
    const double surprise = scores_[last_placed][heat] - scores_[rival][heat] - lag;
    squared_deviations += surprise * surprise;
  }
  return lag >=
         rules_.doubt * std::sqrt(squared_deviations / static_cast<double>(heats * (heats - 1)));
}

void Race::cull() {
  if (running_.size() <= rules_.places) return;
  const std::vector<std::size_t> ranked = order();
  const std::size_t last_placed = ranked[rules_.places - 1];
  const std::size_t most = rules_.places + (running_.size() - rules_.places + 1) / 2;
  std::vector<std::size_t> staying;
  for (std::size_t rank = 0; rank < running_.size(); ++rank) {
    const std::size_t rival = ranked[rank];
    if (rank < rules_.places || rival < rules_.holders ||
        (rank < most && !is_hopeless(rival, last_placed)))
      staying.push_back(rival);
  }
  std::ranges::sort(staying);
  running_ = std::move(staying);
}

void Race::save(const std::string& prefix, StateWriter& writer) const {
  std::vector<std::uint64_t> heats;
  std::vector<double> all;
  for (const std::vector<double>& scores : scores_) {
    heats.push_back(scores.size());
    all.insert(all.end(), scores.begin(), scores.end());
  }
  writer.put(prefix + "heats", heats);
  writer.put(prefix + "scores", all);
  writer.put(prefix + "running", std::vector<std::uint64_t>(running_.begin(), running_.end()));
}

void Race::load(const std::string& prefix, const StateReader& reader) {
  const auto heats = reader.get<std::uint64_t>(prefix + "heats", scores_.size());
  const auto running = reader.get<std::uint64_t>(prefix + "running");
  const std::uint64_t longest = heats.empty() ? 0 : std::ranges::max(heats);
  const auto all = reader.get<double>(prefix + "scores",
                                      std::accumulate(heats.begin(), heats.end(), std::size_t{0}));
  const auto is_out = [&](std::uint64_t it) { return it >= heats.size() || heats[it] != longest; };
  if (longest > all.size() || running.empty() || std::ranges::any_of(running, is_out) ||
      std::ranges::adjacent_find(running, std::greater_equal()) != running.end() ||
      !std::ranges::all_of(all, [](double score) { return std::isfinite(score); }))
    throw InputError(fmt::format("the columns '{}' make no race", prefix));
  const double* next = all.data();
  for (std::size_t rival = 0; rival < heats.size(); next += heats[rival++])
    scores_[rival].assign(next, next + heats[rival]);
  running_.assign(running.begin(), running.end());
}

}  // namespace biotope::search
