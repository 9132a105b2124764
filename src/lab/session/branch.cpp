#include "lab/session/branch.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/text/strings.hpp"
#include "lab/session/logged_history.hpp"
#include "store/folder/run_folder.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

/// More snapshots make seeking quicker. These bounds keep them to about half a gigabyte, unless
/// the world is very large.
constexpr std::uint64_t bytes_for_each_doubling = std::uint64_t{48} << 20;
constexpr std::uint64_t greatest_density = 64;
constexpr std::size_t most_past_snapshots = 16;
/// A saved run that has lived so long since an edit is not overwritten when that is undone.
constexpr std::uint64_t steps_worth_keeping = 5000;

std::string last_name(const std::string& folder) { return fs::weakly_canonical(folder).filename(); }

/// A folder of its own for the part of `run` that leads up to the world as it stands.
RunFolder copy_up_to(const LoadedWorld& loaded, const RunPaths& run, const std::string& folder,
                     std::optional<std::uint64_t> kept_edits) {
  const HistoryPoint now = loaded.now();
  std::vector<std::string> snapshots = run.snapshots_and_origin();
  for (const auto& [step, path] : run.snapshots()) {
    if (step < now.step) continue;
    const std::optional<Snapshot> snapshot = step == now.step ? sound_snapshot(path) : std::nullopt;
    if (!snapshot || snapshot->history_point() > now) std::erase(snapshots, path);
  }
  FolderLock lock(folder);
  copy_run(run, {folder}, snapshots);
  RunFolder copy =
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, now.edits, {});
  if (kept_edits) copy.log().edits().keep_first(*kept_edits);
  return copy;
}

}  // namespace

Branch::SaveFolder Branch::SaveFolder::with(const std::string& folder, const std::string& newest) {
  std::error_code absent;
  return {fs::weakly_canonical(folder), fs::path(newest).filename(),
          fs::last_write_time(newest, absent)};
}

Branch::SaveFolder Branch::SaveFolder::at(const std::string& folder) {
  const std::vector<std::string> snapshots = RunPaths{folder}.snapshots_and_origin();
  return with(folder, snapshots.empty() ? "" : snapshots.back());
}

Branch::Branch(std::string name, RunFolder folder, const LoadedWorld& loaded)
    : name_(std::move(name)),
      folder_(std::move(folder)),
      statistics_(statistics_in(folder_.log(), *loaded.world)),
      edits_(folder_.log().edits().all()),
      last_recorded_step_(loaded.now().step),
      start_(loaded.now()),
      end_(edits_.empty() ? start_ : std::max(start_, edits_.back().after())),
      saved_(end_) {
  for (const std::string& path : folder_.paths().snapshots_and_origin()) {
    const std::optional<Snapshot> first = sound_snapshot(path);
    if (!first) continue;
    start_ = first->history_point();
    break;
  }
}

std::unique_ptr<Branch> Branch::begin(const AutosaveFolder& autosave, const LoadedWorld& loaded,
                                      const Snapshot* parent) {
  std::string name = run_name(loaded.identity);
  if (parent != nullptr) name += fmt::format("-from-{}", parent->step());
  return std::make_unique<Branch>(
      name,
      RunFolder::create(autosave.make_run_folder(name), loaded.identity, *loaded.world, parent),
      loaded);
}

std::unique_ptr<Branch> Branch::copy(const AutosaveFolder& autosave, const LoadedWorld& loaded,
                                     const RunPaths& run) {
  const SaveFolder save_folder = SaveFolder::with(run.folder, run.snapshot(loaded.now().step));
  const std::string name = last_name(run.folder);
  auto branch = std::make_unique<Branch>(
      name, copy_up_to(loaded, run, autosave.make_run_folder(name), std::nullopt), loaded);
  branch->save_folder_ = save_folder;
  branch->step_in_save_folder_ = loaded.now().step;
  return branch;
}

std::unique_ptr<Branch> Branch::recover(FolderLock lock, const LoadedWorld& loaded,
                                        const std::vector<DamagedSnapshot>& damaged) {
  const std::string folder = lock.folder();
  const std::uint64_t reached = RunLog(RunPaths{folder}.log(), DatabaseAccess::read).last_step();
  auto branch = std::make_unique<Branch>(
      last_name(folder),
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits, damaged),
      loaded);
  branch->end_.step = std::max(branch->end_.step, reached);
  branch->saved_.reset();
  return branch;
}

std::unique_ptr<Branch> Branch::fork(const AutosaveFolder& autosave, const LoadedWorld& loaded) {
  const HistoryPoint now = loaded.now();
  return fork_without({now.edits + 1, now.step, 0, "", ""}, autosave, loaded, now);
}

std::unique_ptr<Branch> Branch::fork_without(const LoggedEdit& first,
                                             const AutosaveFolder& autosave,
                                             const LoadedWorld& loaded, HistoryPoint end) {
  folder_.wait_for_saving();
  commit();
  const std::string folder =
      autosave.make_run_folder(fmt::format("{}-from-{}", run_name(loaded.identity), first.step));
  auto branch = std::make_unique<Branch>(
      last_name(folder), copy_up_to(loaded, folder_.paths(), folder, first.before().edits), loaded);
  branch->end_ = end;
  branch->saved_.reset();
  branch->commit();
  return branch;
}

void Branch::hand_over_to(Branch& other, const LoggedEdit& undone) {
  if (step_in_save_folder_ >= undone.step + steps_worth_keeping) return;
  other.name_ = std::exchange(name_, fmt::format("{} with {}", name_, lower_case(undone.label)));
  other.saved_ = saved_ > undone.before() ? std::nullopt : saved_;
  other.save_folder_ = save_folder_;
  other.step_in_save_folder_ = std::exchange(step_in_save_folder_, 0);
  handed_over_.emplace(std::exchange(save_folder_, {}), std::exchange(saved_, {}));
  is_set_aside_ = end_.step < undone.step + steps_worth_keeping;
  commit();
  other.commit();
}

void Branch::take_back_from(const Branch& other) {
  if (!handed_over_) return;
  if (other.save_folder_ == handed_over_->first) saved_ = handed_over_->second;
  handed_over_.reset();
  is_set_aside_ = false;
  name_ = other.name_;
  save_folder_ = other.save_folder_;
  step_in_save_folder_ = other.step_in_save_folder_;
  commit();
}

HistoryPoint Branch::point_at_step(std::uint64_t step) const {
  const auto later = std::ranges::upper_bound(edits_, step, {}, &LoggedEdit::step);
  const HistoryPoint point{step, later == edits_.end() ? end_.edits : later->number - 1};
  return std::clamp(point, start_, end_);
}

std::optional<Snapshot> Branch::snapshot_before(HistoryPoint point) const {
  folder_.wait_for_saving();
  const RunPaths& paths = folder_.paths();
  const std::map<std::uint64_t, std::string> snapshots = paths.snapshots();
  for (auto next = snapshots.upper_bound(point.step); next != snapshots.begin();) {
    std::optional<Snapshot> snapshot = sound_snapshot((--next)->second);
    if (snapshot && snapshot->history_point() <= point) return snapshot;
  }
  return fs::exists(paths.origin()) ? sound_snapshot(paths.origin()) : std::nullopt;
}

void Branch::record_step(const LoadedWorld& loaded) {
  if (loaded.now().step <= last_recorded_step_) return;
  // A device that fails does so at the first look, and then the step is recorded when it is
  // replayed.
  statistics_.observe(*loaded.world);
  folder_.log().observe(*loaded.world);
  last_recorded_step_ = loaded.now().step;
  end_ = std::max(end_, loaded.now());
}

void Branch::record_edit(LoggedEdit edit) {
  folder_.log().hold(edit);
  end_ = edit.after();
  edits_.push_back(std::move(edit));
}

void Branch::commit() {
  AutosaveFolder::mark_unsaved(folder_.paths().folder, is_unsaved());
  folder_.log().commit();
}

Branch::Checkpoint Branch::prepare_checkpoint(const LoadedWorld& loaded) {
  try {
    finish_checkpoint();
  } catch (const std::runtime_error&) {
    // The new one takes its place, and will fail in its turn if the cause is still there.
    begun_.reset();
  }
  commit();
  const std::string path = folder_.paths().snapshot(loaded.now().step);
  return {path, !fs::exists(path), loaded.now() != end_};
}

void Branch::checkpoint(const LoadedWorld& loaded) {
  const Checkpoint made = prepare_checkpoint(loaded);
  folder_.save(*loaded.world, loaded.edits);
  thin_after(made);
}

void Branch::begin_checkpoint(const LoadedWorld& loaded) {
  const Checkpoint made = prepare_checkpoint(loaded);
  folder_.begin_saving(*loaded.world, loaded.edits);
  begun_ = made;
}

double Branch::finish_checkpoint() {
  const std::optional<Checkpoint> made = std::exchange(begun_, {});
  const double seconds = folder_.finish_saving();
  if (made) thin_after(*made);
  return seconds;
}

void Branch::thin_after(const Checkpoint& made) {
  const auto& [path, is_new, is_in_the_past] = made;
  if (is_in_the_past) {
    // Thinning goes by age, and would take at once a snapshot just made in the past.
    if (is_new) past_snapshots_.push_back(path);
    if (past_snapshots_.size() <= most_past_snapshots) return;
    fs::remove(past_snapshots_.front());
    past_snapshots_.erase(past_snapshots_.begin());
    return;
  }
  const std::uint64_t size = fs::file_size(path);
  folder_.thin(std::clamp(std::bit_floor(bytes_for_each_doubling / size), default_density,
                          greatest_density));
}

void Branch::save(const LoadedWorld& loaded, const std::string& folder) {
  const RunPaths target{folder};
  const bool is_save_folder =
      SaveFolder::at(folder).folder == save_folder_.folder && !target.snapshots().empty();
  if (!is_save_folder) RunFolder::require_vacant(folder);
  make_folder(folder);
  FolderLock lock(folder);
  if (is_save_folder && SaveFolder::at(folder) != save_folder_) {
    throw InputError({folder},
                     "has been changed by another program since it was opened here, or is damaged, "
                     "so it is kept. Save under another name.");
  }

  try {
    checkpoint(loaded);
  } catch (const DeviceError&) {
    throw;
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(
        fmt::format("{}. That is the folder for autosaving, where a run's history is kept. Make "
                    "room there, or save a snapshot, which needs none.",
                    failure.what()));
  }
  const RunPaths& paths = folder_.paths();
  std::vector<std::string> snapshots = paths.snapshots_and_origin();
  for (const std::uint64_t step : folder_.spare_steps()) {
    std::erase(snapshots, paths.snapshot(step));
  }
  copy_run(paths, target, snapshots);
  save_folder_ = SaveFolder::at(folder);
  // It gets the rows of a run that has stopped, while ours goes on without them.
  RunFolder saved =
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits, {});
  saved.log().hold_final_rows(*loaded.world);
  saved.log().commit();
  name_ = last_name(folder);
  saved_ = end_;
  step_in_save_folder_ = end_.step;
  commit();
}

void Branch::discard() noexcept {
  folder_.wait_for_saving();
  std::error_code ignored;
  fs::remove_all(folder_.paths().folder, ignored);
}

}  // namespace biotope
