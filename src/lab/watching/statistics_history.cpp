#include "lab/watching/statistics_history.hpp"

#include <algorithm>

#include "core/scenario/named_entries.hpp"

namespace biotope {
namespace {

constexpr std::size_t most_samples = 400;

}  // namespace

StatisticsHistory::StatisticsHistory(const World& world, std::uint64_t interval)
    : interval_(interval) {
  for (const Statistic& statistic : world.statistics()) names_.push_back(statistic.name);
}

std::vector<Point> StatisticsHistory::points_of(const Chart& chart,
                                                const Chart::Series& series) const {
  const std::size_t column = place_of(series.statistic, names_);
  std::vector<Point> points;
  if (column == names_.size()) return points;
  std::optional<Point> last;
  for (const StatisticsSample& sample : samples_) {
    const Point point{static_cast<double>(sample.step), sample.values.at(column) * chart.scale};
    if (std::isnan(point.y)) continue;
    if (chart.style == Chart::Style::levels) {
      points.push_back(point);
    } else if (last) {
      points.push_back({point.x, (point.y - last->y) / (point.x - last->x)});
    }
    last = point;
  }
  return points;
}

void StatisticsHistory::add_earlier(const StatisticsSample& sample,
                                    const std::vector<std::string>& names) {
  if (sample.step % interval_ != 0) return;
  StatisticsSample kept{sample.step, {}};
  for (const std::string& name : names_) {
    const std::size_t place = place_of(name, names);
    kept.values.push_back(place < sample.values.size() ? sample.values[place] : NAN);
  }
  add(std::move(kept));
}

void StatisticsHistory::observe(const World& world) {
  if (world.step_count() % interval_ != 0) return;
  StatisticsSample sample{world.step_count(), {}};
  for (const Statistic& statistic : world.statistics())
    sample.values.push_back(number_or_nan(statistic.value));
  add(std::move(sample));
}

void StatisticsHistory::add(StatisticsSample sample) {
  if (!samples_.empty() && sample.step <= samples_.back().step) return;
  samples_.push_back(std::move(sample));
  if (samples_.size() <= most_samples) return;
  interval_ *= 2;
  std::erase_if(samples_, [&](const StatisticsSample& kept) { return kept.step % interval_ != 0; });
}

}  // namespace biotope
