#pragma once

#include <QWidget>
#include <functional>

#include "ocean/design/design.hpp"

namespace biotope::viewer {

/// A design as a diagram, in which cells are chosen, added and dragged around their parents.
class BodyCanvas final : public QWidget {
 public:
  BodyCanvas();

  void show_design(const ocean::Design& design, std::size_t chosen,
                   std::optional<std::size_t> faulty);
  /// Where the handle lies that adds a cell to the chosen one in this direction, in turns.
  [[nodiscard]] QPoint handle_at(double direction) const;
  [[nodiscard]] QPoint place_of(std::size_t cell) const;

  std::function<void(std::size_t cell)> on_chosen;
  std::function<void(double direction)> on_added;
  /// `continues` is true for all but the first move of one drag.
  std::function<void(double direction, bool continues)> on_turned;

 private:
  /// The directions in which there is room for another cell.
  [[nodiscard]] std::vector<double> free_directions() const;
  [[nodiscard]] QTransform to_pixels() const;

  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

  ocean::Design design_;
  std::size_t chosen_ = 0;
  std::optional<std::size_t> faulty_;
  std::optional<QTransform> held_view_;  ///< During a drag, so that nothing slides away.
  bool has_turned_ = false;
};

QImage thumbnail_of(const ocean::Design& design, int side);

}  // namespace biotope::viewer
