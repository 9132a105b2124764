#include "viewer/worlds/ocean/workshop/body_canvas.hpp"

#include <QMouseEvent>
#include <QPainterPath>
#include <numbers>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

using ocean::Design;
using ocean::DesignedCell;

constexpr double link_length = 3;
constexpr int directions = 8;
constexpr QColor water(0x0A, 0x22, 0x38);
constexpr QColor flesh = theme::highlight;
constexpr QColor fangs(0xFF, 0x6A, 0x5A);

/// With y down, as on the screen.
QPointF heading(double turns) {
  return {std::cos(2 * std::numbers::pi * turns), -std::sin(2 * std::numbers::pi * turns)};
}

double distance(QPointF from, QPointF to) { return QLineF(from, to).length(); }

std::vector<QPointF> places_in(const Design& design) {
  std::vector<QPointF> places = {{0, 0}};
  for (const DesignedCell& cell : std::span(design.cells).subspan(1))
    places.push_back(places[cell.parent] + link_length * heading(cell.direction));
  return places;
}

QTransform fitted(const Design& design, QRectF room, double margin) {
  const std::vector<QPointF> places = places_in(design);
  const QRectF box = QPolygonF(QList(places.begin(), places.end()))
                         .boundingRect()
                         .adjusted(-margin, -margin, margin, margin);
  const double scale = std::min(room.width() / box.width(), room.height() / box.height());
  return QTransform()
      .translate(room.center().x(), room.center().y())
      .scale(scale, scale)
      .translate(-box.center().x(), -box.center().y());
}

double size_of(const DesignedCell& cell, std::string_view part) {
  return cell.sizes.at(std::ranges::find(ocean::design_parts, part, &ocean::DesignPart::name) -
                       ocean::design_parts.begin());
}

QPen pen_of(QColor colour, double width) { return {colour, width, Qt::SolidLine, Qt::RoundCap}; }

/// At the origin, facing right.
void paint_cell(QPainter& painter, const DesignedCell& cell, bool is_head) {
  const double radius = 1 + 0.2 * size_of(cell, "size");
  painter.setBrush(Qt::NoBrush);
  if (const double size = size_of(cell, "flagellum"); size > 0) {
    const double length = 0.9 + 0.5 * size;
    QPainterPath tail({-0.7 * radius, 0.7 * radius});
    tail.cubicTo(-radius - length / 2, 0.2, -radius - length / 3, 1.9, -radius - length, 1.3);
    painter.strokePath(tail, pen_of(flesh.lighter(120), 0.14));
  }
  if (const double size = size_of(cell, "jaw"); size > 0) {
    const double length = 0.4 + 0.35 * std::sqrt(size);
    for (const double side : {-1, 1}) {
      QPainterPath fang({0.6 * radius, 0.7 * side});
      fang.quadTo(radius + length, 1.3 * side, radius + length, 0.3 * side);
      painter.strokePath(fang, pen_of(fangs, 0.24));
    }
  }
  painter.setPen(pen_of(theme::text, 0.1));
  for (int spike = 0; spike < 12 && size_of(cell, "spikes") > 0; ++spike)
    painter.drawLine({}, (radius + 0.25 + 0.15 * size_of(cell, "spikes")) * heading(spike / 12.0));
  const double wall = size_of(cell, "cell-wall");
  painter.setPen(wall > 0 ? pen_of(theme::muted, 0.15 + 0.08 * wall) : QPen(Qt::NoPen));
  painter.setBrush(is_head ? flesh : flesh.darker(120));
  painter.drawEllipse(QPointF(), radius, radius);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0x6B, 0x4A, 0x2B));
  if (size_of(cell, "eat-dead") > 0) painter.drawEllipse(QPointF(0.3, 0.65), 0.22, 0.22);
  painter.setBrush(Qt::white);
  for (std::size_t eye = 0; eye < cell.urges.size(); ++eye)
    painter.drawEllipse(0.68 * heading(0.08 + 0.1 * static_cast<double>(eye)), 0.16, 0.16);
}

void paint_body(QPainter& painter, const Design& design) {
  const std::vector<QPointF> places = places_in(design);
  for (std::size_t cell = 1; cell < places.size(); ++cell) {
    const bool is_muscle = design.cells[cell].muscle.has_value();
    painter.setPen(pen_of(is_muscle ? fangs : theme::muted, is_muscle ? 0.7 : 0.3));
    painter.drawLine(places[design.cells[cell].parent], places[cell]);
  }
  for (std::size_t cell = 0; cell < places.size(); ++cell) {
    painter.save();
    painter.translate(places[cell]);
    paint_cell(painter, design.cells[cell], cell == 0);
    painter.restore();
  }
}

}  // namespace

QImage thumbnail_of(const Design& design, int side) {
  QImage image(side, side, QImage::Format_RGB32);
  image.fill(water);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setTransform(fitted(design, image.rect(), 2.6));
  paint_body(painter, design);
  return image;
}

BodyCanvas::BodyCanvas() {
  setObjectName("body");
  setMinimumSize(220, 150);
  setFocusPolicy(Qt::ClickFocus);
  setCursor(Qt::PointingHandCursor);
}

void BodyCanvas::show_design(const Design& design, std::size_t chosen,
                             std::optional<std::size_t> faulty) {
  design_ = design;
  chosen_ = chosen;
  faulty_ = faulty;
  update();
}

QTransform BodyCanvas::to_pixels() const {
  return held_view_.value_or(fitted(design_, rect(), link_length + 1.2));
}

QPoint BodyCanvas::place_of(std::size_t cell) const {
  return to_pixels().map(places_in(design_).at(cell)).toPoint();
}

QPoint BodyCanvas::handle_at(double direction) const {
  return to_pixels().map(places_in(design_)[chosen_] + link_length * heading(direction)).toPoint();
}

std::vector<double> BodyCanvas::free_directions() const {
  std::vector<double> free;
  if (design_.cells.size() == ocean::most_designed_cells || has_turned_) return free;
  const std::vector<QPointF> places = places_in(design_);
  for (int eighth = 0; eighth < directions; ++eighth) {
    const double direction = 1.0 * eighth / directions;
    const QPointF spot = places[chosen_] + link_length * heading(direction);
    if (std::ranges::none_of(places, [&](QPointF other) { return distance(spot, other) < 2; }))
      free.push_back(direction);
  }
  return free;
}

void BodyCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(rect(), water);
  const QTransform view = to_pixels();
  painter.setTransform(view);
  paint_body(painter, design_);
  painter.resetTransform();

  const double unit = view.m11();
  const auto write = [&](QPointF at, const QString& text, QColor ink) {
    painter.setPen(ink);
    painter.drawText(QRectF(at, at), Qt::AlignCenter | Qt::TextDontClip, text);
  };
  painter.setFont(bold(font(), 1.2));
  painter.setBrush(Qt::NoBrush);
  for (std::size_t cell = 0; cell < design_.cells.size(); ++cell) {
    write(place_of(cell), QString::number(cell + 1), theme::base);
    if (cell != chosen_ && cell != faulty_) continue;
    painter.setPen(QPen(cell == faulty_ ? theme::error : theme::text, 2,
                        cell == chosen_ ? Qt::SolidLine : Qt::DashLine));
    painter.drawEllipse(QPointF(place_of(cell)), 1.45 * unit, 1.45 * unit);
  }
  for (const double direction : free_directions()) {
    painter.setPen(QPen(theme::accent, 1.2, Qt::DashLine));
    painter.drawEllipse(QPointF(handle_at(direction)), 0.6 * unit, 0.6 * unit);
    write(handle_at(direction), "+", theme::accent);
  }
}

void BodyCanvas::mousePressEvent(QMouseEvent* event) {
  const double reach = 1.1 * to_pixels().m11();
  for (std::size_t cell = design_.cells.size(); cell-- > 0;) {
    if (distance(event->position(), place_of(cell)) > reach) continue;
    held_view_ = to_pixels();
    return on_chosen(cell);
  }
  for (const double direction : free_directions()) {
    if (distance(event->position(), handle_at(direction)) <= reach) return on_added(direction);
  }
}

void BodyCanvas::mouseMoveEvent(QMouseEvent* event) {
  if (!held_view_ || chosen_ == 0) return;
  const DesignedCell& cell = design_.cells[chosen_];
  const double turns = QLineF(place_of(cell.parent), event->position()).angle() / 360;
  const double direction = std::fmod(std::round(2 * directions * turns) / (2 * directions), 1);
  if (direction != cell.direction) on_turned(direction, std::exchange(has_turned_, true));
}

void BodyCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
  held_view_.reset();
  has_turned_ = false;
  update();
}

}  // namespace biotope::viewer
