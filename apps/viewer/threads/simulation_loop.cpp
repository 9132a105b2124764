// What the simulation's own thread does. simulation_thread.cpp has what other threads call.
#include "viewer/threads/simulation_thread.hpp"

#include <algorithm>

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;

/// Tasks wait at most this long, and for the step under way.
constexpr auto longest_batch_of_steps = 4ms;
constexpr auto between_frames = 16ms;
constexpr auto between_statuses = 50ms;
/// A world that runs flat out spends no more than one part in this many on pictures.
constexpr double time_for_each_frame_cost = 4;

}  // namespace

void SimulationThread::run_loop() {
  while (run_tasks()) {
    const std::optional<QString> fault = attempt([&] {
      advance();
      send_frame_if_due();
      send_status_if_due();
      autosave();
    });
    if (fault && has_lost_its_device_) {
      Q_EMIT warned(*fault);
      recover_from_lost_device();
    } else if (fault) {
      is_running_ = is_filming_ = is_frame_stale_ = false;
      session_->cancel_seek();
      Q_EMIT warned(*fault);
      Q_EMIT stopped();
    }
  }
  wait_for_copy();
  session_->commit();
}

void SimulationThread::autosave() {
  if (checkpoint_.valid()) return;
  const bool is_writing = !session_->finish_written_checkpoints();
  if (session_->is_checkpoint_due()) {
    // A large world takes long to copy, and questions and frames need not wait for that.
    checkpoint_ = std::async(std::launch::async, [this] {
      if (const auto fault = attempt([&] { session_->begin_checkpoint(); })) Q_EMIT warned(*fault);
      queue_.push({[this] { wait_for_copy(); }});
    });
  } else if (commit_due_ && Clock::now() >= *commit_due_) {
    commit_due_.reset();
    session_->commit();
  }
  // A paused window has to wake again, to hear how the writing went.
  if (is_writing && !commit_due_) commit_due_ = Clock::now() + commit_interval;
}

void SimulationThread::wait_for_copy() {
  if (checkpoint_.valid()) checkpoint_.get();
}

bool SimulationThread::run_tasks() {
  const auto tasks = queue_.take_all(next_wakeup());
  if (!tasks) return false;
  for (const QueuedTask& task : *tasks) {
    if (const std::optional<QString> fault = attempt(task.work)) Q_EMIT warned(*fault);
    recover_from_lost_device();
  }
  return true;
}

Clock::time_point SimulationThread::next_wakeup() const {
  const Clock::time_point showing = std::min(frame_due(), status_due_.value_or(never));
  if (checkpoint_.valid()) return showing;
  if (session_->goal()) return {};
  return std::min({showing, is_running_ ? pace_.due() : never, commit_due_.value_or(never)});
}

Clock::time_point SimulationThread::frame_due() const {
  if (is_frame_in_progress_ || !framer_.has_view_state()) return never;
  Seconds interval = between_frames;
  if (is_filming_) {
    if (pace_.due() != never) return never;
    interval = Seconds(1 / StepPace::film_frames_a_second);
  } else if (!is_frame_stale_ || !is_drawing_) {
    return never;
  } else if (session_->goal() || (is_running_ && pace_.is_flat_out() && !has_view_changed_)) {
    interval = std::max(interval, time_for_each_frame_cost * frame_cost_);
  }
  return last_frame_ + std::chrono::duration_cast<Clock::duration>(interval);
}

void SimulationThread::note_change() {
  preview_.reset();
  is_frame_stale_ = true;
  status_due_ = last_status_ + between_statuses;
  if (!commit_due_) commit_due_ = Clock::now() + commit_interval;
}

void SimulationThread::advance() {
  if (checkpoint_.valid()) return;
  const Clock::time_point end = Clock::now() + longest_batch_of_steps;
  for (Clock::time_point now = Clock::now(); now < end; now = Clock::now()) {
    if (session_->goal()) {
      session_->seek_one_step();
    } else if (is_running_ && pace_.due() <= now) {
      session_->step();
      pace_.note_step();
      meter_.note_step();
      if (speed_after_hurry_) slow_down_for_a_first();
    } else {
      return;
    }
    framer_.observe(session_->world());
    note_change();
  }
}

void SimulationThread::slow_down_for_a_first() {
  const std::vector<ChronicleEntry>& entries = session_->branch().chronicle();
  for (const ChronicleEntry& entry :
       std::ranges::equal_range(entries, session_->now().step, {}, &ChronicleEntry::step)) {
    if (session_->world().chronicle_terms().trait(entry.kind) == nullptr) continue;
    pace_.set(*std::exchange(speed_after_hurry_, {}), is_filming_);
    meter_.restart();
    Q_EMIT slowed_down(entry);
    return;
  }
}

void SimulationThread::send_frame_if_due() {
  const Clock::time_point start = Clock::now();
  if (start < frame_due()) return;
  auto framed = std::make_shared<FramedScene>(
      framer_.make_scene(preview_ ? *preview_ : session_->world(), session_->tracker()));
  framed->point = session_->now();
  framed->is_travelling = session_->goal().has_value();
  framed->is_filmed = is_filming_;
  if (is_filming_) pace_.allow_one_frame();
  last_frame_ = start;
  frame_cost_ = Clock::now() - start;
  is_frame_in_progress_ = true;
  is_frame_stale_ = has_view_changed_ = false;
  render_thread_.render(std::move(framed));
}

void SimulationThread::send_status_if_due() {
  if (!status_due_ || Clock::now() < *status_due_) return;
  status_due_.reset();
  last_status_ = Clock::now();
  SessionStatus status = SessionStatus::of(*session_);
  status.is_previewing = preview_ != nullptr;
  status.steps_a_second = is_running_ ? meter_.rate() : 0;
  Q_EMIT changed(status);
}

std::optional<QString> SimulationThread::attempt(const std::function<void()>& work) {
  return error_of([&] {
    try {
      work();
    } catch (const DeviceError& fault) {
      if (!session_) throw;
      has_lost_its_device_ = true;
      throw DeviceError(fmt::format("{} The same world goes on, on the processor.", fault.what()));
    }
  });
}

void SimulationThread::recover_from_lost_device() {
  if (!has_lost_its_device_) return;
  wait_for_copy();
  has_lost_its_device_ = false;
  if (const auto fault = attempt([&] { session_->switch_to_cpu(); })) Q_EMIT warned(*fault);
  note_change();
}

}  // namespace biotope::viewer
