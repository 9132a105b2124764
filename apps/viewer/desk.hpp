#pragma once

#include <QObject>
#include <memory>

#include "viewer/simulation.hpp"

namespace biotope::viewer {

/// What every panel and tool of one open world shares: the simulation, and the user's choices.
class Desk : public QObject {
  Q_OBJECT

 public:
  static constexpr double usual_speed = 120;

  explicit Desk(std::unique_ptr<Simulation> simulation);

  [[nodiscard]] Simulation& simulation() const { return *simulation_; }
  [[nodiscard]] const Simulation::Charter& charter() const { return simulation_->charter(); }
  [[nodiscard]] const Status& status() const { return status_; }

  /// The edits are undone together, and with the last ones if they `continue` those. See
  /// `Simulation::tell` for the topic.
  void edit(std::vector<Edit> edits, const QString& label, bool continues = false,
            const std::string& topic = "");
  /// Pauses, then runs a task that moves through time.
  void travel(Simulation::Task task, const std::string& topic = "");
  void go_to(std::uint64_t step);

  [[nodiscard]] bool is_running() const { return is_running_; }
  [[nodiscard]] double speed() const { return speed_; }
  [[nodiscard]] bool is_filming() const { return is_filming_; }
  void set_running(bool is_running);
  void set_speed(double steps_a_second);
  void set_filming(bool is_filming);

  [[nodiscard]] const Sight& sight() const { return sight_; }
  void choose(std::vector<Thing> things);
  void follow(Follow what);
  /// Takes the size, and the region or the orbit, of `framing`.
  void look_at(const SceneRequest& framing, bool is_hurried);
  /// Leaves the orbit to the world, at once.
  void cut_to_the_worlds_view();
  void colour_by(const std::string& colouring);
  void show_overlay(const std::string& overlay, bool is_shown);
  void spotlight(std::uint64_t species);

 Q_SIGNALS:
  void changed();  ///< The world, or its status.
  void pace_changed();
  void choice_changed();
  void edit_sent();

  // Requests, which any panel may make and the window carries out.
  void say(const QString& news);
  void complain(const QString& fault);
  void refuse(const QString& reason);  ///< A slip, which the next edit makes stale.
  void take_tool(const QString& name);
  void show_panel(const QString& title);
  void open_genome(const QString& text);
  void restart(const biotope::Scenario& scenario, std::uint64_t seed);

 private:
  void send_pace();

  std::unique_ptr<Simulation> simulation_;
  Status status_;
  Sight sight_;
  bool is_running_ = false;
  bool is_filming_ = false;
  double speed_ = usual_speed;
};

}  // namespace biotope::viewer
