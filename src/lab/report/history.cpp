#include "lab/report/history.hpp"

#include <optional>

namespace biotope::report {
namespace {

constexpr std::uint64_t most_stretches = 400;

void add(Stretch& stretch, double value) {
  if (!std::isfinite(value)) return;
  ++stretch.rows;
  stretch.mean = stretch.rows == 1 ? value : stretch.mean + (value - stretch.mean) / stretch.rows;
  stretch.low = std::fmin(stretch.low, value);
  stretch.high = std::fmax(stretch.high, value);
  stretch.last = value;
}

std::uint64_t divided_up(std::uint64_t count, std::uint64_t by) { return (count + by - 1) / by; }

}  // namespace

const std::vector<Stretch>& History::of(std::string_view name) const {
  static const std::vector<Stretch> none;
  const auto found = columns.find(name);
  return found != columns.end() ? found->second : none;
}

History read_history(const RunLog& log, std::uint64_t last_step) {
  History history;
  std::vector<std::vector<Stretch>*> columns;
  for (const std::string& name : log.columns()) columns.push_back(&history.columns[name]);

  std::optional<std::uint64_t> first_step;
  std::optional<std::uint64_t> open;
  log.for_each_row([&](const SqlRow& row) {
    const auto step = static_cast<std::uint64_t>(std::get<std::int64_t>(row.front()));
    if (step > last_step) return;
    if (!first_step) first_step = step;
    const std::uint64_t rows_in_each =
        divided_up(last_step - *first_step, most_stretches * steps_between_rows);
    const std::uint64_t stretch =
        step == *first_step ? 0 : divided_up(step - *first_step, rows_in_each * steps_between_rows);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (stretch != open) columns[i]->emplace_back();
      add(columns[i]->back(), number_or_nan(row.at(i)));
    }
    open = stretch;
  });
  return history;
}

}  // namespace biotope::report
