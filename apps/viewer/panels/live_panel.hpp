#pragma once

#include <QTimer>
#include <QWidget>

#include "viewer/desk.hpp"

class QScrollArea;

namespace biotope::viewer {

/// A panel that keeps up with the world while it can be seen, at little cost to the world's speed.
class LivePanel : public QWidget {
 public:
  /// Asks at once, unless it is out of sight or still waits for an answer.
  void refresh();

 protected:
  LivePanel(Desk& desk, std::chrono::milliseconds interval);

  /// The question runs on the simulation's thread, so it must hold copies of what it reads.
  [[nodiscard]] virtual Simulation::Question question() = 0;
  /// Call on making an edit, which an answer that is on its way knows nothing of.
  void drop_answer() { is_answer_wanted_ = false; }
  void keep_up_unseen() { keeps_up_unseen_ = true; }
  void showEvent(QShowEvent* event) override;

  Desk& desk_;

 private:
  std::chrono::milliseconds interval_;
  QTimer rest_;
  std::optional<QString> fault_;  ///< What the last question threw.
  bool is_asking_ = false;
  bool is_answer_wanted_ = false;
  bool keeps_up_unseen_ = false;
  bool is_stale_ = true;
};

/// Lets a widget be as tall as it likes.
QScrollArea* scrolling(QWidget* content);

}  // namespace biotope::viewer
