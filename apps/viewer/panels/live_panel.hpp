#pragma once

#include <QTimer>
#include <QWidget>

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

/// A panel that keeps up with the world while it can be seen, at little cost to the world's speed.
class LivePanel : public QWidget {
 public:
  /// Asks at once, unless it is out of sight or still waits for an answer.
  void refresh();

 protected:
  LivePanel(WorldController& controller, std::chrono::milliseconds interval);

  /// The question runs on the simulation's thread, so it must hold copies of what it reads.
  [[nodiscard]] virtual Question question() = 0;
  /// Call on making an edit, which an answer that is on its way knows nothing of.
  void drop_answer() { is_answer_wanted_ = false; }
  void refresh_while_hidden() { refreshes_while_hidden_ = true; }
  /// Its question may then read the branch's log.
  void ask_about_the_past() { asks_about_the_past_ = true; }
  void showEvent(QShowEvent* event) override;

  WorldController& controller_;

 private:
  std::chrono::milliseconds interval_;
  QTimer cooldown_;
  std::optional<QString> fault_;  ///< What the last question threw.
  bool is_asking_ = false;
  bool is_answer_wanted_ = false;
  bool refreshes_while_hidden_ = false;
  bool asks_about_the_past_ = false;
  bool is_stale_ = true;
};

}  // namespace biotope::viewer
