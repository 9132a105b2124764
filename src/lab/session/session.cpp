#include "lab/session/session.hpp"

#include <algorithm>

#include "core/scenario_file.hpp"
#include "lab/stepping.hpp"

namespace biotope {
namespace {

using namespace std::chrono_literals;

/// The work between checkpoints is also the longest that a short journey in time takes.
constexpr auto least_work_between_checkpoints = 700ms;
constexpr int work_for_each_checkpoint_cost = 50;
/// What was undone is kept as a branch, once given up, if it lasted at least this long.
constexpr std::uint64_t steps_worth_a_branch = 5000;

/// Adds the length of its own life to a total.
class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;
  explicit Stopwatch(Clock::duration& total) : total_(total) {}
  ~Stopwatch() { total_ += Clock::now() - start_; }

 private:
  Clock::duration& total_;
  Clock::time_point start_ = Clock::now();
};

Engine on_the_processor(const Engine& engine) { return {.threads = engine.threads}; }

/// The edit as a replay will read it: checked, and with its defaults filled in.
Edit as_logged(const Edit& edit, const WorldKind& kind) {
  return parse_edits(print_edit(edit), kind, "").at(0);
}

}  // namespace

Session::Session(Setting setting, LoadedWorld loaded, std::unique_ptr<Branch> branch)
    : setting_(std::move(setting)), loaded_(std::move(loaded)) {
  adopt(std::move(branch));
  if (now() < branch_->end()) goal_ = branch_->end();
}

Session Session::start(const Setting& setting, const Scenario& scenario, std::uint64_t seed) {
  LoadedWorld loaded = start_world(setting.kinds, scenario, seed, setting.engine);
  const Clock::time_point before = Clock::now();
  auto branch = Branch::begin(setting.workshop, loaded);
  Session session(setting, std::move(loaded), std::move(branch));
  session.checkpoint_cost_ = Clock::now() - before;
  return session;
}

Session Session::open(const Setting& setting, const std::string& saved) {
  Watcher& watcher = *setting.watcher;
  std::optional<Snapshot> named;
  if (!is_folder(saved)) named.emplace(saved);
  const std::optional<RunPaths> run = named ? RunPaths::around(saved) : RunPaths{saved};
  std::optional<FolderLock> leftover;
  if (run && setting.workshop.holds(run->folder)) leftover.emplace(run->folder);
  std::vector<Damage> damaged;
  const std::optional<Snapshot> newest = run ? fall_back(*run, damaged, watcher) : std::nullopt;
  if (!named && !newest) throw nothing_saved(*run, damaged);

  const bool has_history = newest &&
                           (!named || named->identity().is_same_run(newest->identity())) &&
                           can_go_on_in(*run, *newest, watcher);
  const Snapshot& snapshot = has_history || !named ? *newest : *named;
  LoadedWorld loaded = restore_world(setting.kinds, snapshot, setting.engine, watcher);
  auto branch = !has_history ? Branch::begin(setting.workshop, loaded, &snapshot)
                : leftover   ? Branch::recover(std::move(*leftover), loaded, damaged)
                             : Branch::copy(setting.workshop, loaded, *run);
  Session session(setting, std::move(loaded), std::move(branch));
  if (named) session.head_for(*session.branch_, named->moment());
  return session;
}

Scenario Session::scenario() const {
  const RunIdentity& identity = loaded_.identity;
  Scenario scenario =
      parse_scenario(identity.scenario_text, identity.scenario_name, setting_.kinds);
  scenario.name = identity.scenario_name;
  return scenario;
}

void Session::step_world() {
  loaded_.world->step();
  branch_->note_step(loaded_);
}

void Session::step() {
  arrive();
  if (undone_from_) leave_the_future([](Branch&) {});
  const Stopwatch stopwatch(work_since_checkpoint_);
  replay_due_edits(loaded_, branch_->edits(), *setting_.watcher);
  step_world();
  replay_due_edits(loaded_, branch_->edits(), *setting_.watcher);
}

void Session::edit(const Edit& edit, const std::string& label, bool continues) {
  is_in_gesture_ &= continues;
  arrive();
  const Edit checked = as_logged(edit, *loaded_.kind);
  is_in_gesture_ &= now() == branch_->end();
  leave_the_future([&](Branch&) {
    const Stopwatch stopwatch(work_since_checkpoint_);
    loaded_.world->apply(checked);
  });
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const std::uint64_t number = ++loaded_.edits;
  const bool joins = std::exchange(is_in_gesture_, true) && !edits.empty();
  branch_->note_edit(
      {number, now().step, joins ? edits.back().gesture : number, label, print_edit(checked)});
}

std::unique_ptr<World> Session::try_out(const Edit& edit) const {
  MemoryState state;
  world().save(state);
  std::unique_ptr<World> copy =
      loaded_.kind->restore(scenario(), state, on_the_processor(setting_.engine));
  copy->apply(as_logged(edit, *loaded_.kind));
  return copy;
}

void Session::head_for(Branch& branch, Moment goal) {
  const bool is_ahead = &branch == branch_ && now() <= goal;
  if (!is_ahead || now().step < goal.step) {
    const std::optional<Snapshot> snapshot = branch.snapshot_before(goal);
    if (!snapshot && !is_ahead) throw InputError("no sound snapshot is as early as that.");
    if (snapshot && (!is_ahead || snapshot->step() > now().step)) {
      if (now() == branch_->end()) checkpoint();
      loaded_ = restore_world(setting_.kinds, *snapshot, setting_.engine, *setting_.watcher);
      work_since_checkpoint_ = {};
    }
  }
  branch_ = &branch;
  goal_ = now() < goal ? std::optional(goal) : std::nullopt;
}

void Session::leave_the_device() {
  const Moment goal = std::min(destination(), branch_->end());
  const std::optional<Snapshot> snapshot = branch_->snapshot_before(goal);
  if (!snapshot) throw std::runtime_error("there is no sound snapshot to go on from.");
  setting_.engine = on_the_processor(setting_.engine);
  loaded_ = restore_world(setting_.kinds, *snapshot, setting_.engine, *setting_.watcher);
  goal_ = now() < goal ? std::optional(goal) : std::nullopt;
}

void Session::travel() {
  if (!goal_) return;
  const Stopwatch stopwatch(work_since_checkpoint_);
  if (!replay_next_edit(loaded_, branch_->edits(), *setting_.watcher)) step_world();
  if (now() >= *goal_) goal_.reset();
}

void Session::arrive() {
  const Clock::time_point start = Clock::now();
  while (goal_ && Clock::now() - start < setting_.patience) travel();
  if (!goal_) return;
  throw InputError(fmt::format(
      "the world is still on its way to step {}. Wait until it is there, or choose a nearer step.",
      goal_->step));
}

void Session::go_to(std::uint64_t step) {
  head_for(*branch_, branch_->moment_at(step));
  undone_from_.reset();
}

void Session::switch_to(std::size_t branch) {
  Branch& chosen = *branches_.at(branch);
  head_for(chosen, chosen.end());
  undone_from_.reset();
}

const LoggedEdit* Session::undoable() const {
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const auto numbered = [&](std::uint64_t number) {
    const auto found = std::ranges::lower_bound(edits, number, {}, &LoggedEdit::number);
    return found != edits.end() && found->number == number ? &*found : nullptr;
  };
  const LoggedEdit* last = numbered(destination().edits);
  const LoggedEdit* first = last != nullptr ? numbered(last->gesture) : nullptr;
  return first != nullptr && first->before() >= branch_->start() ? first : nullptr;
}

const LoggedEdit* Session::redoable() const {
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const auto next = std::ranges::upper_bound(edits, destination().edits, {}, &LoggedEdit::number);
  return undone_from_ && next != edits.end() ? &*next : nullptr;
}

void Session::undo() {
  const LoggedEdit* first = undoable();
  if (first == nullptr) return;
  const Moment from = undone_from_.value_or(destination());
  head_for(*branch_, first->before());
  undone_from_ = from;
}

void Session::redo() {
  const LoggedEdit* first = redoable();
  if (first == nullptr) return;
  const std::vector<LoggedEdit>& edits = branch_->edits();
  const auto past = std::ranges::upper_bound(edits, first->gesture, {}, &LoggedEdit::gesture);
  const Moment after = std::prev(past)->after();
  const bool is_last = after.edits >= undone_from_->edits;
  head_for(*branch_, is_last ? *undone_from_ : after);
  if (is_last) undone_from_.reset();
}

void Session::adopt(std::unique_ptr<Branch> branch) {
  branch_ = branches_.emplace_back(std::move(branch)).get();
  undone_from_.reset();
  work_since_checkpoint_ = {};
}

void Session::branch_off() {
  arrive();
  if (now() == branch_->end()) checkpoint();
  adopt(branch_->fork(setting_.workshop, loaded_, false));
}

bool Session::can_drop_the_future() const {
  const Moment end = branch_->end();
  return undone_from_ == end && end.step - destination().step < steps_worth_a_branch;
}

std::string Session::home() const {
  return destination() == branch_->end() || can_drop_the_future() ? branch_->home() : "";
}

void Session::leave_the_future(const std::function<void(Branch&)>& first_deed) {
  Branch* old = branch_;
  if (now() == old->end()) return first_deed(*old);
  const bool replaces = can_drop_the_future();
  std::unique_ptr<Branch> fork = old->fork(setting_.workshop, loaded_, replaces);
  try {
    first_deed(*fork);
  } catch (...) {
    fork->discard();
    throw;
  }
  adopt(std::move(fork));
  if (!replaces) return;
  old->discard();
  std::ranges::find(branches_, old, &std::unique_ptr<Branch>::get)->swap(branches_.back());
  branches_.pop_back();
}

void Session::save(const std::string& folder) {
  arrive();
  leave_the_future([&](Branch& branch) { branch.save(loaded_, folder); });
  if (!setting_.draws_pictures) return;
  try {
    save_picture(world(), RunPaths{folder}.picture(), default_picture_width, 0);
  } catch (const std::runtime_error& cause) {
    setting_.watcher->warn(fmt::format("the run is saved, but has no picture: {}", cause.what()));
  }
}

void Session::survive_failure_of(const std::function<void()>& keeping) {
  try {
    keeping();
    is_keeping_failing_ = false;
  } catch (const DeviceError&) {
    throw;
  } catch (const std::runtime_error& failure) {
    if (std::exchange(is_keeping_failing_, true)) return;
    setting_.watcher->warn(fmt::format(
        "autosave failed: {}. The world goes on, but a crash would lose it.", failure.what()));
  }
}

void Session::checkpoint() {
  checkpoint_cost_ = work_since_checkpoint_ = {};
  const Stopwatch stopwatch(checkpoint_cost_);
  survive_failure_of([&] { branch_->checkpoint(loaded_); });
}

void Session::commit() {
  survive_failure_of([&] { branch_->commit(); });
}

bool Session::is_checkpoint_due() const {
  return work_since_checkpoint_ >= least_work_between_checkpoints &&
         work_since_checkpoint_ >= work_for_each_checkpoint_cost * checkpoint_cost_;
}

void Session::close() {
  for (const std::unique_ptr<Branch>& branch : branches_) branch->discard();
}

}  // namespace biotope
