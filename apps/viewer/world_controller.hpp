#pragma once

#include <QObject>
#include <memory>

#include "viewer/threads/portrait_thread.hpp"
#include "viewer/threads/simulation_thread.hpp"

namespace biotope::viewer {

/// A genome whose portrait is wanted.
struct GenomeChoice {
  std::uint64_t genome = 0;
  std::string species{};  ///< Its name, if that is known.
  bool operator==(const GenomeChoice&) const = default;
};

/// What every panel and tool of the open world shares: the simulation, and the user's choices.
class WorldController : public QObject {
  Q_OBJECT

 public:
  explicit WorldController(std::unique_ptr<SimulationThread> simulation);

  [[nodiscard]] SimulationThread& simulation() const { return *simulation_; }
  [[nodiscard]] PortraitThread& portraits() { return portraits_; }
  [[nodiscard]] const SessionInfo& info() const { return simulation_->info(); }
  [[nodiscard]] const WorldKind& kind() const { return *info().kind; }
  [[nodiscard]] const Extent& extent() const { return info().extent; }
  [[nodiscard]] const SessionStatus& status() const { return status_; }

  /// The edits are undone together, and with the last ones if they `continue` those. See
  /// `SimulationThread::post` for the topic.
  void edit(std::vector<Edit> edits, const QString& label, bool continues = false,
            const std::string& topic = "");
  /// Pauses, then runs a task that moves through time.
  void seek(SimulationThread::Task task, const std::string& topic = "");
  void go_to(std::uint64_t step);
  /// Follows an entry's creature, and shows its portrait. The world should be at its step.
  void look_at(const ChronicleEntry& entry);
  /// Goes to that step first.
  void go_to(const ChronicleEntry& entry);

  [[nodiscard]] bool is_running() const { return is_running_; }
  [[nodiscard]] double speed() const { return speed_; }
  [[nodiscard]] bool is_filming() const { return is_filming_; }
  [[nodiscard]] bool is_hurrying() const { return is_hurrying_; }
  /// Runs flat out, whatever the speed, until `slowed_down`.
  void set_hurrying(bool is_hurrying);
  void set_running(bool is_running);
  void set_speed(double steps_a_second);
  void set_filming(bool is_filming);

  [[nodiscard]] const ViewState& view_state() const { return view_state_; }
  [[nodiscard]] const std::vector<ObjectId>& chosen() const { return view_state_.chosen; }
  void choose(std::vector<ObjectId> objects, bool is_whole = false);
  /// Chooses the organism that was clicked, or its part if it is `marked` as chosen already.
  void choose_by_click(const std::optional<ObjectId>& clicked, const std::vector<ObjectId>& marked);
  /// Brings the portrait forward, if the world makes any.
  void show_portrait(const GenomeChoice& choice);
  void follow(Follow what);
  /// Takes the size, and the region or the orbit, of `framing`.
  void set_framing(const SceneRequest& framing, bool is_low_quality);
  /// Leaves the orbit to the world, at once.
  void reset_orbit();
  void colour_by(const std::string& colouring);
  void show_overlay(const std::string& overlay, bool is_shown);
  void spotlight(std::uint64_t species);

 Q_SIGNALS:
  void changed();  ///< The world, or its status.
  void pace_changed();
  void choice_changed();
  void edit_sent();
  void seek_sent();
  void slowed_down(const biotope::ChronicleEntry& first);
  void clicked_a_thing();
  void went_to(const biotope::ChronicleEntry& entry);
  void released();
  void library_changed();
  void genome_chosen(const biotope::viewer::GenomeChoice& choice);

  // Requests, which any panel may make and the window carries out.
  void inform(const QString& text);
  void report_error(const QString& fault);
  void report_refusal(const QString& reason);  ///< Shown until the next edit.
  void select_tool(const QString& name);
  void show_panel(const QString& title);
  void show_workshop(bool is_shown);
  void open_design(const QString& text);
  void open_genome(const QString& text);
  void restart(const biotope::Scenario& scenario, std::uint64_t seed);

 private:
  void send_pace();

  std::unique_ptr<SimulationThread> simulation_;
  PortraitThread portraits_;
  SessionStatus status_;
  ViewState view_state_;
  bool is_running_ = false;
  bool is_filming_ = false;
  bool is_hurrying_ = false;
  double speed_ = 1;
};

}  // namespace biotope::viewer
