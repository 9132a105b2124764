#include "lab/report/report.hpp"

#include <algorithm>

#include "lab/report/html/page.hpp"
#include "lab/report/sections.hpp"

namespace biotope {
namespace {

using namespace report;

constexpr std::uint64_t quick_snapshot_bytes = std::uint64_t{12} << 20;
constexpr std::uint64_t thorough_snapshot_bytes = std::uint64_t{1} << 30;
constexpr std::size_t most_events = 40;

/// What run.sqlite adds to a world.
struct LoggedHistory {
  BinnedStatistics history;
  ShownLineages lineages;
  std::vector<LoggedEvent> events;
  std::optional<RunOrigin> origin;
  Section chronicle{};
};

/// The scenario's events, and the first edit of each gesture made by hand.
std::vector<LoggedEvent> events_and_edits(const RunLog& log) {
  std::vector<LoggedEvent> events = log.events();
  for (const LoggedEdit& edit : log.edits().all()) {
    if (edit.gesture == edit.number) events.push_back({edit.step, "by hand: " + edit.label});
  }
  std::ranges::stable_sort(events, {}, &LoggedEvent::step);
  return events;
}

LoggedHistory read_past(const LoadedWorld& loaded, const RunPaths& run, bool draws_pictures,
                        std::vector<std::string>& notes, RunListener& listener) {
  const World& world = *loaded.world;
  try {
    const std::optional<RunLog> log = run.read_log_of(loaded.identity);
    const std::optional<RowFault> fault = log ? log->verify(world.step_count()) : std::nullopt;
    if (fault) notes.push_back("run.sqlite " + fault->cause());
    if (log && log->has_gaps_before())
      notes.push_back(
          fmt::format("Some rows before step {} are missing.", *log->has_gaps_before()));
    if (log) {
      require_unaltered_rows(run, *log, fault, listener);
      return {read_binned_statistics(*log, world.step_count()), select_lineages(world, &*log),
              events_and_edits(*log),
              RunOrigin{log->branched_from(), log->identity()->rules_version},
              chronicle_section(loaded, *log, draws_pictures)};
    }
    notes.emplace_back("run.sqlite is missing or of another run, so nothing is shown over time.");
  } catch (const DamagedFile& damage) {
    listener.warn(fmt::format("{} The report shows nothing over time.", damage.what()));
    notes.emplace_back("run.sqlite is damaged, so nothing is shown over time.");
  }
  return {{}, select_lineages(world, nullptr), {}, {}};
}

StepAxis timeline_of(const LoggedHistory& past, std::uint64_t now,
                     std::vector<std::string>& notes) {
  const std::vector<StatisticBin>& steps = past.history.of("step");
  StepAxis timeline{{steps.empty() ? now : static_cast<std::uint64_t>(steps.front().last), now},
                    {}};
  std::vector<LoggedEvent>& events = timeline.events;
  for (const LoggedEvent& event : past.events) {
    if (event.step > now) break;
    if (!events.empty() && events.back().step == event.step) {
      events.back().what += "; " + event.what;
    } else if (events.size() < most_events) {
      events.push_back(event);
    } else {
      notes.push_back(fmt::format("The events from step {} on are not marked; run.sqlite has all.",
                                  grouped(event.step)));
      break;
    }
  }
  return timeline;
}

}  // namespace

std::string write_report(const LoadedWorld& loaded, const RunPaths& run, ReportPictures pictures,
                         RunListener& listener) {
  const World& world = *loaded.world;
  std::vector<std::string> notes;
  const LoggedHistory past =
      read_past(loaded, run, pictures != ReportPictures::none, notes, listener);
  const StepAxis timeline = timeline_of(past, world.step_count(), notes);
  Pictures drawn;
  if (pictures == ReportPictures::none) {
    notes.emplace_back("The run drew no pictures. 'biotope report' adds them.");
  } else {
    const bool is_quick = pictures == ReportPictures::quick;
    drawn = draw_pictures(loaded, run, is_quick ? quick_snapshot_bytes : thorough_snapshot_bytes,
                          notes);
  }
  if (!drawn.earlier.empty()) drawn.earlier = "<div class='pictures'>" + drawn.earlier + "</div>";

  const Page page{loaded.identity.scenario_name,
                  heading_of(loaded, past.origin),
                  headline_of(loaded, past.history, past.lineages) + drawn.last,
                  notes,
                  {past.chronicle,
                   drawn.last.empty() ? Section() : forms_section(loaded),
                   {"pictures", "Earlier", drawn.earlier},
                   events_section(timeline),
                   charts_section(*loaded.kind, past.history, timeline),
                   lineages_section(past.lineages, timeline),
                   genomes_section(*loaded.kind, world, past.lineages),
                   reproduction_section(loaded, run, past.origin),
                   statistics_section(world)}};
  write_atomically(run.report(), to_html(page));
  return run.report();
}

std::string report_on_run(std::span<const WorldKind> kinds, const std::string& folder,
                          RunListener& listener) {
  if (!is_folder(folder)) {
    throw InputError({folder}, "is not a run folder, which is what a report is made from.");
  }
  const LoadedWorld loaded = restore_world(kinds, open_saved(folder, listener), {}, listener);
  return write_report(loaded, {folder}, ReportPictures::thorough, listener);
}

}  // namespace biotope
