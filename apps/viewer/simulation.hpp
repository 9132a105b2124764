#pragma once

#include <QObject>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "lab/session/session.hpp"
#include "viewer/darkroom.hpp"
#include "viewer/pace.hpp"
#include "viewer/status.hpp"

namespace biotope::viewer {

/// Does the work, and returns what it threw, if anything.
std::optional<QString> fault_of(const std::function<void()>& work);

/// A session on a thread of its own. The window never touches the world: it sends errands, which
/// are run in order between steps, and hears back through signals.
class Simulation : public QObject, private Watcher {
  Q_OBJECT

 public:
  using Opening = std::function<Session(const Session::Setting&)>;
  using Task = std::function<void(Session&)>;
  /// Runs on the window's thread.
  using Reply = std::function<void()>;
  using Question = std::function<Reply(const Session&)>;

  /// What never changes in a session.
  struct Charter {
    const WorldKind* kind = nullptr;
    Scenario scenario;
    std::uint64_t seed = 0;
    Extent extent;
    Status first_status;
  };

  Simulation() = default;
  ~Simulation() override;
  /// Leads to `opened` or `refused`. Nothing else may be called before `opened`.
  void open(Session::Setting setting, Opening opening);

  /// Ends the session, and deletes what it kept for recovery.
  void close();

  [[nodiscard]] const Charter& charter() const { return charter_; }
  [[nodiscard]] Darkroom& darkroom() { return darkroom_; }

  /// For a task that changes the session. What it throws comes back as `warned`. It takes the place
  /// of one on the same `topic` that is still waiting, unless a task without a topic lies between.
  void tell(Task task, const std::string& topic = "");
  /// The reply is dropped if `asker` has gone by then.
  void ask(QObject* asker, Question question);
  /// Waits for the task, while the window goes on drawing. Returns what it threw, if anything.
  std::optional<QString> await(const Task& task);

  void set_pace(bool is_running, double steps_a_second, bool is_filming);
  void aim(Sight sight);
  void set_drawing(bool is_drawing);
  /// Shows the world as an edit would leave it, until the next `tell` or step.
  void preview(std::optional<Edit> edit);

 Q_SIGNALS:
  void opened();
  void refused(const QString& cause);
  void warned(const QString& message);
  /// A step failed, and the world has been paused.
  void stopped();
  void changed(const biotope::viewer::Status& status);

 private:
  struct Errand {
    std::function<void()> work;
    std::string topic{};
    bool is_a_barrier = false;  ///< What was sent before it must run before it.
  };

  void warn(const std::string& message) override;
  /// As `fault_of`, and notes a failure of the device for `survive_a_lost_device`.
  std::optional<QString> attempt(const std::function<void()>& work);
  void survive_a_lost_device();
  void send(Errand errand);
  void stop();
  void live();
  bool run_errands();
  [[nodiscard]] Clock::time_point next_duty() const;
  [[nodiscard]] Clock::time_point frame_due() const;
  void note_change();
  void advance();
  void offer_frame();
  void publish();
  void autosave();
  void finish_checkpoint();

  Charter charter_;
  Darkroom darkroom_;
  std::thread thread_;

  std::mutex mutex_;  ///< Guards the next two.
  std::deque<Errand> errands_;
  bool is_ending_ = false;
  std::condition_variable bell_;
  std::atomic<bool> has_lost_its_device_ = false;  ///< A checkpoint may be the first to find out.

  // The rest belongs to the thread.
  std::optional<Session> session_;
  std::unique_ptr<World> preview_;
  Director director_;
  Pace pace_;
  RateMeter meter_;
  bool is_running_ = false;
  bool is_filming_ = false;
  bool is_drawing_ = true;
  bool is_frame_out_ = false;
  bool is_frame_stale_ = true;
  bool has_sight_changed_ = false;
  Clock::time_point last_frame_;
  Seconds frame_cost_{};
  std::optional<Clock::time_point> status_due_;
  Clock::time_point last_status_;
  std::optional<Clock::time_point> commit_due_;
  std::future<void> checkpoint_;  ///< While there is one, the session is only read.
};

}  // namespace biotope::viewer
