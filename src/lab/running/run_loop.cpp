#include <algorithm>

#include "cluster/ranks.hpp"
#include "core/platform/memory_limit.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/text/strings.hpp"
#include "lab/exports/exports.hpp"
#include "lab/report/report.hpp"
#include "lab/running/awaited_event.hpp"
#include "lab/running/runner.hpp"
#include "lab/running/saver.hpp"
#include "render/picture.hpp"

namespace biotope {
namespace {

/// When a run is over.
class StopCondition {
 public:
  StopCondition(const RunOptions& options, const LoadedWorld& loaded)
      : first_step_(loaded.world->step_count()),
        last_step_(options.steps),
        minutes_(options.minutes) {
    if (!last_step_ && !minutes_ && !options.forever) last_step_ = loaded.planned_steps;
  }

  [[nodiscard]] bool is_reached(std::uint64_t step) const {
    return is_past_last_step(step) || (minutes_ && watch_.seconds() >= 60 * *minutes_);
  }
  [[nodiscard]] bool is_past_last_step(std::uint64_t step) const {
    return last_step_ && step >= *last_step_;
  }
  [[nodiscard]] std::optional<std::uint64_t> last_step() const { return last_step_; }
  /// Only once a step has been taken.
  [[nodiscard]] std::optional<double> share_done(std::uint64_t step) const {
    if (!last_step_ && !minutes_) return std::nullopt;
    const double of_time = minutes_ ? watch_.seconds() / (60 * *minutes_) : 0;
    const double of_steps = last_step_ ? static_cast<double>(step - first_step_) /
                                             static_cast<double>(*last_step_ - first_step_)
                                       : 0;
    return std::min(1.0, std::max(of_time, of_steps));
  }

 private:
  Stopwatch watch_;
  std::uint64_t first_step_;
  std::optional<std::uint64_t> last_step_;
  std::optional<double> minutes_;
};

/// How many steps may pass before the runner has something to do.
std::uint64_t free_steps(const StopCondition& stop, const LoadedWorld& loaded,
                         std::span<const LoggedEdit> edits, const Saver& saver,
                         const RunOptions& options) {
  const std::uint64_t now = loaded.world->step_count();
  std::uint64_t steps = steps_between_rows;
  const auto stop_every = [&](std::uint64_t period) {
    if (period > 0) steps = std::min(steps, period - now % period);
  };
  stop_every(saver.steps_between_snapshots());
  if (!options.video.path.empty()) stop_every(options.video.every);
  if (stop.last_step()) steps = std::min(steps, *stop.last_step() - now);
  if (const LoggedEdit* edit = next_edit(loaded, edits)) steps = std::min(steps, edit->step - now);
  return steps;
}

std::string option_for_a_script(const Schema& schema) {
  for (const ListSchema& list : schema.lists) {
    const auto file = std::ranges::find(list.fields, ValueType::file, &Parameter::type);
    if (!list.is_fixed && file != list.fields.end() && file->is_listed)
      return fmt::format("--set {}.NUMBER.{}=FILE", list.key, file->key);
  }
  return "";
}

void advance_or_save(LoadedWorld& loaded, Saver& saver, std::uint64_t most) {
  try {
    loaded.world->advance(most);
  } catch (const InputError& fault) {
    saver.finish();
    const std::string cause = fmt::format("{}\nThe world is saved as it was at step {}.",
                                          fault.what(), loaded.world->step_count());
    if (dynamic_cast<const TooLittleMemory*>(&fault) != nullptr) throw InputError(cause);
    throw ScriptError(cause, option_for_a_script(loaded.kind->schema));
  }
}

/// Returns the seconds spent in the steps themselves.
double step_until(const StopCondition& stop, AwaitedEvent& awaited, LoadedWorld& loaded,
                  RunFolder& folder, Saver& saver, const RunOptions& options,
                  std::optional<VideoRecorder>& video, RunListener& listener) {
  World& world = *loaded.world;
  const std::vector<LoggedEdit> edits = folder.log().edits().all();
  const auto has_ended = [&] { return world.ending() && next_edit(loaded, edits) == nullptr; };
  replay_due_edits(loaded, edits, listener);
  double seconds = 0;
  const std::vector<ChronicleEntry>& entries = folder.log().chronicle().entries();
  std::size_t told = entries.size();
  while (!stop.is_reached(world.step_count()) && !awaited.has_come(world, entries) &&
         !has_ended() && !listener.interrupts()) {
    const Stopwatch stepping;
    advance_or_save(loaded, saver, free_steps(stop, loaded, edits, saver, options));
    seconds += stepping.seconds();

    const std::uint64_t step = world.step_count();
    folder.log().observe(world);
    for (; told < entries.size(); ++told) listener.noticed(entries[told]);
    replay_due_edits(loaded, edits, listener);
    saver.save_if_due();
    if (video) video->observe(world);
    listener.stepped(world, std::max(stop.share_done(step), world.share_done()));
  }
  return seconds;
}

bool try_picture(const World& world, const std::string& path, RunListener& listener) {
  try {
    save_picture(world, path, default_picture_width, 0);
    return true;
  } catch (const NoOpenGl& cause) {
    listener.warn(fmt::format("final.png is skipped: {}", cause.what()));
  } catch (const InputError& cause) {  // A world of a shape that this size cannot show.
    listener.warn(fmt::format("final.png is skipped: {}", cause.what()));
  }
  return false;
}

/// The path of the report, or nothing. The run is saved by now, and is worth more than its report.
std::string try_report(const LoadedWorld& loaded, const RunPaths& run, const RunOptions& options,
                       RunListener& listener) {
  try {
    RunListener silent;  // What the log lacks is noted on the page.
    return write_report(
        loaded, run, options.draws_picture ? ReportPictures::quick : ReportPictures::none, silent);
  } catch (const std::exception& cause) {
    listener.warn(fmt::format("report.html is skipped: {}", cause.what()));
    return "";
  }
}

}  // namespace

Summary run_to_completion(LoadedWorld& loaded, const std::function<RunFolder()>& open_folder,
                          const RunOptions& options, RunListener& listener) {
  World& world = *loaded.world;
  AwaitedEvent awaited(options.until, *loaded.kind, world);
  std::optional<VideoRecorder> video;
  if (!options.video.path.empty()) video.emplace(options.video, world, options.out, listener);
  const Stopwatch running;
  RunFolder folder = open_folder();
  Saver saver(loaded, folder, options, listener);
  const std::uint64_t first_step = world.step_count();
  const StopCondition stop(options, loaded);
  if (first_step > 0 && stop.is_past_last_step(first_step)) {
    listener.warn(fmt::format(
        "the world is at step {} already. To go on, give a later --steps, --minutes or --forever.",
        first_step));
  }
  listener.began(folder.paths().folder, *loaded.kind, world);
  for (const std::string& warning : world.engine().warnings) listener.warn(warning);
  if (const int ranks = cluster::ranks().count(); ranks > world.engine().ranks) {
    listener.warn(fmt::format("only {} of the {} ranks can work, since each needs an island.",
                              world.engine().ranks, ranks));
  }
  if (video) video->observe(world);
  const std::vector<ChronicleEntry>& entries = folder.log().chronicle().entries();
  awaited.begin(entries);
  const double seconds = step_until(stop, awaited, loaded, folder, saver, options, video, listener);
  const bool was_interrupted = listener.interrupts();
  saver.finish();
  const double run_seconds = running.seconds();

  Summary summary = summarise(loaded);
  summary.chronicle = entries;
  if (!options.until.empty()) summary.has_reached = awaited.has_come(world, entries);
  if (summary.has_reached == false && !was_interrupted) {
    listener.warn(awaited.excuse(folder.log().chronicle().chronicler(), summary.step));
  }
  summary.steps_taken = summary.step - first_step;
  summary.seconds = seconds;
  summary.run_seconds = run_seconds;
  summary.out = folder.paths().folder;
  summary.was_interrupted = was_interrupted;
  if (options.engine.profiles) summary.phases = world.profile();
  if (video && video->finish(world)) summary.video = options.video.path;
  if (options.draws_picture && try_picture(world, folder.paths().picture(), listener)) {
    summary.picture = folder.paths().picture();
  }
  if (options.writes_report) summary.report = try_report(loaded, folder.paths(), options, listener);
  return summary;
}

}  // namespace biotope
