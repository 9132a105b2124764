#include "lab/session/branch.hpp"

#include <algorithm>
#include <bit>

#include "store/run_copy.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

/// More snapshots make time travel quicker. These bounds keep them to about half a gigabyte, unless
/// the world is very large.
constexpr std::uint64_t bytes_for_each_doubling = std::uint64_t{48} << 20;
constexpr std::uint64_t greatest_density = 64;
constexpr std::size_t most_snapshots_of_visits = 16;

std::string last_name(const std::string& folder) { return fs::weakly_canonical(folder).filename(); }

/// A folder of its own for the part of `run` that leads up to the world as it stands.
RunFolder copy_up_to(const LoadedWorld& loaded, const RunPaths& run, const std::string& room,
                     bool keeps_later_edits) {
  const Moment now = loaded.now();
  std::vector<std::string> snapshots = run.snapshots_and_origin();
  for (const auto& [step, path] : run.snapshots()) {
    if (step < now.step) continue;
    const std::optional<Snapshot> snapshot = step == now.step ? sound_snapshot(path) : std::nullopt;
    if (!snapshot || snapshot->moment() > now) std::erase(snapshots, path);
  }
  FolderLock lock(room);
  copy_run(run, {room}, snapshots);
  RunFolder copy =
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, now.edits, {});
  if (!keeps_later_edits) copy.log().edits().keep_first(now.edits);
  return copy;
}

}  // namespace

Branch::Home Branch::Home::with(const std::string& folder, const std::string& newest) {
  std::error_code absent;
  return {fs::weakly_canonical(folder), fs::path(newest).filename(),
          fs::last_write_time(newest, absent)};
}

Branch::Home Branch::Home::at(const std::string& folder) {
  const std::vector<std::string> snapshots = RunPaths{folder}.snapshots_and_origin();
  return with(folder, snapshots.empty() ? "" : snapshots.back());
}

Branch::Branch(std::string name, RunFolder folder, const LoadedWorld& loaded)
    : name_(std::move(name)),
      folder_(std::move(folder)),
      trace_(folder_.log(), *loaded.world),
      edits_(folder_.log().edits().all()),
      last_noted_step_(loaded.now().step),
      start_(loaded.now()),
      end_(edits_.empty() ? start_ : std::max(start_, edits_.back().after())),
      saved_(end_) {
  for (const std::string& path : folder_.paths().snapshots_and_origin()) {
    const std::optional<Snapshot> first = sound_snapshot(path);
    if (!first) continue;
    start_ = first->moment();
    break;
  }
}

std::unique_ptr<Branch> Branch::begin(const Workshop& workshop, const LoadedWorld& loaded,
                                      const Snapshot* parent) {
  std::string name = run_name(loaded.identity);
  if (parent != nullptr) name += fmt::format("-from-{}", parent->step());
  return std::make_unique<Branch>(
      name, RunFolder::create(workshop.make_room(name), loaded.identity, *loaded.world, parent),
      loaded);
}

std::unique_ptr<Branch> Branch::copy(const Workshop& workshop, const LoadedWorld& loaded,
                                     const RunPaths& run) {
  const Home home = Home::with(run.folder, run.snapshot(loaded.now().step));
  const std::string name = last_name(run.folder);
  auto branch = std::make_unique<Branch>(
      name, copy_up_to(loaded, run, workshop.make_room(name), true), loaded);
  branch->home_ = home;
  return branch;
}

std::unique_ptr<Branch> Branch::recover(FolderLock lock, const LoadedWorld& loaded,
                                        const std::vector<Damage>& damaged) {
  const std::string folder = lock.folder();
  const std::uint64_t reached = RunLog(RunPaths{folder}.log(), Database::Access::read).last_step();
  auto branch = std::make_unique<Branch>(
      last_name(folder),
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits, damaged),
      loaded);
  branch->end_.step = std::max(branch->end_.step, reached);
  branch->saved_.reset();
  return branch;
}

std::unique_ptr<Branch> Branch::fork(const Workshop& workshop, const LoadedWorld& loaded,
                                     bool replaces) {
  const Moment now = loaded.now();
  const std::string name =
      replaces ? name_ : fmt::format("{}-from-{}", run_name(loaded.identity), now.step);
  commit();
  const std::string room = workshop.make_room(name);
  auto branch = std::make_unique<Branch>(replaces ? name : last_name(room),
                                         copy_up_to(loaded, folder_.paths(), room, false), loaded);
  if (replaces) branch->home_ = home_;
  branch->saved_ = replaces && saved_ <= now ? saved_ : std::nullopt;
  branch->commit();
  return branch;
}

Moment Branch::moment_at(std::uint64_t step) const {
  const auto later = std::ranges::upper_bound(edits_, step, {}, &LoggedEdit::step);
  const Moment moment{step, later == edits_.end() ? end_.edits : later->number - 1};
  return std::clamp(moment, start_, end_);
}

std::optional<Snapshot> Branch::snapshot_before(Moment moment) const {
  const RunPaths& paths = folder_.paths();
  const std::map<std::uint64_t, std::string> snapshots = paths.snapshots();
  for (auto next = snapshots.upper_bound(moment.step); next != snapshots.begin();) {
    std::optional<Snapshot> snapshot = sound_snapshot((--next)->second);
    if (snapshot && snapshot->moment() <= moment) return snapshot;
  }
  return fs::exists(paths.origin()) ? sound_snapshot(paths.origin()) : std::nullopt;
}

void Branch::note_step(const LoadedWorld& loaded) {
  if (loaded.now().step <= last_noted_step_) return;
  // A device that fails does so at the first look, and then the step is noted when it is replayed.
  trace_.observe(*loaded.world);
  folder_.log().observe(*loaded.world);
  last_noted_step_ = loaded.now().step;
  end_ = std::max(end_, loaded.now());
}

void Branch::note_edit(LoggedEdit edit) {
  folder_.log().hold(edit);
  end_ = edit.after();
  edits_.push_back(std::move(edit));
}

void Branch::commit() {
  Workshop::mark_unsaved(folder_.paths().folder, is_unsaved());
  folder_.log().commit();
}

void Branch::checkpoint(const LoadedWorld& loaded) {
  commit();
  const std::string path = folder_.paths().snapshot(loaded.now().step);
  const bool is_new = !fs::exists(path);
  folder_.save(*loaded.world, loaded.edits);
  if (loaded.now() != end_) {
    // Thinning goes by age, and would take at once what a visit to the past has just made.
    if (is_new) of_visits_.push_back(path);
    if (of_visits_.size() <= most_snapshots_of_visits) return;
    fs::remove(of_visits_.front());
    of_visits_.erase(of_visits_.begin());
    return;
  }
  const std::uint64_t size = fs::file_size(path);
  folder_.thin(
      std::clamp(std::bit_floor(bytes_for_each_doubling / size), usual_density, greatest_density));
}

void Branch::save(const LoadedWorld& loaded, const std::string& folder) {
  const RunPaths target{folder};
  const bool is_home = Home::at(folder).folder == home_.folder && !target.snapshots().empty();
  if (!is_home) RunFolder::require_vacant(folder);
  make_folder(folder);
  FolderLock lock(folder);
  if (is_home && Home::at(folder) != home_) {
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
  home_ = Home::at(folder);
  // It gets the rows of a run that has stopped, while ours goes on without them.
  RunFolder saved =
      RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits, {});
  saved.log().conclude(*loaded.world);
  saved.log().commit();
  name_ = last_name(folder);
  saved_ = end_;
  commit();
}

void Branch::discard() noexcept {
  std::error_code ignored;
  fs::remove_all(folder_.paths().folder, ignored);
}

}  // namespace biotope
