#include "lab/sweep/sweep.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "cluster/ranks.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/text/strings.hpp"
#include "lab/sweep/grid_scenarios.hpp"
#include "lab/sweep/job_dispatch.hpp"
#include "lab/sweep/result_table.hpp"
#include "lab/sweep/sweep_folder.hpp"

namespace biotope {
namespace sweep {
namespace {

constexpr std::size_t most_runs = 100'000;

/// On one line.
std::string cause_of(const ProcessExit& exit) {
  if (exit.status < 0) return fmt::format("was killed: {}", strsignal(-exit.status));
  if (exit.status == 0) return "printed no summary";
  constexpr std::string_view prefix = "biotope: ";
  const std::size_t start = exit.err.rfind(prefix);
  std::string cause(trimmed(
      std::string_view(exit.err).substr(start == std::string::npos ? 0 : start + prefix.size())));
  std::ranges::replace(cause, '\n', ' ');
  return cause.empty() ? fmt::format("ended with status {}", exit.status) : cause;
}

ParameterGrid grid_of(const SweepOptions& sweep) {
  ParameterGrid grid(sweep.varied);
  const std::size_t seeds = sweep.seeds.all().size();
  if (grid.size() * seeds <= most_runs) return grid;
  throw InputError(fmt::format("{} combinations with {} seeds are more than {} runs.", grid.size(),
                               seeds, most_runs));
}

class Sweep {
 public:
  Sweep(std::span<const WorldKind> kinds, const ScenarioSource& source, const Scenario& base,
        const SweepOptions& sweep, const RunOptions& run, RunListener& listener)
      : options_(run),
        listener_(listener),
        table_{grid_of(sweep), sweep.seeds},
        scenarios_(kinds, source, base, table_.grid, run, listener),
        folder_(run.out, table_.grid, scenarios_, listener) {
    table_.kind = &scenarios_.kind();
    table_.until = scenarios_.until();
    for (std::size_t point = 0; point < table_.grid.size(); ++point) {
      const std::string name = table_.grid.name(point);
      for (const std::uint64_t seed : sweep.seeds.all())
        table_.rows.push_back({point, seed, SweepFolder::run_of(name, seed)});
    }
  }

  SweepSummary run(const std::string& name, RankCapacity capacity, bool writes_series) {
    const Stopwatch watch;
    const std::vector<ResultRow*> pending = pending_rows();
    if (!pending.empty()) listener_.finished(0, pending.size(), "runs");
    std::size_t ended = 0;
    do_jobs({pending.size(), [&](std::size_t job) { return arguments_for(*pending[job]); },
             [&](std::size_t job, const ProcessExit& exit) {
               take_exit(*pending[job], exit);
               listener_.finished(++ended, pending.size(), "runs");
             }},
            capacity, listener_);

    SweepSummary summary{.scenario = name,
                         .runs = table_.rows.size(),
                         .skipped = table_.rows.size() - pending.size(),
                         .ranks = cluster::ranks().count(),
                         .seconds = watch.seconds(),
                         .out = options_.out,
                         .results = folder_.path("results.csv"),
                         .means = folder_.path("means.csv"),
                         .report = folder_.path("report.html")};
    for (const ResultRow& row : table_.rows) {
      summary.finished += row.result ? 1 : 0;
      summary.ended_early += row.has_ended_early() ? 1 : 0;
      if (!table_.until.empty())
        summary.reached =
            summary.reached.value_or(0) + (row.result && row.result->has_reached ? 1 : 0);
      summary.failed += row.error.empty() ? 0 : 1;
    }
    write_atomically(summary.results, [&](std::ostream& out) { table_.write_results(out); });
    write_atomically(summary.means, [&](std::ostream& out) { table_.write_means(out); });
    write_atomically(summary.report, sweep_page(table_, name));
    // One that an earlier command wrote must not go stale.
    if (const std::string series = folder_.path("series.csv");
        writes_series || std::filesystem::exists(series)) {
      write_atomically(series, [&](std::ostream& out) { write_series(out); });
      summary.series = series;
    }
    return summary;
  }

 private:
  [[nodiscard]] std::string gone_too_far(const ResultRow& row, const RunResult& result) const {
    return fmt::format("has reached step {}, and cannot go back to step {}.", result.step,
                       scenarios_.last_step(row.point));
  }

  void write_series(std::ostream& out) const {
    table_.write_series(out, [&](const ResultRow& row) {
      const RunPaths run{folder_.path(row.run)};
      std::optional<RunLog> log = run.read_log();
      if (!log) throw InputError({run.log()}, "is missing, so series.csv cannot be written.");
      require_unaltered_rows(run, *log, log->verify(row.result->step), listener_);
      return std::move(*log);
    });
  }

  /// Seed by seed, so that a sweep that is cut short has a little of every combination.
  std::vector<ResultRow*> pending_rows() {
    std::vector<ResultRow*> pending;
    for (ResultRow& row : table_.rows) {
      std::optional<RunResult> result = folder_.result_of(row);
      if (listener_.interrupts()) throw Interrupted();
      if (result && result->step > scenarios_.last_step(row.point))
        throw InputError({folder_.path(row.run)}, gone_too_far(row, *result));
      if (result && (result->step == scenarios_.last_step(row.point) || !result->ending.empty() ||
                     result->has_reached)) {
        row.result = std::move(result);
      } else {
        pending.push_back(&row);
      }
    }
    if (const std::size_t others = folder_.count_other_results(table_.rows); others > 0) {
      listener_.warn(
          fmt::format("{} earlier runs are kept, but left out of the tables. Name their values and "
                      "seeds too, to take them in.",
                      others));
    }
    std::ranges::stable_sort(pending, {}, &ResultRow::seed);
    return pending;
  }

  [[nodiscard]] std::vector<std::string> arguments_for(const ResultRow& row) const {
    folder_.keep_scenario(row.point);
    const bool has_begun = folder_.can_resume(row, listener_);
    const std::string folder = folder_.path(row.run);
    std::vector<std::string> words = {has_begun ? "resume" : "run",
                                      "--json",
                                      "--quiet",
                                      "--no-picture",
                                      "--no-report",
                                      "--out=" + folder,
                                      "--backend=" + options_.engine.backend,
                                      fmt::format("--steps={}", scenarios_.last_step(row.point)),
                                      fmt::format("--autosave={}", options_.autosave)};
    if (options_.snapshot_every)
      words.push_back(fmt::format("--snapshot-every={}", *options_.snapshot_every));
    if (!table_.until.empty()) words.push_back("--until=" + table_.until);
    if (!has_begun) words.push_back(fmt::format("--seed={}", row.seed));
    words.insert(words.end(), {"--", has_begun ? folder : folder_.scenario_of(row.point)});
    return words;
  }

  void take_exit(ResultRow& row, const ProcessExit& exit) {
    const std::optional<RunResult> result =
        exit.status == 0 ? RunResult::read(exit.out) : std::nullopt;
    if (result && result->step <= scenarios_.last_step(row.point)) {
      folder_.keep_summary(row, exit.out);
      row.result = folder_.result_of(row);
      return;
    }
    const bool was_stopped = exit.status > 128 || (exit.status < 0 && listener_.interrupts());
    if (was_stopped) return;
    row.error = result ? gone_too_far(row, *result) : cause_of(exit);
    // The table is the same wherever the sweep lies.
    const std::string home = folder_.path("");
    for (std::size_t at = 0; (at = row.error.find(home + "runs/", at)) != std::string::npos; ++at)
      row.error.erase(at, home.size());
    listener_.warn(fmt::format("{} failed: {}", folder_.path(row.run), row.error));
  }

  const RunOptions& options_;
  RunListener& listener_;
  ResultTable table_;
  GridScenarios scenarios_;
  SweepFolder folder_;
};

}  // namespace
}  // namespace sweep

SweepSummary run_sweep(std::span<const WorldKind> kinds, const std::string& scenario,
                       const SweepOptions& sweep, const RunOptions& run, RunListener& listener) {
  ScenarioSource source = can_only_be_a_saved_world(scenario, kinds)
                              ? ScenarioSource::starting_from(kinds, scenario, listener)
                              : ScenarioSource::named(kinds, scenario);
  Scenario base = source.with(run.overrides);
  if (const auto kept = sweep::stored_scenario_in_place_of(base, run.out, kinds, listener)) {
    source = ScenarioSource::named(kinds, *kept);
    base = source.with(run.overrides);
  }
  return sweep::Sweep(kinds, source, base, sweep, run, listener)
      .run(base.name, {run.engine.threads, sweep.jobs}, sweep.writes_series);
}

std::string to_json(const SweepSummary& summary) {
  json::Members members = {{"scenario", json::text(summary.scenario)},
                           {"runs", std::to_string(summary.runs)},
                           {"finished", std::to_string(summary.finished)},
                           {"skipped", std::to_string(summary.skipped)},
                           {"ended_early", std::to_string(summary.ended_early)},
                           {"failed", std::to_string(summary.failed)},
                           {"ranks", std::to_string(summary.ranks)},
                           {"seconds", json::number(summary.seconds)},
                           {"out", json::text(summary.out)},
                           {"results", json::text(summary.results)},
                           {"means", json::text(summary.means)},
                           {"report", json::text(summary.report)}};
  if (summary.reached) members.emplace_back("reached", std::to_string(*summary.reached));
  if (!summary.series.empty()) members.emplace_back("series", json::text(summary.series));
  return json::object(members) + '\n';
}

std::string to_text(const SweepSummary& summary) {
  std::string text = fmt::format("{}: {} of {} runs are finished", summary.scenario,
                                 summary.finished, summary.runs);
  if (summary.skipped > 0) text += fmt::format(", {} of them from before", summary.skipped);
  if (summary.reached) text += fmt::format("; {} reached the event", *summary.reached);
  if (summary.ended_early > 0) text += fmt::format("; {} ended early", summary.ended_early);
  if (summary.failed > 0) text += fmt::format("; {} failed", summary.failed);
  return fmt::format(
      "{}.\nresults  {}\nmeans    {}\n{}report   {}\n", text, summary.results, summary.means,
      summary.series.empty() ? "" : "series   " + summary.series + '\n', summary.report);
}

}  // namespace biotope
