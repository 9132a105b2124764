#include "lab/sweep/sweep.hpp"

#include <algorithm>
#include <cstring>

#include "cluster/ranks.hpp"
#include "core/scenario_file.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "lab/sweep/dispatch.hpp"
#include "lab/sweep/sweep_folder.hpp"
#include "lab/sweep/sweep_page.hpp"

namespace biotope {
namespace sweep {
namespace {

constexpr std::size_t most_runs = 100'000;

/// On one line.
std::string cause_of(const Exit& exit) {
  if (exit.status < 0) return fmt::format("was killed: {}", strsignal(-exit.status));
  if (exit.status == 0) return "printed no summary";
  constexpr std::string_view prefix = "biotope: ";
  const std::size_t start = exit.err.rfind(prefix);
  std::string cause(trimmed(
      std::string_view(exit.err).substr(start == std::string::npos ? 0 : start + prefix.size())));
  std::ranges::replace(cause, '\n', ' ');
  return cause.empty() ? fmt::format("ended with status {}", exit.status) : cause;
}

class Sweep {
 public:
  Sweep(std::span<const WorldKind> kinds, std::string scenario, const SweepOptions& sweep,
        const RunOptions& run, Watcher& watcher)
      : kinds_(kinds),
        scenario_(std::move(scenario)),
        options_(run),
        watcher_(watcher),
        table_{Grid(sweep.varied)},
        seeds_(sweep.seeds.count()) {
    const Grid& grid = table_.grid;
    if (grid.size() * seeds_ > most_runs) {
      throw InputError(fmt::format("{} combinations with {} seeds are more than {} runs.",
                                   grid.size(), seeds_, most_runs));
    }
    if (run.steps && std::ranges::count(grid.keys(), "steps") > 0)
      throw InputError("'steps' is varied, so --steps cannot be given too.");
    check_points();
    for (std::size_t run_number = 0; run_number < grid.size() * seeds_; ++run_number) {
      const std::size_t point = run_number / seeds_;
      const std::uint64_t seed = sweep.seeds.first + run_number % seeds_;
      table_.rows.push_back({point, seed, SweepFolder::run_of(grid.name(point), seed)});
    }
    folder_.emplace(run.out, grid.keys(), kind_->rules_version);
    folder_->keep_scenario(folder_->path("scenario.toml"),
                           load_scenario(scenario_, kinds_, run.overrides), *kind_);
    for (std::size_t point = 0; point < grid.size(); ++point)
      folder_->keep_scenario(folder_->scenario_of(table_.rows[point * seeds_]), scenario_at(point),
                             *kind_);
  }

  SweepSummary run(Capacity capacity) {
    const Stopwatch watch;
    const std::vector<Row*> pending = pending_rows();
    std::size_t ended = 0;
    do_jobs({pending.size(), [&](std::size_t job) { return arguments_for(*pending[job]); },
             [&](std::size_t job, const Exit& exit) {
               take_exit(*pending[job], exit);
               watcher_.finished(++ended, pending.size(), "runs");
             }},
            capacity, watcher_);

    SweepSummary summary{.scenario = name_,
                         .runs = table_.rows.size(),
                         .skipped = table_.rows.size() - pending.size(),
                         .ranks = cluster::ranks().count(),
                         .seconds = watch.seconds(),
                         .out = options_.out,
                         .results = folder_->path("results.csv"),
                         .means = folder_->path("means.csv"),
                         .report = folder_->path("report.html")};
    for (const Row& row : table_.rows) {
      summary.finished += row.result ? 1 : 0;
      summary.failed += row.error.empty() ? 0 : 1;
    }
    write_atomically(summary.results, [&](std::ostream& out) { table_.write_results(out); });
    write_atomically(summary.means, [&](std::ostream& out) { table_.write_means(out); });
    write_atomically(summary.report, sweep_page(table_, *kind_, name_));
    return summary;
  }

 private:
  [[nodiscard]] Scenario scenario_at(std::size_t point) const {
    std::vector<std::string> overrides = options_.overrides;
    std::ranges::move(table_.grid.assignments(point), std::back_inserter(overrides));
    return load_scenario(scenario_, kinds_, overrides);
  }

  /// A slip in a key or value refuses the sweep. Values that only do not go together fail their own
  /// runs, unless that leaves none.
  void check_points() {
    static_cast<void>(load_scenario(scenario_, kinds_, options_.overrides));
    std::exception_ptr unfit;
    bool is_any_fit = false;
    for (std::size_t point = 0; point < table_.grid.size(); ++point) {
      Scenario scenario;
      try {
        scenario = scenario_at(point);
      } catch (const InputError& fault) {
        if (!std::string_view(fault.what()).starts_with(override_origin)) throw;
        throw InputError({"--vary"}, std::string(fault.cause()));
      }
      kind_ = &find_kind(kinds_, scenario.world);
      name_ = scenario.name;
      last_steps_.push_back(options_.steps.value_or(scenario.steps));
      try {
        if (!is_any_fit) kind_->check(scenario);
        is_any_fit = true;
      } catch (const InputError&) {
        if (!unfit) unfit = std::current_exception();
      }
    }
    if (!is_any_fit) std::rethrow_exception(unfit);
  }

  [[nodiscard]] std::string gone_too_far(const Row& row, const Result& result) const {
    return fmt::format("has reached step {}, and cannot go back to step {}.", result.step,
                       last_steps_[row.point]);
  }

  /// Seed by seed, so that a sweep that is cut short has a little of every combination.
  std::vector<Row*> pending_rows() {
    std::vector<Row*> pending;
    std::size_t recorded = 0;
    for (Row& row : table_.rows) {
      std::optional<Result> result = folder_->result_of(row);
      recorded += result ? 1 : 0;
      if (result && result->step > last_steps_[row.point])
        throw InputError({folder_->path(row.run)}, gone_too_far(row, *result));
      if (result && (result->step == last_steps_[row.point] || !result->ending.empty())) {
        row.result = std::move(result);
      } else {
        pending.push_back(&row);
      }
    }
    if (const std::size_t others = folder_->count_results() - recorded; others > 0) {
      watcher_.warn(
          fmt::format("{} earlier runs are kept, but left out of the tables. Name their values and "
                      "seeds too, to take them in.",
                      others));
    }
    std::ranges::stable_sort(pending, {}, &Row::seed);
    return pending;
  }

  [[nodiscard]] std::vector<std::string> arguments_for(const Row& row) const {
    const bool has_begun = folder_->can_resume(row, watcher_);
    const std::string folder = folder_->path(row.run);
    std::vector<std::string> words = {has_begun ? "resume" : "run",
                                      "--json",
                                      "--quiet",
                                      "--no-picture",
                                      "--no-report",
                                      "--out=" + folder,
                                      "--backend=" + options_.engine.backend,
                                      fmt::format("--steps={}", last_steps_[row.point]),
                                      fmt::format("--snapshot-every={}", options_.snapshot_every)};
    if (!has_begun) words.push_back(fmt::format("--seed={}", row.seed));
    words.insert(words.end(), {"--", has_begun ? folder : folder_->scenario_of(row)});
    return words;
  }

  void take_exit(Row& row, const Exit& exit) {
    std::optional<Result> result = exit.status == 0 ? Result::read(exit.out) : std::nullopt;
    if (result && result->step <= last_steps_[row.point]) {
      folder_->keep_summary(row, exit.out);
      row.result = std::move(result);
      return;
    }
    const bool was_stopped = exit.status > 128 || (exit.status < 0 && watcher_.interrupts());
    if (was_stopped) return;
    row.error = result ? gone_too_far(row, *result) : cause_of(exit);
    // The table is the same wherever the sweep lies.
    const std::string home = folder_->path("");
    for (std::size_t at = 0; (at = row.error.find(home + "runs/", at)) != std::string::npos; ++at)
      row.error.erase(at, home.size());
    watcher_.warn(fmt::format("{} failed: {}", folder_->path(row.run), row.error));
  }

  std::span<const WorldKind> kinds_;
  std::string scenario_;
  const RunOptions& options_;
  Watcher& watcher_;
  Table table_;
  std::size_t seeds_;
  const WorldKind* kind_ = nullptr;
  std::string name_;
  std::vector<std::uint64_t> last_steps_;  ///< By point.
  std::optional<SweepFolder> folder_;
};

}  // namespace
}  // namespace sweep

SweepSummary run_sweep(std::span<const WorldKind> kinds, const std::string& scenario,
                       const SweepOptions& sweep, const RunOptions& run, Watcher& watcher) {
  return sweep::Sweep(kinds, scenario, sweep, run, watcher).run({run.engine.threads, sweep.jobs});
}

std::string to_json(const SweepSummary& summary) {
  return json::object({{"scenario", json::text(summary.scenario)},
                       {"runs", std::to_string(summary.runs)},
                       {"finished", std::to_string(summary.finished)},
                       {"skipped", std::to_string(summary.skipped)},
                       {"failed", std::to_string(summary.failed)},
                       {"ranks", std::to_string(summary.ranks)},
                       {"seconds", json::number(summary.seconds)},
                       {"out", json::text(summary.out)},
                       {"results", json::text(summary.results)},
                       {"means", json::text(summary.means)},
                       {"report", json::text(summary.report)}}) +
         '\n';
}

std::string to_text(const SweepSummary& summary) {
  std::string text = fmt::format("{}: {} of {} runs are finished", summary.scenario,
                                 summary.finished, summary.runs);
  if (summary.skipped > 0) text += fmt::format(", {} of them from before", summary.skipped);
  if (summary.failed > 0) text += fmt::format("; {} failed", summary.failed);
  return fmt::format("{}.\nresults  {}\nmeans    {}\nreport   {}\n", text, summary.results,
                     summary.means, summary.report);
}

}  // namespace biotope
