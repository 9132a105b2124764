#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <future>
#include <thread>

#include "lab/session/session.hpp"
#include "viewer/threads/error_of.hpp"
#include "viewer/threads/render_thread.hpp"
#include "viewer/threads/session_status.hpp"
#include "viewer/threads/step_pace.hpp"
#include "viewer/threads/task_queue.hpp"

namespace biotope::viewer {

/// Runs on the window's thread.
using Reply = std::function<void()>;
/// Runs on the simulation's thread.
using Question = std::function<Reply(const Session&)>;

/// What never changes in a session.
struct SessionInfo {
  const WorldKind* kind = nullptr;
  Scenario scenario;
  std::uint64_t seed = 0;
  Extent extent;
  ChronicleTerms terms;
  SessionStatus first_status;
};

/// A session on a thread of its own. The window never touches the world: it sends tasks, which
/// are run in order between steps, and gets the results as signals.
class SimulationThread : public QObject, private RunListener {
  Q_OBJECT

 public:
  using SessionFactory = std::function<Session(const SessionOptions&)>;
  using Task = std::function<void(Session&)>;

  SimulationThread() = default;
  ~SimulationThread() override;
  /// Leads to `opened` or `refused`. Nothing else may be called before `opened`.
  void open(SessionOptions options, SessionFactory opening);

  /// Ends the session, and deletes what it kept for recovery.
  void close();

  [[nodiscard]] const SessionInfo& info() const { return info_; }
  [[nodiscard]] RenderThread& render_thread() { return render_thread_; }

  /// For a task that changes the session. What it throws comes back as `warned`. It takes the place
  /// of one on the same `topic` that is still waiting, unless a task without a topic lies between.
  void post(Task task, const std::string& topic = "");
  /// The reply is dropped if `asker` has gone by then.
  void ask(QObject* asker, Question question);
  /// For a question that reads the branch's log, which a checkpoint may be writing.
  void ask_about_the_past(QObject* asker, Question question);
  /// Waits for the task, while the window goes on drawing. Returns what it threw, if anything.
  std::optional<QString> await(const Task& task);

  /// A world that `hurries` runs flat out until its chronicle has a first, and then at that speed.
  void set_pace(bool is_running, double steps_a_second, bool is_filming, bool hurries);
  void set_view_state(ViewState view_state);
  void set_drawing(bool is_drawing);
  /// Shows the world as an edit would leave it, until the next `post` or step.
  void preview(std::optional<Edit> edit);

 Q_SIGNALS:
  void opened();
  void refused(const QString& cause);
  void warned(const QString& message);
  /// A step failed, and the world has been paused.
  void stopped();
  void slowed_down(const biotope::ChronicleEntry& first);
  void changed(const biotope::viewer::SessionStatus& status);

 private:
  void warn(const std::string& message) override;
  /// As `error_of`, and notes a failure of the device for `recover_from_lost_device`.
  std::optional<QString> attempt(const std::function<void()>& work);
  void recover_from_lost_device();
  void stop();
  void run_loop();
  bool run_tasks();
  [[nodiscard]] Clock::time_point next_wakeup() const;
  [[nodiscard]] Clock::time_point frame_due() const;
  void note_change();
  void advance();
  void slow_down_for_a_first();
  void send_frame_if_due();
  void send_status_if_due();
  void autosave();
  void wait_for_copy();

  SessionInfo info_;
  RenderThread render_thread_;
  std::thread thread_;
  TaskQueue queue_;
  std::atomic<bool> has_lost_its_device_ = false;  ///< A checkpoint may be the first to find out.

  // The rest belongs to the thread.
  std::optional<Session> session_;
  std::unique_ptr<World> preview_;
  SceneFramer framer_;
  StepPace pace_;
  RateMeter meter_;
  std::optional<double> speed_after_hurry_;
  bool is_running_ = false;
  bool is_filming_ = false;
  bool is_drawing_ = true;
  bool is_frame_in_progress_ = false;
  bool is_frame_stale_ = true;
  bool has_view_changed_ = false;
  Clock::time_point last_frame_;
  Seconds frame_cost_{};
  std::optional<Clock::time_point> status_due_;
  Clock::time_point last_status_;
  std::optional<Clock::time_point> commit_due_;
  std::future<void> checkpoint_;  ///< While there is one, the session is only read.
};

}  // namespace biotope::viewer
