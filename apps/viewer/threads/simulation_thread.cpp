#include "viewer/threads/simulation_thread.hpp"

#include <QEventLoop>
#include <QPointer>

namespace biotope::viewer {

SimulationThread::~SimulationThread() { stop(); }

void SimulationThread::close() {
  stop();
  if (session_) session_->close();
}

void SimulationThread::stop() {
  queue_.close();
  if (thread_.joinable()) thread_.join();
}

void SimulationThread::open(SessionOptions options, SessionFactory opening) {
  options.listener = this;
  options.longest_replay = std::chrono::seconds(5);
  // Handled on the window's thread, so that frames come no faster than it can show them.
  connect(&render_thread_, &RenderThread::rendered, this, [this](const RenderedFrame& frame) {
    queue_.push({[this, cost = frame.cost] {
      is_frame_in_progress_ = false;
      frame_cost_ += cost;
    }});
  });
  thread_ = std::thread([this, options = std::move(options), opening = std::move(opening)] {
    const std::optional<QString> fault = attempt([&] {
      session_.emplace(opening(options));
      info_ = {session_->loaded().kind,
               session_->scenario(),
               session_->loaded().identity.seed,
               session_->world().inspector().extent(),
               session_->world().chronicle_terms(),
               SessionStatus::of(*session_)};
    });
    if (fault) {
      Q_EMIT refused(*fault);
      return;
    }
    Q_EMIT opened();
    run_loop();
  });
}

void SimulationThread::warn(const std::string& message) { Q_EMIT warned(message.c_str()); }

void SimulationThread::post(Task task, const std::string& topic) {
  auto work = [this, task = std::move(task)] {
    wait_for_copy();
    note_change();
    task(*session_);
    framer_.observe(session_->world());
  };
  queue_.push({std::move(work), topic, topic.empty()});
}

void SimulationThread::ask(QObject* asker, Question question) {
  queue_.push({[this, asker = QPointer(asker), question = std::move(question)] {
    QMetaObject::invokeMethod(this, [asker, reply = question(*session_)] {
      if (asker) reply();
    });
  }});
}

void SimulationThread::ask_about_the_past(QObject* asker, Question question) {
  ask(asker, [this, question = std::move(question)](const Session& session) {
    wait_for_copy();
    return question(session);
  });
}

std::optional<QString> SimulationThread::await(const Task& task) {
  QEventLoop waiting;
  // The loop may be ended from outside, so the result comes through a promise.
  const auto outcome = std::make_shared<std::promise<std::optional<QString>>>();
  std::future<std::optional<QString>> fault = outcome->get_future();
  post([&, outcome](Session& session) {
    std::optional<QString> thrown = attempt([&] { task(session); });
    QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection);
    outcome->set_value(std::move(thrown));
  });
  waiting.exec(QEventLoop::ExcludeUserInputEvents);
  return fault.get();
}

void SimulationThread::set_pace(bool is_running, double steps_a_second, bool is_filming,
                                bool hurries) {
  queue_.push({[=, this] {
    is_running_ = is_running;
    is_filming_ = is_filming && is_running;
    speed_after_hurry_ = hurries ? std::optional(steps_a_second) : std::nullopt;
    pace_.set(hurries ? StepPace::flat_out : steps_a_second, is_filming_);
    meter_.restart();
    status_due_ = Clock::now();
  }});
}

void SimulationThread::set_view_state(ViewState view_state) {
  auto work = [this, view_state = std::move(view_state)] {
    framer_.set_view_state(view_state, session_->world());
    const std::vector<ObjectId>& chosen = view_state.chosen;
    session_->track(chosen.size() == 1 ? std::optional(chosen.front()) : std::nullopt,
                    view_state.is_whole);
    is_frame_stale_ = has_view_changed_ = true;
  };
  queue_.push({std::move(work), "sight"});
}

void SimulationThread::set_drawing(bool is_drawing) {
  queue_.push({[this, is_drawing] { is_drawing_ = is_drawing; }});
}

void SimulationThread::preview(std::optional<Edit> edit) {
  auto work = [this, edit = std::move(edit)] {
    note_change();
    if (edit) preview_ = session_->preview_edit(*edit);
  };
  queue_.push({std::move(work), "preview"});
}

}  // namespace biotope::viewer
