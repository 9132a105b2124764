#include "lab/running/saver.hpp"

#include <filesystem>
#include <thread>

namespace biotope {
namespace {

constexpr double seconds_between_commits = std::chrono::duration<double>(commit_interval).count();

}  // namespace

Saver::Saver(const LoadedWorld& loaded, RunFolder& folder, const RunOptions& options,
             RunListener& listener)
    : loaded_(loaded),
      folder_(folder),
      listener_(listener),
      steps_between_snapshots_(options.snapshot_every.value_or(default_snapshot_every)),
      seconds_between_autosaves_(options.autosave) {
  if (options.snapshot_every) folder.keep_snapshots();
}

void Saver::save_if_due() {
  if (begun_ && !folder_.is_saving()) finish_snapshot();
  if (steps_between_snapshots_ > 0 && loaded_.now().step % steps_between_snapshots_ == 0) {
    report(begin_snapshot(false));
  } else if (seconds_between_autosaves_ > 0 &&
             since_snapshot_.seconds() >= seconds_between_autosaves_ && !begun_) {
    report(begin_snapshot(true));
  } else if (since_commit_.seconds() >= seconds_between_commits) {
    report(folder_.log().try_to_commit());
  }
}

void Saver::finish() {
  folder_.log().hold_final_rows(*loaded_.world);
  if (save_last()) return;
  const std::string log = folder_.paths().log();
  listener_.warn(fmt::format(
      "another program has locked {}. The world is saved, and its last rows are waiting.", log));
  for (const Stopwatch waited; !folder_.log().try_to_commit();) {
    if (listener_.interrupts() && waited.seconds() > 1) {
      listener_.warn(fmt::format("{} lacks its last rows. Resuming computes them again.", log));
      return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  save_last();
}

bool Saver::begin_snapshot(bool is_an_autosave) {
  finish_snapshot();
  begun_ = {loaded_.now().step, is_an_autosave,
            folder_.begin_saving(*loaded_.world, loaded_.edits)};
  since_snapshot_.lap();
  return begun_->is_logged;
}

bool Saver::save_last() {
  finish_snapshot();
  const bool is_logged = folder_.save(*loaded_.world, loaded_.edits);
  begun_ = {loaded_.now().step, false, is_logged};
  finish_snapshot();
  return is_logged;
}

void Saver::finish_snapshot() {
  if (!begun_) return;
  const auto [step, is_an_autosave, is_logged] = *begun_;
  begun_.reset();
  folder_.finish_saving();
  std::erase(autosaves_, step);
  // Rows that are only held may have to be computed again, from the snapshots before them.
  if (is_logged) {
    for (const std::uint64_t earlier : std::exchange(autosaves_, {}))
      std::filesystem::remove(folder_.paths().snapshot(earlier));
    folder_.thin();
  }
  if (is_an_autosave) autosaves_.push_back(step);
}

void Saver::report(bool is_logged) {
  since_commit_.lap();
  if (is_logged) {
    since_logged_.lap();
    has_reported_a_lock_ = false;
  } else if (since_logged_.seconds() > 2 * seconds_between_commits &&
             !std::exchange(has_reported_a_lock_, true)) {
    listener_.warn(fmt::format(
        "another program has locked {}. The run goes on, and writes its rows once that is free.",
        folder_.paths().log()));
  }
}

}  // namespace biotope
