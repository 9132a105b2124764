#include "viewer/sketch.hpp"

#include "render/picking.hpp"
#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

QColor faded(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

}  // namespace

Place Sketch::on_the_ground(float x, float z) const {
  return {x, ground_height(diorama_.ground, x, z), z};
}

Place Sketch::on_the_surface(float x, float z) const {
  const float height = on_the_ground(x, z).y;
  return {x, std::max(height, diorama_.water_level.value_or(height)), z};
}

QPolygonF Sketch::project(std::span<const Place> places) const {
  QPolygonF pixels;
  for (const Place place : places) {
    const std::optional<Spot> pixel = lens_.project(place);
    if (!pixel) return {};
    pixels << QPointF(pixel->x, pixel->y);
  }
  return pixels;
}

void Sketch::stroke(const QPolygonF& way, const QColor& colour) {
  // On a dark bed, since the sky and the ground are both bright.
  for (const auto& [shade, width] : {std::pair{faded(ink::deep, 110), 3.5}, {colour, 1.5}}) {
    painter_.setPen(QPen(shade, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(way);
  }
}

void Sketch::line(Place from, Place to, const QColor& colour) {
  stroke(project(std::array{from, to}), colour);
}

void Sketch::arrow(Place from, Place to, const QColor& colour) {
  QPolygonF way = project(std::array{from, to});
  if (way.isEmpty()) return;
  const QLineF back(way.back(), way.front());
  const auto barb = [&](double turn) {
    return back.p1() + QLineF::fromPolar(std::min(12.0, back.length()), back.angle() + turn).p2();
  };
  stroke(way << barb(25) << back.p1() << barb(-25), colour);
}

void Sketch::polygon(std::span<const Place> corners, const QColor& colour) {
  QPolygonF way = project(corners);
  if (way.isEmpty()) return;
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(faded(colour, 60));
  painter_.drawPolygon(way);
  stroke(way << QPointF(way.front()), colour);
}

void Sketch::outline(const Block& shown, const QColor& colour) {
  for (const Block& block : diorama_.blocks) {
    if (block.kind != shown.kind || block.id != shown.id) continue;
    const Cuboid box(block);
    for (const Face face : all_faces) {
      const std::array<Place, 4> corners = box.corners(face);
      if (dot(lens_.eye() - corners.front(), box.normal(face)) > 0) polygon(corners, colour);
    }
  }
}

void Sketch::caption(QPointF pixel, const QString& text) {
  const QRectF paper(pixel + QPointF(14, 14), painter_.fontMetrics().size(0, text) + QSize(12, 6));
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(faded(ink::deep, 190));
  painter_.drawRoundedRect(paper, 5, 5);
  painter_.setPen(ink::text);
  painter_.drawText(paper, Qt::AlignCenter, text);
}

}  // namespace biotope::viewer
