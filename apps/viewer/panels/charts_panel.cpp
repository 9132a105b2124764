#include <QChartView>
#include <QComboBox>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>
#include <cmath>

#include "core/scene/founder_colours.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr int most_plots = 4;
constexpr int letters_for_a_plot = 64;

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double round_interval(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

void set_scale(QValueAxis& axis, double low, double high, int most_ticks) {
  const double interval = round_interval((high - low) / most_ticks);
  // Until both are set, a fine interval may meet a wide range, and make ticks by the million.
  axis.setTickType(QValueAxis::TicksFixed);
  axis.setRange(low, high);
  axis.setTickInterval(interval);
  axis.setLabelFormat(interval >= 1 ? "%.0f" : "%g");
  axis.setTickType(QValueAxis::TicksDynamic);
}

QList<QPointF> points_of(const StatisticsHistory& history, const Chart& chart,
                         const Chart::Series& series) {
  QList<QPointF> points;
  for (const auto [step, value] : history.points_of(chart, series)) points << QPointF(step, value);
  return points;
}

/// One of a world's charts, with a menu of the others.
class ChartWidget final : public QWidget {
 public:
  ChartWidget(const std::vector<Chart>& charts, int first) : charts_(charts) {
    for (const Chart& chart : charts) {
      const QString title = qt(chart.title);
      const QString unit = qt(chart.unit) + (chart.style == Chart::Style::levels ? "" : " a step");
      const bool says_its_unit = title.startsWith(unit, Qt::CaseInsensitive) && unit.size() > 1;
      menu->addItem(says_its_unit ? title : title + " (" + unit + ")");
    }
    menu->setCurrentIndex(first);
    menu->setFocusPolicy(Qt::TabFocus);
    menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chart_->setBackgroundBrush(theme::base);
    chart_->setBackgroundRoundness(0);
    chart_->setMargins({2, 4, 2, 3});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->legend()->setAlignment(Qt::AlignRight);
    chart_->legend()->setLabelColor(theme::text);
    chart_->legend()->setMarkerShape(QLegend::MarkerShapeCircle);
    chart_->legend()->setContentsMargins(0, 0, 0, 0);
    chart_->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {across_, up_}) {
      axis->setLabelsColor(theme::muted);
      axis->setGridLineColor(theme::raised);
      axis->setLineVisible(false);
      axis->setTruncateLabels(false);
      chart_->addAxis(axis, axis == up_ ? Qt::AlignLeft : Qt::AlignBottom);
    }
    present_ = add_line("", QPen(theme::muted, 1, Qt::DashLine));
    chart_->legend()->markers(present_).front()->setVisible(false);
    auto* view = new QChartView(chart_);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->setMinimumHeight(70);
    auto* column = add_layout<QVBoxLayout>(this);
    column->setSpacing(0);
    column->addWidget(menu);
    column->addWidget(view, 1);
  }

  void draw(const StatisticsHistory& history, const SessionStatus& status) {
    const Chart& chart = charts_.at(menu->currentIndex());
    if (std::exchange(drawn_, &chart) != &chart) begin(chart);
    double highest = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const QList<QPointF> points = points_of(history, chart, chart.series[i]);
      for (const QPointF& point : points) highest = std::max(highest, point.y());
      lines_[i]->replace(points);
    }
    const auto first = static_cast<double>(history.samples().empty() ? status.start.step
                                                                     : history.samples()[0].step);
    const double top = highest > 0 ? 1.08 * highest : 1;
    set_scale(*across_, first, std::max(first + 1000, static_cast<double>(status.end.step)), 5);
    set_scale(*up_, 0, top, std::clamp(height() / 40, 3, 8));
    const auto now = static_cast<double>(status.now.step);
    present_->replace(status.now < status.end ? QList<QPointF>{{now, 0}, {now, top}}
                                              : QList<QPointF>());
  }

  QComboBox* const menu = new QComboBox;

 private:
  QLineSeries* add_line(const QString& name, const QPen& pen) {
    auto* line = new QLineSeries;
    line->setName(name.toHtmlEscaped());
    line->setPen(pen);
    chart_->addSeries(line);
    line->attachAxis(across_);
    line->attachAxis(up_);
    return line;
  }

  void begin(const Chart& chart) {
    for (QLineSeries* line : std::exchange(lines_, {})) {
      chart_->removeSeries(line);
      delete line;
    }
    for (const Chart::Series& series : chart.series) {
      // Neighbours in the palette are the most alike, so they come far apart.
      constexpr std::array<std::size_t, founder_colours.size()> hues = {0, 2, 3, 5, 1, 4};
      const std::size_t hue = hues.at(lines_.size() % hues.size());
      lines_.push_back(add_line(qt(series.label), QPen(qt(founder_colours.at(hue)), 1.6)));
    }
  }

  const std::vector<Chart>& charts_;
  const Chart* drawn_ = nullptr;
  QChart* chart_ = new QChart;
  QValueAxis* across_ = new QValueAxis;
  QValueAxis* up_ = new QValueAxis;
  QLineSeries* present_ = nullptr;
  std::vector<QLineSeries*> lines_;
};

/// As many plots, side by side, as there is room for.
class ChartsPanel final : public LivePanel {
 public:
  ChartsPanel(WorldController& controller, std::vector<Chart> charts)
      : LivePanel(controller, std::chrono::milliseconds(1000)), charts_(std::move(charts)) {
    auto* row = add_layout<QHBoxLayout>(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    for (int i = 0; i < std::min<int>(most_plots, std::ssize(charts_)); ++i) {
      row->addWidget(plots_.emplace_back(new ChartWidget(charts_, i)), 1);
      connect(plots_.back()->menu, &QComboBox::currentIndexChanged, this, &ChartsPanel::refresh);
    }
  }

  [[nodiscard]] QSize minimumSizeHint() const override { return {200, 100}; }

 private:
  void resizeEvent(QResizeEvent* /*event*/) override {
    const int room = width() / (letters_for_a_plot * fontMetrics().horizontalAdvance('0'));
    for (int i = 0; i < std::ssize(plots_); ++i) plots_[i]->setVisible(i < std::max(1, room));
    refresh();
  }

  Question question() override {
    return [this](const Session& session) {
      return [this, history = session.branch().statistics()] {
        for (ChartWidget* plot : plots_) {
          if (!plot->isHidden()) plot->draw(history, controller_.status());
        }
      };
    };
  }

  std::vector<Chart> charts_;
  std::vector<ChartWidget*> plots_;
};

}  // namespace

LivePanel* make_charts(WorldController& controller, const std::vector<Chart>& charts) {
  return new ChartsPanel(controller, charts);
}

}  // namespace biotope::viewer
