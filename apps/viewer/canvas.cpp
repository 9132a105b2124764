#include "viewer/canvas.hpp"

#include <QKeyEvent>

#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

/// Where OpenGL is slow, a large moving picture is drawn coarser, though never narrower than this.
constexpr double least_coarse_width = 1100;
constexpr Seconds wanted_frame_cost(0.04);

}  // namespace

Canvas::Canvas(Desk& desk) : desk_(desk) {
  setObjectName("canvas");
  setAccessibleName("The world");
  setMinimumSize(240, 140);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setContextMenuPolicy(Qt::PreventContextMenu);
  const Darkroom* darkroom = &desk.simulation().darkroom();
  connect(darkroom, &Darkroom::developed, this, &Canvas::show_frame);
  connect(darkroom, &Darkroom::cannot_draw, this, [this](const QString& cause) {
    cannot_draw_ = cause;
    setAccessibleDescription(cause);
    desk_.simulation().set_drawing(false);
    update();
  });
  connect(&desk, &Desk::pace_changed, this, &Canvas::look);
}

void Canvas::set_drawing(bool is_drawing) {
  is_drawing_ = is_drawing;
  cannot_draw_.clear();
  desk_.simulation().set_drawing(is_drawing);
  update();
}

void Canvas::showEvent(QShowEvent* /*event*/) { set_drawing(is_drawing_); }
void Canvas::hideEvent(QHideEvent* /*event*/) { desk_.simulation().set_drawing(false); }
void Canvas::resizeEvent(QResizeEvent* /*event*/) { look(); }

bool Canvas::is_up_to_date() const {
  if (!cannot_draw_.isEmpty() || !is_drawing_) return true;
  return frame_.shot && !is_view_moving() && frame_.shot->sight == desk_.sight() &&
         frame_.shot->moment == desk_.status().now;
}

SceneRequest Canvas::full_request() const {
  SceneRequest request = desk_.sight().request;
  aim(request);
  request.width = qRound(width() * devicePixelRatioF());
  request.height = qRound(height() * devicePixelRatioF());
  return request;
}

void Canvas::look() {
  SceneRequest request = full_request();
  const bool may_cut_corners = (desk_.is_running() || is_view_moving()) && !desk_.is_filming();
  const double least = std::min(1.0, least_coarse_width / request.width);
  const double share = may_cut_corners ? std::max(sharpness_, least) : 1;
  request.width = qRound(request.width * share);
  request.height = qRound(request.height * share);
  desk_.look_at(request, may_cut_corners && sharpness_ < 1);
  update();
}

void Canvas::adapt_sharpness(const Frame& frame) {
  // In wide steps, since every change of size shows as a flicker.
  const double drawn = static_cast<double>(frame.image.width()) / full_request().width;
  const double affordable = drawn * std::sqrt(wanted_frame_cost / frame.cost);
  if (affordable < 0.7 * sharpness_) sharpness_ = std::max(0.25, sharpness_ * 0.75);
  if (affordable > 1.5 * sharpness_) sharpness_ = std::min(1.0, sharpness_ / 0.75);
}

bool Canvas::is_following(const Shot& shot) const {
  return shot.sight.follow != Follow::nothing && shot.sight.follow == desk_.sight().follow &&
         shot.followed > 0;
}

void Canvas::stop_following_the_lost(const Shot& shot) {
  if (shot.sight.follow == Follow::nothing || shot.sight.follow != desk_.sight().follow) return;
  if (shot.followed > 0 || desk_.status().goal) return;  // On a journey they may yet be born.
  Q_EMIT desk_.say(shot.sight.follow == Follow::descendants ? "Its line has died out."
                                                            : "It is gone.");
  desk_.follow(Follow::nothing);
}

QPointF Canvas::way_of(const QKeyEvent& event) {
  const int key = event.key();
  return QPoint(int{key == Qt::Key_Left} - int{key == Qt::Key_Right},
                int{key == Qt::Key_Up} - int{key == Qt::Key_Down});
}

void Canvas::show_frame(const Frame& frame) {
  if (frame.image.isNull()) return;
  frame_ = frame;
  const View& view = frame.shot->scene.view;
  // Its height differs a little with the sharpness, which must not shake the picture.
  const double footer = static_cast<double>(view.footer) / view.width;
  if (std::abs(footer - footer_) * width() > 2 || view.width == full_request().width)
    footer_ = footer;
  adapt_sharpness(frame);
  stop_following_the_lost(*frame.shot);
  keep_up_with(*frame.shot);
  look();
}

void Canvas::paint_notice(QPainter& painter) const {
  QString notice;
  if (!is_drawing_) notice = "Drawing is paused, to give the world the whole machine.";
  if (!cannot_draw_.isEmpty()) {
    notice = as_sentence(cannot_draw_) + "\n\nThe world can still be run, charted and saved.";
  }
  if (notice.isEmpty()) return;
  painter.fillRect(rect(), QColor(ink::deep.red(), ink::deep.green(), ink::deep.blue(), 190));
  painter.setPen(ink::text);
  painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, notice);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  if (frame_.shot) {
    paint_frame(painter);
  } else {
    painter.fillRect(rect(), ink::deep);
  }
  paint_notice(painter);
  if (!frame_.shot) return;
  painter.setClipRect(QRectF({}, stage()));
  painter.setRenderHint(QPainter::Antialiasing);
  paint_tool(painter);
}

}  // namespace biotope::viewer
