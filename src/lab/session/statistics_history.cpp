#include "lab/session/statistics_history.hpp"

#include <algorithm>

namespace biotope {
namespace {

constexpr std::size_t most_samples = 400;

}  // namespace

StatisticsHistory::StatisticsHistory(const RunLog& log, const World& world) {
  const std::vector<std::string> columns = log.columns();
  std::vector<std::size_t> places;
  for (const Statistic& statistic : world.statistics()) {
    names_.push_back(statistic.name);
    places.push_back(std::ranges::find(columns, statistic.name) - columns.begin());
  }
  log.for_each_row([&](const SqlRow& row) {
    StatisticsSample sample{static_cast<std::uint64_t>(std::get<std::int64_t>(row.front())), {}};
    if (sample.step % interval_ != 0) return;
    for (const std::size_t place : places) sample.values.push_back(number_or_nan(row.at(place)));
    add(std::move(sample));
  });
}

void StatisticsHistory::observe(const World& world) {
  if (world.step_count() % interval_ != 0) return;
  StatisticsSample sample{world.step_count(), {}};
  for (const Statistic& statistic : world.statistics())
    sample.values.push_back(number_or_nan(statistic.value));
  add(std::move(sample));
}

void StatisticsHistory::add(StatisticsSample sample) {
  samples_.push_back(std::move(sample));
  if (samples_.size() <= most_samples) return;
  interval_ *= 2;
  std::erase_if(samples_, [&](const StatisticsSample& kept) { return kept.step % interval_ != 0; });
}

}  // namespace biotope
