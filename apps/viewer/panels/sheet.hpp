#pragma once

#include <QWidget>
#include <map>
#include <set>

#include "core/inspection.hpp"

namespace biotope::viewer {

/// Draws an inspection. While it shows the same thing, rows and columns only grow, so that the page
/// holds still as its figures change. A click on a heading folds its table.
class Sheet : public QWidget {
 public:
  Sheet();

  [[nodiscard]] const Inspection& inspection() const { return inspection_; }
  void show_inspection(Inspection inspection, bool is_same_thing);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct Shape {
    std::vector<int> widths;
    std::vector<int> longest_words;
    std::vector<int> heights;
    QRect heading;
  };

  /// Lays it out, and draws what is in `exposed` if there is a painter. Returns its height.
  int compose(QPainter* painter = nullptr, const QRect& exposed = {});
  int compose_gauges(QPainter* painter, int top);
  int compose_table(QPainter* painter, const QRect& exposed, const Table& table, Shape& shape,
                    int top);

  Inspection inspection_;
  std::vector<Table> tables_;  ///< The inspection's own, and then its facts.
  std::map<QString, Shape> shapes_;
  std::set<QString> folded_;
};

}  // namespace biotope::viewer
