#include "lab/report/binned_statistics.hpp"

#include <optional>

namespace biotope::report {
namespace {

constexpr std::uint64_t most_bins = 400;

void add(StatisticBin& bin, double value) {
  if (!std::isfinite(value)) return;
  ++bin.rows;
  bin.mean = bin.rows == 1 ? value : bin.mean + (value - bin.mean) / bin.rows;
  bin.low = std::fmin(bin.low, value);
  bin.high = std::fmax(bin.high, value);
  bin.last = value;
}

std::uint64_t divided_up(std::uint64_t count, std::uint64_t by) { return (count + by - 1) / by; }

}  // namespace

const std::vector<StatisticBin>& BinnedStatistics::of(std::string_view name) const {
  static const std::vector<StatisticBin> none;
  const auto found = columns.find(name);
  return found != columns.end() ? found->second : none;
}

BinnedStatistics read_binned_statistics(const RunLog& log, std::uint64_t last_step) {
  BinnedStatistics history;
  std::vector<std::vector<StatisticBin>*> columns;
  for (const std::string& name : log.columns()) columns.push_back(&history.columns[name]);

  std::optional<std::uint64_t> first_step;
  std::optional<std::uint64_t> open;
  log.for_each_row([&](const SqlRow& row) {
    const auto step = static_cast<std::uint64_t>(std::get<std::int64_t>(row.front()));
    if (step > last_step) return;
    if (!first_step) first_step = step;
    const std::uint64_t rows_in_each =
        divided_up(last_step - *first_step, most_bins * steps_between_rows);
    const std::uint64_t bin =
        step == *first_step ? 0 : divided_up(step - *first_step, rows_in_each * steps_between_rows);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (bin != open) columns[i]->emplace_back();
      add(columns[i]->back(), number_or_nan(row.at(i)));
    }
    open = bin;
  });
  return history;
}

}  // namespace biotope::report
