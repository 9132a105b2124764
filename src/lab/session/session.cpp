#include "lab/session/session.hpp"

#include <algorithm>

#include "core/scenario/scenario_file.hpp"
#include "lab/exports/exports.hpp"
#include "lab/running/runner.hpp"

namespace biotope {
namespace {

using namespace std::chrono_literals;

/// The work between checkpoints is also the longest that a short seek takes.
constexpr auto least_work_between_checkpoints = 700ms;
constexpr int work_for_each_checkpoint_cost = 50;

/// Adds the length of its own life to a total.
class ScopeTimer {
 public:
  using Clock = std::chrono::steady_clock;
  explicit ScopeTimer(Clock::duration& total) : total_(total) {}
  ~ScopeTimer() { total_ += Clock::now() - start_; }

 private:
  Clock::duration& total_;
  Clock::time_point start_ = Clock::now();
};

Engine on_the_processor(const Engine& engine) { return {.threads = engine.threads}; }

}  // namespace

Session::Session(SessionOptions options, LoadedWorld loaded, std::unique_ptr<Branch> branch)
    : options_(std::move(options)), loaded_(std::move(loaded)) {
  add_branch(std::move(branch));
  if (now() < branch_->end()) goal_ = branch_->end();
}

Session Session::start(const SessionOptions& options, const Scenario& scenario,
                       std::uint64_t seed) {
  LoadedWorld loaded = start_world(options.kinds, scenario, seed, options.engine);
  const Clock::time_point before = Clock::now();
  auto branch = Branch::begin(options.autosave, loaded);
  Session session(options, std::move(loaded), std::move(branch));
  session.checkpoint_cost_ = Clock::now() - before;
  return session;
}

Session Session::open(const SessionOptions& options, const std::string& saved) {
  RunListener& listener = *options.listener;
  std::optional<Snapshot> named;
  if (!is_folder(saved)) named.emplace(saved);
  const std::optional<RunPaths> run = named ? RunPaths::around(saved) : RunPaths{saved};
  std::optional<FolderLock> unsaved;
  if (run && options.autosave.holds(run->folder)) unsaved.emplace(run->folder);
  std::vector<DamagedSnapshot> damaged;
  const std::optional<Snapshot> newest =
      run ? newest_snapshot_or_warn(*run, damaged, listener) : std::nullopt;
  if (!named && !newest) throw no_snapshot_error(*run, damaged);

  const bool has_history = newest &&
                           (!named || named->identity().is_same_run(newest->identity())) &&
                           can_resume_in(*run, *newest, listener);
  const Snapshot& snapshot = has_history || !named ? *newest : *named;
  LoadedWorld loaded = restore_world(options.kinds, snapshot, options.engine, listener);
  auto branch = !has_history ? Branch::begin(options.autosave, loaded, &snapshot)
                : unsaved    ? Branch::recover(std::move(*unsaved), loaded, damaged)
                             : Branch::copy(options.autosave, loaded, *run);
  Session session(options, std::move(loaded), std::move(branch));
  if (named) session.seek_to(*session.branch_, named->history_point());
  return session;
}

void Session::track(const std::optional<ObjectId>& part, bool is_whole) {
  if (!part) return tracker_.reset();
  if (!tracker_ || !tracker_->tracks(*part, is_whole)) tracker_.emplace(*part, is_whole, world());
}

void Session::update_tracker() {
  if (tracker_) tracker_->observe(world());
}

void Session::step_world() {
  loaded_.world->step();
  branch_->record_step(loaded_);
  update_tracker();
}

void Session::step() {
  finish_seek();
  const ScopeTimer timer(work_since_checkpoint_);
  replay_due_edits(loaded_, branch_->edits(), *options_.listener);
  step_world();
  replay_due_edits(loaded_, branch_->edits(), *options_.listener);
}

void Session::edit(const Edit& edit, const std::string& label, bool continues) {
  is_in_gesture_ &= continues;
  finish_seek();
  const Edit checked = as_logged(edit, *loaded_.kind);
  is_in_gesture_ &= now() == branch_->end();
  fork_if_in_the_past([&](Branch&) {
    const ScopeTimer timer(work_since_checkpoint_);
    loaded_.world->apply(checked);
  });
  undone_.clear();
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const std::uint64_t number = ++loaded_.edits;
  const bool joins = std::exchange(is_in_gesture_, true) && !edits.empty();
  branch_->record_edit(
      {number, now().step, joins ? edits.back().gesture : number, label, print_edit(checked)});
  update_tracker();
}

std::unique_ptr<World> Session::preview_edit(const Edit& edit) const {
  MemoryState state;
  world().save(state);
  std::unique_ptr<World> copy =
      loaded_.kind->restore(scenario(), state, on_the_processor(options_.engine));
  copy->apply(as_logged(edit, *loaded_.kind));
  return copy;
}

void Session::seek_to(Branch& branch, HistoryPoint goal) {
  const bool is_ahead = &branch == branch_ && now() <= goal;
  if (!is_ahead || now().step < goal.step) {
    const std::optional<Snapshot> snapshot = branch.snapshot_before(goal);
    if (!snapshot && !is_ahead) throw InputError("no sound snapshot is as early as that.");
    if (snapshot && (!is_ahead || snapshot->step() > now().step)) {
      if (now() == branch_->end()) checkpoint();
      loaded_ = restore_world(options_.kinds, *snapshot, options_.engine, *options_.listener);
      work_since_checkpoint_ = {};
      update_tracker();
    }
  }
  branch_ = &branch;
  goal_ = now() < goal ? std::optional(goal) : std::nullopt;
}

void Session::switch_to_cpu() {
  const HistoryPoint goal = std::min(seek_target(), branch_->end());
  const std::optional<Snapshot> snapshot = branch_->snapshot_before(goal);
  if (!snapshot) throw std::runtime_error("there is no sound snapshot to go on from.");
  options_.engine = on_the_processor(options_.engine);
  loaded_ = restore_world(options_.kinds, *snapshot, options_.engine, *options_.listener);
  goal_ = now() < goal ? std::optional(goal) : std::nullopt;
}

void Session::seek_one_step() {
  if (!goal_) return;
  const ScopeTimer timer(work_since_checkpoint_);
  replay_next_edit(loaded_, branch_->edits(), *options_.listener) ? update_tracker() : step_world();
  if (now() >= *goal_) goal_.reset();
}

void Session::finish_seek() {
  const Clock::time_point start = Clock::now();
  while (goal_ && Clock::now() - start < options_.longest_replay) seek_one_step();
  if (!goal_) return;
  throw InputError(fmt::format(
      "the world is still on its way to step {}. Wait until it is there, or choose a nearer step.",
      goal_->step));
}

void Session::go_to(std::uint64_t step) { seek_to(*branch_, branch_->point_at_step(step)); }

void Session::go_before_last_gesture() {
  if (const LoggedEdit* first = undoable()) seek_to(*branch_, first->before());
}

void Session::switch_to(std::size_t branch) {
  Branch& chosen = *branches_.at(branch);
  seek_to(chosen, chosen.end());
  chosen.take_up();
  undone_.clear();
}

const LoggedEdit* Session::undoable() const {
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const auto numbered = [&](std::uint64_t number) {
    const auto found = std::ranges::lower_bound(edits, number, {}, &LoggedEdit::number);
    return found != edits.end() && found->number == number ? &*found : nullptr;
  };
  const LoggedEdit* last = numbered(seek_target().edits);
  const LoggedEdit* first = last != nullptr ? numbered(last->gesture) : nullptr;
  return first != nullptr && first->before() >= branch_->start() ? first : nullptr;
}

const LoggedEdit* Session::redoable() const {
  return undone_.empty() ? nullptr : &undone_.back().first;
}

void Session::undo() {
  if (undoable() == nullptr) return;
  const UndoneGesture undone = {branch_, *undoable()};
  const HistoryPoint present = seek_target();
  const HistoryPoint goal = {present.step, undone.first.before().edits};
  if (now() == branch_->end()) checkpoint();
  const std::optional<Snapshot> snapshot = branch_->snapshot_before(undone.first.before());
  if (!snapshot) throw InputError("no sound snapshot is as early as that edit.");
  LoadedWorld earlier =
      restore_world(options_.kinds, *snapshot, options_.engine, *options_.listener);
  std::unique_ptr<Branch> without =
      branch_->fork_without(undone.first, options_.autosave, earlier, goal);
  if (present == branch_->end()) branch_->hand_over_to(*without, undone.first);
  branch_ = branches_.emplace_back(std::move(without)).get();
  undone_.push_back(undone);
  loaded_ = std::move(earlier);
  goal_ = now() < goal ? std::optional(goal) : std::nullopt;
  work_since_checkpoint_ = {};
  is_in_gesture_ = false;
  update_tracker();
}

void Session::redo() {
  if (undone_.empty()) return;
  Branch& with = *undone_.back().branch;
  Branch& without = *branch_;
  const std::uint64_t step = std::max(seek_target().step, undone_.back().first.step);
  with.lengthen_to(std::max(step, without.end().step));
  seek_to(with, with.point_at_step(step));
  undone_.pop_back();
  with.take_back_from(without);
  // An undo at the same step would make it again.
  without.discard();
  std::erase_if(branches_, [&](const std::unique_ptr<Branch>& it) { return it.get() == &without; });
}

void Session::add_branch(std::unique_ptr<Branch> branch) {
  branch_ = branches_.emplace_back(std::move(branch)).get();
  undone_.clear();
  work_since_checkpoint_ = {};
}

void Session::branch_off() {
  finish_seek();
  if (now() == branch_->end()) checkpoint();
  add_branch(branch_->fork(options_.autosave, loaded_));
}

std::string Session::save_folder() const {
  return seek_target() == branch_->end() ? branch_->save_folder() : "";
}

void Session::fork_if_in_the_past(const std::function<void(Branch&)>& first_action) {
  if (now() == branch_->end()) return first_action(*branch_);
  std::unique_ptr<Branch> fork = branch_->fork(options_.autosave, loaded_);
  try {
    first_action(*fork);
  } catch (...) {
    fork->discard();
    throw;
  }
  add_branch(std::move(fork));
}

void Session::save(const std::string& folder) {
  finish_seek();
  fork_if_in_the_past([&](Branch& branch) { branch.save(loaded_, folder); });
  if (!options_.draws_pictures) return;
  try {
    save_picture(world(), RunPaths{folder}.picture(), default_picture_width, 0);
  } catch (const std::runtime_error& cause) {
    options_.listener->warn(fmt::format("the run is saved, but has no picture: {}", cause.what()));
  }
}

void Session::warn_if_autosave_fails(const std::function<void()>& autosave) {
  try {
    autosave();
    is_autosave_failing_ = false;
  } catch (const DeviceError&) {
    throw;
  } catch (const std::exception& failure) {
    if (std::exchange(is_autosave_failing_, true)) return;
    options_.listener->warn(fmt::format(
        "autosave failed: {}. The world goes on, but a crash would lose it.", failure.what()));
  }
}

void Session::checkpoint() {
  checkpoint_cost_ = work_since_checkpoint_ = {};
  const ScopeTimer timer(checkpoint_cost_);
  warn_if_autosave_fails([&] { branch_->checkpoint(loaded_); });
}

void Session::begin_checkpoint() {
  checkpoint_cost_ = work_since_checkpoint_ = {};
  const ScopeTimer timer(checkpoint_cost_);
  warn_if_autosave_fails([&] { branch_->begin_checkpoint(loaded_); });
}

bool Session::finish_written_checkpoints() {
  for (const std::unique_ptr<Branch>& branch : branches_) {
    if (!branch->has_begun_checkpoint() || branch->is_saving()) continue;
    warn_if_autosave_fails([&] {
      const std::chrono::duration<double> writing(branch->finish_checkpoint());
      checkpoint_cost_ += std::chrono::ceil<Clock::duration>(writing);
    });
  }
  return std::ranges::none_of(branches_, &Branch::has_begun_checkpoint);
}

void Session::commit() {
  warn_if_autosave_fails([&] { branch_->commit(); });
}

bool Session::is_checkpoint_due() const {
  return !branch_->has_begun_checkpoint() &&
         work_since_checkpoint_ >= least_work_between_checkpoints &&
         work_since_checkpoint_ >= work_for_each_checkpoint_cost * checkpoint_cost_;
}

void Session::close() {
  for (const std::unique_ptr<Branch>& branch : branches_) branch->discard();
}

}  // namespace biotope
