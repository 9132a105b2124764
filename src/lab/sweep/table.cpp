#include "lab/sweep/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>
#include <set>

#include "core/text.hpp"

namespace biotope::sweep {
namespace {

using json::member;

template <class T>
std::optional<T> number_in(std::string_view text) {
  T number{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// Each is followed by a comma. Numbers stay numbers, although a minus could begin a formula.
std::string leading_fields(const std::vector<std::string>& texts) {
  std::string line;
  for (const std::string& text : texts) {
    const bool is_number = number_in<double>(text) && text.find_first_of("inIN") == text.npos;
    line += (is_number ? text : csv_field(text)) + ',';
  }
  return line;
}

/// As in "1" or "1+2".
std::string versions_text(const std::set<std::uint32_t>& versions) {
  std::string text;
  for (const std::uint32_t version : versions)
    text += (text.empty() ? "" : "+") + std::to_string(version);
  return text;
}

}  // namespace

std::optional<Result> Result::read(std::string_view summary) {
  const json::Members members = json::members_of(summary);
  const std::optional<std::uint64_t> step = number_in<std::uint64_t>(member(members, "step"));
  Result result{step.value_or(0), member(members, "hash"), member(members, "seconds"),
                member(members, "ending"), json::members_of(member(members, "stats"))};
  if (const auto version = number_in<std::uint32_t>(member(members, "rules_version")))
    result.rules_versions = {*version};
  return step && !result.hash.empty() ? std::optional(std::move(result)) : std::nullopt;
}

std::vector<std::string> Table::statistic_names() const {
  std::vector<std::string> names;
  std::set<std::string_view> known;
  for (const Row& row : rows) {
    if (!row.result) continue;
    for (const auto& [name, value] : row.result->statistics) {
      if (known.insert(name).second) names.push_back(name);
    }
  }
  return names;
}

std::vector<std::vector<double>> Table::samples(const std::string& statistic, Runs runs) const {
  std::vector<std::vector<double>> by_point(grid.size());
  for (const Row& row : rows) {
    if (!row.result || (runs == Runs::that_lasted && row.has_ended_early())) continue;
    if (const auto value = number_in<double>(member(row.result->statistics, statistic)))
      by_point[row.point].push_back(*value);
  }
  return by_point;
}

Estimate Table::estimate(const std::string& statistic, const std::vector<double>& values) const {
  const auto [mean, margin] = mean_of(values);
  if (!margin) return {mean, std::nullopt};
  const double least = kind->has_negative_statistics ? -INFINITY : 0;
  const double most = std::ranges::count(kind->shares, statistic) > 0 ? 1 : INFINITY;
  // Rounding may leave a mean just outside.
  return {mean, std::pair(std::max(mean - *margin, std::min(least, mean)),
                          std::min(mean + *margin, std::max(most, mean)))};
}

std::vector<std::set<std::uint32_t>> Table::rules_versions() const {
  std::vector<std::set<std::uint32_t>> by_point(grid.size());
  for (const Row& row : rows) {
    if (!row.result) continue;
    by_point[row.point].insert(row.result->rules_versions.begin(),
                               row.result->rules_versions.end());
  }
  return by_point;
}

void Table::write_results(std::ostream& out) const {
  const std::vector<std::string> names = statistic_names();
  out << leading_fields(grid.keys()) << "seed,status,step,hash,seconds," << leading_fields(names)
      << "ending,error,run,rules_version\n";
  for (const Row& row : rows) {
    const Result result = row.result.value_or(Result{});
    const char* status = row.result ? "finished" : row.error.empty() ? "unfinished" : "failed";
    std::vector<std::string> fields = {std::to_string(row.seed), status,
                                       row.result ? std::to_string(result.step) : "", result.hash,
                                       result.seconds};
    for (const std::string& name : names) fields.push_back(member(result.statistics, name));
    fields.insert(fields.end(), {result.ending, row.error});
    out << leading_fields(grid.values(row.point)) << leading_fields(fields) << csv_field(row.run)
        << ',' << versions_text(result.rules_versions) << '\n';
  }
}

void Table::write_means(std::ostream& out) const {
  out << leading_fields(grid.keys())
      << "statistic,runs,mean,low,high,lasted,lasted_mean,lasted_low,lasted_high,rules_version\n";
  const std::vector<std::set<std::uint32_t>> versions = rules_versions();
  for (const std::string& name : statistic_names()) {
    const auto fields = [&](const std::vector<double>& values) -> std::string {
      if (values.empty()) return "0,,,";
      const auto [mean, interval] = estimate(name, values);
      return fmt::format("{},{},{}", values.size(), mean,
                         interval ? fmt::format("{},{}", interval->first, interval->second) : ",");
    };
    const std::vector<std::vector<double>> all = samples(name);
    const std::vector<std::vector<double>> lasted = samples(name, Runs::that_lasted);
    for (std::size_t point = 0; point < grid.size(); ++point) {
      if (all[point].empty()) continue;
      out << fmt::format("{}{},{},{},{}\n", leading_fields(grid.values(point)), csv_field(name),
                         fields(all[point]), fields(lasted[point]), versions_text(versions[point]));
    }
  }
}

}  // namespace biotope::sweep
