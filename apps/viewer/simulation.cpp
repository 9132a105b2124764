#include "viewer/simulation.hpp"

#include <QEventLoop>
#include <QPointer>
#include <algorithm>

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;

constexpr auto never = Clock::time_point::max();
/// Errands wait at most this long, and for the step under way.
constexpr auto longest_stint = 4ms;
constexpr auto between_frames = 16ms;
constexpr auto between_statuses = 50ms;
constexpr auto longest_wait_for_a_journey = 5s;
/// A world in a hurry gives no more than one part in this many to its pictures.
constexpr double hurry_for_each_frame_cost = 4;

}  // namespace

std::optional<QString> fault_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return "out of memory.";
  } catch (const std::exception& fault) {
    return fault.what();
  }
}

std::optional<QString> Simulation::attempt(const std::function<void()>& work) {
  return fault_of([&] {
    try {
      work();
    } catch (const DeviceError& fault) {
      if (!session_) throw;
      has_lost_its_device_ = true;
      throw DeviceError(fmt::format("{} The same world goes on, on the processor.", fault.what()));
    }
  });
}

void Simulation::survive_a_lost_device() {
  if (!has_lost_its_device_) return;
  finish_checkpoint();
  has_lost_its_device_ = false;
  if (const auto fault = attempt([&] { session_->leave_the_device(); })) Q_EMIT warned(*fault);
  note_change();
}

Simulation::~Simulation() { stop(); }

void Simulation::close() {
  stop();
  if (session_) session_->close();
}

void Simulation::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_ending_ = true;
  }
  bell_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Simulation::open(Session::Setting setting, Opening opening) {
  setting.watcher = this;
  setting.patience = longest_wait_for_a_journey;
  // Heard on the window's thread, so that frames come no faster than it can show them.
  connect(&darkroom_, &Darkroom::developed, this, [this](const Frame& frame) {
    send({[this, cost = frame.cost] {
      is_frame_out_ = false;
      frame_cost_ += cost;
    }});
  });
  thread_ = std::thread([this, setting = std::move(setting), opening = std::move(opening)] {
    const std::optional<QString> fault = attempt([&] {
      session_.emplace(opening(setting));
      charter_ = {session_->loaded().kind, session_->scenario(), session_->loaded().identity.seed,
                  session_->world().extent(), Status::of(*session_)};
    });
    if (fault) {
      Q_EMIT refused(*fault);
      return;
    }
    Q_EMIT opened();
    live();
  });
}

void Simulation::warn(const std::string& message) { Q_EMIT warned(message.c_str()); }

void Simulation::send(Errand errand) {
  {
    const std::scoped_lock lock(mutex_);
    const auto open =
        std::find_if(errands_.rbegin(), errands_.rend(), std::mem_fn(&Errand::is_a_barrier)).base();
    const auto same = std::ranges::find(open, errands_.end(), errand.topic, &Errand::topic);
    if (!errand.topic.empty() && same != errands_.end()) errands_.erase(same);
    errands_.push_back(std::move(errand));
  }
  bell_.notify_one();
}

void Simulation::tell(Task task, const std::string& topic) {
  auto work = [this, task = std::move(task)] {
    finish_checkpoint();
    note_change();
    task(*session_);
    director_.observe(session_->world());
  };
  send({std::move(work), topic, topic.empty()});
}

void Simulation::ask(QObject* asker, Question question) {
  send({[this, asker = QPointer(asker), question = std::move(question)] {
    QMetaObject::invokeMethod(this, [asker, reply = question(*session_)] {
      if (asker) reply();
    });
  }});
}

std::optional<QString> Simulation::await(const Task& task) {
  QEventLoop waiting;
  // The loop may be ended from outside, so the promise has the last word.
  const auto outcome = std::make_shared<std::promise<std::optional<QString>>>();
  std::future<std::optional<QString>> fault = outcome->get_future();
  tell([&, outcome](Session& session) {
    std::optional<QString> thrown = attempt([&] { task(session); });
    QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection);
    outcome->set_value(std::move(thrown));
  });
  waiting.exec(QEventLoop::ExcludeUserInputEvents);
  return fault.get();
}

void Simulation::set_pace(bool is_running, double steps_a_second, bool is_filming) {
  send({[=, this] {
    is_running_ = is_running;
    is_filming_ = is_filming && is_running;
    pace_.set(steps_a_second, is_filming_);
    meter_.restart();
    status_due_ = Clock::now();
  }});
}

void Simulation::aim(Sight sight) {
  auto work = [this, sight = std::move(sight)] {
    director_.aim(sight, session_->world());
    is_frame_stale_ = has_sight_changed_ = true;
  };
  send({std::move(work), "sight"});
}

void Simulation::set_drawing(bool is_drawing) {
  send({[this, is_drawing] { is_drawing_ = is_drawing; }});
}

void Simulation::preview(std::optional<Edit> edit) {
  auto work = [this, edit = std::move(edit)] {
    note_change();
    if (edit) preview_ = session_->try_out(*edit);
  };
  send({std::move(work), "preview"});
}

void Simulation::live() {
  while (run_errands()) {
    const std::optional<QString> fault = attempt([&] {
      advance();
      offer_frame();
      publish();
      autosave();
    });
    if (fault && has_lost_its_device_) {
      Q_EMIT warned(*fault);
      survive_a_lost_device();
    } else if (fault) {
      is_running_ = is_filming_ = is_frame_stale_ = false;
      session_->halt();
      Q_EMIT warned(*fault);
      Q_EMIT stopped();
    }
  }
  finish_checkpoint();
  session_->commit();
}

void Simulation::autosave() {
  if (checkpoint_.valid()) return;
  if (session_->is_checkpoint_due()) {
    // A large world takes long to write, and questions and frames need not wait for that.
    checkpoint_ = std::async(std::launch::async, [this] {
      if (const auto fault = attempt([&] { session_->checkpoint(); })) Q_EMIT warned(*fault);
      send({[this] { finish_checkpoint(); }});
    });
  } else if (commit_due_ && Clock::now() >= *commit_due_) {
    commit_due_.reset();
    session_->commit();
  }
}

void Simulation::finish_checkpoint() {
  if (checkpoint_.valid()) checkpoint_.get();
}

bool Simulation::run_errands() {
  std::deque<Errand> errands;
  {
    std::unique_lock lock(mutex_);
    const auto is_called = [&] { return is_ending_ || !errands_.empty(); };
    if (const Clock::time_point duty = next_duty(); duty == never) {
      bell_.wait(lock, is_called);
    } else if (duty > Clock::now()) {
      bell_.wait_until(lock, duty, is_called);
    }
    if (is_ending_) return false;
    errands.swap(errands_);
  }
  for (const Errand& errand : errands) {
    if (const std::optional<QString> fault = attempt(errand.work)) Q_EMIT warned(*fault);
    survive_a_lost_device();
  }
  return true;
}

Clock::time_point Simulation::next_duty() const {
  const Clock::time_point showing = std::min(frame_due(), status_due_.value_or(never));
  if (checkpoint_.valid()) return showing;
  if (session_->goal()) return {};
  return std::min({showing, is_running_ ? pace_.due() : never, commit_due_.value_or(never)});
}

Clock::time_point Simulation::frame_due() const {
  if (is_frame_out_ || !director_.is_aimed()) return never;
  Seconds interval = between_frames;
  if (is_filming_) {
    if (pace_.due() != never) return never;
    interval = Seconds(1 / Pace::film_frames_a_second);
  } else if (!is_frame_stale_ || !is_drawing_) {
    return never;
  } else if (session_->goal() || (is_running_ && pace_.is_flat_out() && !has_sight_changed_)) {
    interval = std::max(interval, hurry_for_each_frame_cost * frame_cost_);
  }
  return last_frame_ + std::chrono::duration_cast<Clock::duration>(interval);
}

void Simulation::note_change() {
  preview_.reset();
  is_frame_stale_ = true;
  status_due_ = last_status_ + between_statuses;
  if (!commit_due_) commit_due_ = Clock::now() + commit_interval;
}

void Simulation::advance() {
  if (checkpoint_.valid()) return;
  const Clock::time_point end = Clock::now() + longest_stint;
  for (Clock::time_point now = Clock::now(); now < end; now = Clock::now()) {
    if (session_->goal()) {
      session_->travel();
    } else if (is_running_ && pace_.due() <= now) {
      session_->step();
      pace_.note_step();
      meter_.note_step();
    } else {
      return;
    }
    director_.observe(session_->world());
    note_change();
  }
}

void Simulation::offer_frame() {
  const Clock::time_point start = Clock::now();
  if (start < frame_due()) return;
  auto shot = std::make_shared<Shot>(director_.shoot(preview_ ? *preview_ : session_->world()));
  shot->moment = session_->now();
  shot->is_filmed = is_filming_;
  if (is_filming_) pace_.allow_one_frame();
  last_frame_ = start;
  frame_cost_ = Clock::now() - start;
  is_frame_out_ = true;
  is_frame_stale_ = has_sight_changed_ = false;
  darkroom_.develop(std::move(shot));
}

void Simulation::publish() {
  if (!status_due_ || Clock::now() < *status_due_) return;
  status_due_.reset();
  last_status_ = Clock::now();
  Status status = Status::of(*session_);
  status.is_previewing = preview_ != nullptr;
  status.steps_a_second = is_running_ ? meter_.rate() : 0;
  Q_EMIT changed(status);
}

}  // namespace biotope::viewer
