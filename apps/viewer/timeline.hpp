#pragma once

#include <QWidget>

#include "viewer/desk.hpp"

class QComboBox;
class QLabel;

namespace biotope::viewer {

/// A branch's history from end to end, with a mark for each gesture. Dragging on it travels.
class Track : public QWidget {
 public:
  explicit Track(Desk& desk);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] double place_of(std::uint64_t step) const;
  /// Near a gesture, its very step.
  [[nodiscard]] Status::Gesture what_is_at(double place) const;

  Desk& desk_;
  std::optional<std::uint64_t> held_;
};

/// The track, the step, and the choice of branch.
class Timeline : public QWidget {
 public:
  /// Each of `actions` gets a button.
  Timeline(Desk& desk, const QList<QAction*>& actions);

 private:
  void show_status();

  Desk& desk_;
  QLabel* step_;
  QComboBox* branches_;
};

}  // namespace biotope::viewer
