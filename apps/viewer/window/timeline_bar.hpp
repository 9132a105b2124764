#pragma once

#include <QWidget>

#include "viewer/world_controller.hpp"

class QComboBox;
class QLabel;

namespace biotope::viewer {

/// A branch's whole history, with a mark for each gesture and each entry of the chronicle. Dragging
/// on it goes to that step.
class TimelineSlider : public QWidget {
 public:
  explicit TimelineSlider(WorldController& controller);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] double place_of(std::uint64_t step) const;
  /// Near a gesture, its very step.
  [[nodiscard]] SessionStatus::Gesture what_is_at(double place) const;
  /// The one whose mark is nearest, if the mouse is on the marks; otherwise null.
  [[nodiscard]] const ChronicleEntry* entry_at(QPointF mouse) const;

  WorldController& controller_;
  std::uint64_t clicked_mark_ = 0;  ///< Its step.
  std::ptrdiff_t clicks_on_the_mark_ = 0;
  bool is_on_an_entry_ = false;  ///< The button went down on one, so it does not drag.
  std::optional<std::uint64_t> held_;
};

/// The slider, the step, and the choice of branch.
class TimelineBar : public QWidget {
 public:
  /// Each of `actions` gets a button.
  TimelineBar(WorldController& controller, const QList<QAction*>& actions);

 private:
  void show_status();

  WorldController& controller_;
  QLabel* step_;
  QComboBox* branches_;
};

}  // namespace biotope::viewer
