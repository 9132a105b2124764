#include "viewer/worlds/patches/player_curve.hpp"

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

double needed_at(const patches::Headcount& count) {
  return static_cast<double>(count.everyone * patches::goal_percent) / 100;
}

/// The least number with two leading digits and then zeros that every curve stays under.
double top_of_scale(const std::vector<patches::Headcount>& counts) {
  double highest = 10;
  for (const patches::Headcount& count : counts)
    highest = std::max({highest, static_cast<double>(count.players), needed_at(count)});
  const double power = std::pow(10, std::floor(std::log10(highest)) - 1);
  return std::ceil(1.05 * highest / power) * power;
}

}  // namespace

PlayerCurve::PlayerCurve() {
  setFixedHeight(7 * fontMetrics().height());
  setAccessibleName("Your population over time");
}

void PlayerCurve::show_counts(std::vector<patches::Headcount> counts, std::uint64_t deadline) {
  counts_ = std::move(counts);
  deadline_ = deadline;
  update();
}

void PlayerCurve::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme::base);
  if (counts_.empty()) return;
  const double top = top_of_scale(counts_);
  const QString top_text = with_commas(static_cast<std::uint64_t>(top));
  const int line = fontMetrics().height();
  const QRectF inside = rect().adjusted(6, 3, -8, -2);
  const QRectF plot =
      inside.adjusted(fontMetrics().horizontalAdvance(top_text) + 6, 1.5 * line, 0, -line - 2);
  const std::uint64_t first = counts_.front().step;
  const std::uint64_t last = std::max({deadline_, counts_.back().step, first + 1});
  const auto point = [&](std::uint64_t step, double population) {
    const double along = static_cast<double>(step - first) / static_cast<double>(last - first);
    return QPointF(plot.left() + along * plot.width(),
                   plot.bottom() - population / top * plot.height());
  };

  painter.setPen(theme::border);
  painter.drawLine(plot.bottomLeft(), plot.bottomRight());
  painter.drawLine(plot.topLeft(), plot.bottomLeft());
  if (deadline_ >= first) painter.drawLine(point(deadline_, 0), point(deadline_, top));
  painter.setPen(theme::muted);
  const QRectF scale(0, plot.top() - line / 2.0, plot.left() - 5, plot.height() + line);
  painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, top_text);
  painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, "0");
  const QRectF foot(plot.bottomLeft(), inside.bottomRight());
  painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, QString("step %1").arg(first));
  painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, QString::number(last));

  QPolygonF yours;
  QPolygonF needed;
  for (const patches::Headcount& count : counts_) {
    yours << point(count.step, static_cast<double>(count.players));
    needed << point(count.step, needed_at(count));
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme::highlight, 1.3, Qt::DashLine));
  painter.drawPolyline(needed);
  painter.drawText(inside, Qt::AlignRight | Qt::AlignTop,
                   QString("- - %1% of all life").arg(patches::goal_percent));
  painter.setPen(QPen(theme::text, 2));
  painter.drawPolyline(yours);
  painter.setBrush(theme::text);
  painter.drawEllipse(yours.back(), 2, 2);
  painter.drawText(
      inside, Qt::AlignLeft | Qt::AlignTop,
      "— Your population: " + with_commas(static_cast<std::uint64_t>(counts_.back().players)));
}

}  // namespace biotope::viewer
