#include "viewer/tools/guide_painter_3d.hpp"

#include "render/3d/ray_picking.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

QColor faded(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

}  // namespace

Point3f GuidePainter::on_the_ground(float x, float z) const {
  return {x, ground_height(scene_3d_.ground, x, z), z};
}

Point3f GuidePainter::on_the_surface(float x, float z) const {
  const float height = on_the_ground(x, z).y;
  return {x, std::max(height, scene_3d_.water_level.value_or(height)), z};
}

QPolygonF GuidePainter::project(std::span<const Point3f> places) const {
  QPolygonF pixels;
  for (const Point3f place : places) {
    const std::optional<Point2f> pixel = camera_.project(place);
    if (!pixel) return {};
    pixels << QPointF(pixel->x, pixel->y);
  }
  return pixels;
}

void GuidePainter::stroke(const QPolygonF& way, const QColor& colour) {
  // Over a dark outline, since the sky and the ground are both bright.
  for (const auto& [shade, width] : {std::pair{faded(theme::base, 110), 3.5}, {colour, 1.5}}) {
    painter_.setPen(QPen(shade, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(way);
  }
}

void GuidePainter::line(Point3f from, Point3f to, const QColor& colour) {
  stroke(project(std::array{from, to}), colour);
}

void GuidePainter::arrow(Point3f from, Point3f to, const QColor& colour) {
  QPolygonF way = project(std::array{from, to});
  if (way.isEmpty()) return;
  const QLineF back(way.back(), way.front());
  const auto barb = [&](double turn) {
    return back.p1() + QLineF::fromPolar(std::min(12.0, back.length()), back.angle() + turn).p2();
  };
  stroke(way << barb(25) << back.p1() << barb(-25), colour);
}

void GuidePainter::polygon(std::span<const Point3f> corners, const QColor& colour) {
  QPolygonF way = project(corners);
  if (way.isEmpty()) return;
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(faded(colour, 60));
  painter_.drawPolygon(way);
  stroke(way << QPointF(way.front()), colour);
}

void GuidePainter::outline(const Block& shown, const QColor& colour) {
  for (const Block& block : scene_3d_.blocks) {
    if (block.kind != shown.kind || block.id != shown.id) continue;
    const Cuboid box(block);
    for (const BlockFace face : all_faces) {
      const std::array<Point3f, 4> corners = box.corners(face);
      if (dot(camera_.eye() - corners.front(), box.normal(face)) > 0) polygon(corners, colour);
    }
  }
}

void GuidePainter::caption(QPointF pixel, const QString& text) {
  const QRectF background(pixel + QPointF(14, 14),
                          painter_.fontMetrics().size(0, text) + QSize(12, 6));
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(faded(theme::base, 190));
  painter_.drawRoundedRect(background, 5, 5);
  painter_.setPen(theme::text);
  painter_.drawText(background, Qt::AlignCenter, text);
}

}  // namespace biotope::viewer
