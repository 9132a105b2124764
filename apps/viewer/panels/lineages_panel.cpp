#include <QHelpEvent>
#include <QToolTip>

#include "lab/lineages/lineage_plots.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// The Muller plot or the family tree. A click on a lineage shows its portrait.
class LineagePlot final : public QWidget {
 public:
  LineagePlot(WorldController& controller, bool is_tree)
      : controller_(controller), is_tree_(is_tree) {
    setObjectName(is_tree ? "family tree" : "muller plot");
    setCursor(Qt::PointingHandCursor);
  }

  void show_lineages(const ShownLineages& lineages) {
    lineages_ = lineages;
    if (is_tree_)
      setFixedHeight((fontMetrics().height() + 2) * (static_cast<int>(lineages.shown.size()) + 2));
    lay_out();
  }

 private:
  [[nodiscard]] QRectF frame() const {
    const int names = is_tree_ ? fontMetrics().horizontalAdvance("#0000000  000") : 0;
    return QRectF(rect()).adjusted(4, fontMetrics().height() + 4, -4 - names, -2);
  }
  [[nodiscard]] QPointF pixel_of(PlotPoint point) const {
    return frame().topLeft() +
           QPointF(point.across * frame().width(), point.down * frame().height());
  }
  [[nodiscard]] QPolygonF polygon_of(const std::vector<PlotPoint>& points) const {
    QPolygonF polygon;
    for (const PlotPoint point : points) polygon << pixel_of(point);
    return polygon;
  }

  void lay_out() {
    shapes_.clear();
    if (lineages_.steps.size() >= 2 && !frame().isEmpty()) {
      const StepRange steps = {lineages_.steps.front(), lineages_.steps.back()};
      const PlotPoint name = {
          std::min(0.5, fontMetrics().horizontalAdvance("#0000000") / frame().width()),
          fontMetrics().height() / frame().height()};
      shapes_ = is_tree_ ? family_tree_plot(lineages_, steps) : muller_plot(lineages_, steps, name);
    }
    update();
  }

  [[nodiscard]] const ShownLineage* lineage_at(QPointF pixel) const {
    for (auto shape = shapes_.rbegin(); shape != shapes_.rend(); ++shape) {
      const bool is_hit =
          is_tree_ ? 2 * std::abs(pixel_of(*shape->anchor).y() - pixel.y()) < fontMetrics().height()
                   : polygon_of(shape->outline).containsPoint(pixel, Qt::OddEvenFill);
      if (is_hit) return &lineages_.shown[shape->lineage];
    }
    return nullptr;
  }

  void resizeEvent(QResizeEvent* /*event*/) override { lay_out(); }

  void mousePressEvent(QMouseEvent* event) override {
    if (const ShownLineage* lineage = lineage_at(event->position()))
      controller_.show_portrait(
          {lineage->taxon.id, lineage->species ? lineage->species->name : ""});
  }

  bool event(QEvent* event) override {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ShownLineage* lineage = lineage_at(help->pos());
    QToolTip::showText(help->globalPos(),
                       lineage != nullptr ? tool_tip(qt(story_of(*lineage))) : "");
    return true;
  }

  [[nodiscard]] QString caption() const {
    if (is_tree_)
      return shapes_.empty() ? "" : "Family tree: each lineage, and how many of it are alive";
    if (shapes_.empty()) return "There are no lineages to show yet.";
    return QString("Each lineage's share of the living, from step %1 to %2")
        .arg(with_commas(lineages_.steps.front()), with_commas(lineages_.steps.back()));
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::muted);
    painter.drawText(rect().adjusted(4, 2, 0, 0), Qt::AlignTop, caption());
    for (const LineageShape& shape : shapes_) painter.drawPolyline(polygon_of(shape.stem));
    painter.setPen(QPen(QColor(0, 0, 0, 80), 0.5));
    for (const LineageShape& shape : shapes_) {
      painter.setBrush(qt(lineages_.shown[shape.lineage].colour));
      painter.drawPolygon(polygon_of(shape.outline));
    }
    for (const LineageShape& shape : shapes_) {
      if (shape.anchor)
        paint_name(painter, lineages_.shown[shape.lineage], pixel_of(*shape.anchor));
    }
  }

  void paint_name(QPainter& painter, const ShownLineage& lineage, QPointF anchor) const {
    const QString name = qt(short_name(lineage));
    if (!is_tree_) {
      painter.setPen(qt(ink_on(lineage)));
      return painter.drawText(QRectF(anchor, anchor), Qt::AlignCenter | Qt::TextDontClip, name);
    }
    const QPointF end(frame().right() + 6, anchor.y());
    painter.setPen(lineage.living > 0 ? theme::text : theme::muted);
    painter.drawText(QRectF(end, end), Qt::AlignVCenter | Qt::TextDontClip,
                     name + "  " + (lineage.living > 0 ? with_commas(lineage.living) : "†"));
  }

  WorldController& controller_;
  bool is_tree_;
  ShownLineages lineages_;
  std::vector<LineageShape> shapes_;
};

/// The Muller plot fills the panel, and the tree lies below it.
class LineagesPanel final : public LivePanel {
 public:
  explicit LineagesPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(1000)),
        muller_(new LineagePlot(controller, false)),
        tree_(new LineagePlot(controller, true)) {
    ask_about_the_past();
    auto* both = new QWidget;
    auto* column = add_layout<QVBoxLayout>(both);
    column->setSpacing(0);
    column->addWidget(muller_);
    column->addWidget(tree_);
    add_layout<QVBoxLayout>(this)->addWidget(scrolling(both));
  }

 private:
  void resizeEvent(QResizeEvent* /*event*/) override {
    // The tree's caption peeps out, so that it is found.
    muller_->setFixedHeight(std::clamp(height() - fontMetrics().height() - 4, 60, 420));
  }

  Question question() override {
    return [this](const Session& session) {
      return [this, lineages = select_lineages(session.world(), &session.branch().log())] {
        for (LineagePlot* plot : {muller_, tree_}) plot->show_lineages(lineages);
      };
    };
  }

  LineagePlot* muller_;
  LineagePlot* tree_;
};

}  // namespace

LivePanel* make_lineages(WorldController& controller) { return new LineagesPanel(controller); }

}  // namespace biotope::viewer
