#pragma once

#include <QWidget>
#include <map>
#include <set>

#include "core/world/inspection.hpp"

namespace biotope::viewer {

/// Draws an inspection. While it shows the same thing, rows and columns only grow, so that the page
/// holds still as its figures change. A click on a heading folds its table.
class InspectionView : public QWidget {
 public:
  InspectionView();

  [[nodiscard]] const Inspection& inspection() const { return inspection_; }
  void show_inspection(Inspection inspection, bool is_same_object);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct TableLayout {
    std::vector<int> widths;
    std::vector<int> longest_words;
    std::vector<int> heights;
    QRect heading;
  };

  /// Lays it out, and draws what is in `exposed` if there is a painter. Returns its height.
  int lay_out(QPainter* painter = nullptr, const QRect& exposed = {});
  int lay_out_gauges(QPainter* painter, int top);
  int lay_out_table(QPainter* painter, const QRect& exposed, const InspectionTable& table,
                    TableLayout& table_layout, int top);

  Inspection inspection_;
  std::vector<InspectionTable> tables_;  ///< The inspection's own, and then its facts.
  std::map<QString, TableLayout> table_layouts_;
  std::set<QString> folded_;
};

}  // namespace biotope::viewer
