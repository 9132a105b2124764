#include "viewer/canvas/canvas.hpp"

#include <QKeyEvent>
#include <QWheelEvent>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// Where OpenGL is slow, a large moving picture is drawn coarser, though never narrower than this.
constexpr double least_coarse_width = 1100;
constexpr double pixels_for_an_arrow = 60;
constexpr double zoom_for_a_notch = 1.3;
constexpr Seconds wanted_frame_cost(0.04);

}  // namespace

Canvas::Canvas(WorldController& controller) : controller_(controller) {
  setObjectName("canvas");
  setAccessibleName("The world");
  setMinimumSize(240, 140);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setContextMenuPolicy(Qt::PreventContextMenu);
  const RenderThread* render_thread = &controller.simulation().render_thread();
  connect(render_thread, &RenderThread::rendered, this, &Canvas::show_frame);
  connect(render_thread, &RenderThread::cannot_draw, this, [this](const QString& cause) {
    cannot_draw_ = cause;
    setAccessibleDescription(cause);
    controller_.simulation().set_drawing(false);
    update();
  });
  connect(&controller, &WorldController::pace_changed, this, &Canvas::request_frame);
}

void Canvas::set_drawing(bool is_drawing) {
  is_drawing_ = is_drawing;
  cannot_draw_.clear();
  controller_.simulation().set_drawing(is_drawing);
  update();
}

void Canvas::showEvent(QShowEvent* /*event*/) { set_drawing(is_drawing_); }
void Canvas::hideEvent(QHideEvent* /*event*/) { controller_.simulation().set_drawing(false); }
void Canvas::resizeEvent(QResizeEvent* /*event*/) { request_frame(); }

bool Canvas::is_up_to_date() const {
  if (!cannot_draw_.isEmpty() || !is_drawing_) return true;
  return frame_.framed && !is_view_moving() &&
         frame_.framed->view_state == controller_.view_state() &&
         frame_.framed->point == controller_.status().now;
}

SceneRequest Canvas::full_request() const {
  SceneRequest request = controller_.view_state().request;
  set_framing(request);
  request.width = qRound(width() * devicePixelRatioF());
  request.height = qRound(height() * devicePixelRatioF());
  return request;
}

void Canvas::request_frame() {
  SceneRequest request = full_request();
  const bool may_lower_quality =
      (controller_.is_running() || is_view_moving()) && !controller_.is_filming();
  const double least = std::min(1.0, least_coarse_width / request.width);
  const double share = may_lower_quality ? std::max(sharpness_, least) : 1;
  request.width = qRound(request.width * share);
  request.height = qRound(request.height * share);
  controller_.set_framing(request, may_lower_quality && sharpness_ < 1);
  update();
}

void Canvas::adapt_sharpness(const RenderedFrame& frame) {
  // In wide steps, since every change of size shows as a flicker.
  const double drawn = static_cast<double>(frame.image.width()) / full_request().width;
  const double affordable = drawn * std::sqrt(wanted_frame_cost / frame.cost);
  if (affordable < 0.7 * sharpness_) sharpness_ = std::max(0.25, sharpness_ * 0.75);
  if (affordable > 1.5 * sharpness_) sharpness_ = std::min(1.0, sharpness_ / 0.75);
}

bool Canvas::is_following(const FramedScene& framed) const {
  return framed.view_state.follow != Follow::nothing &&
         framed.view_state.follow == controller_.view_state().follow && framed.followed > 0;
}

void Canvas::stop_following_if_gone(const FramedScene& framed) {
  if (framed.view_state.follow == Follow::nothing ||
      framed.view_state.follow != controller_.view_state().follow ||
      framed.view_state.chosen != controller_.chosen())
    return;
  if (framed.followed > 0 || framed.is_travelling)
    return;  // While a replay runs, they may yet be born.
  const QString ending = framed.death.empty() ? "It is gone." : qt(framed.death);
  Q_EMIT controller_.inform(
      framed.view_state.follow == Follow::descendants ? "Its line has died out." : ending);
  controller_.follow(Follow::nothing);
}

void Canvas::choose_by_click(const std::optional<ObjectId>& clicked) {
  controller_.choose_by_click(clicked,
                              frame_.framed ? frame_.framed->marked : std::vector<ObjectId>());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF way(int{key == Qt::Key_Left} - int{key == Qt::Key_Right},
                    int{key == Qt::Key_Up} - int{key == Qt::Key_Down});
  if (way.isNull()) return QWidget::keyPressEvent(event);
  move_by_arrow(pixels_for_an_arrow * way, event->modifiers());
}

void Canvas::wheelEvent(QWheelEvent* event) {
  mouse_ = event->position();
  zoom_by(std::pow(zoom_for_a_notch, event->angleDelta().y() / 120.0));
}

void Canvas::leaveEvent(QEvent* /*event*/) {
  mouse_.reset();
  update();
}

void Canvas::show_frame(const RenderedFrame& frame) {
  if (frame.image.isNull()) return;
  frame_ = frame;
  const View& view = frame.framed->scene.view;
  // Its height differs a little with the sharpness, which must not shake the picture.
  const double footer = static_cast<double>(view.footer) / view.width;
  if (std::abs(footer - footer_) * width() > 2 || view.width == full_request().width)
    footer_ = footer;
  adapt_sharpness(frame);
  stop_following_if_gone(*frame.framed);
  follow_subject(*frame.framed);
  request_frame();
}

void Canvas::paint_notice(QPainter& painter) const {
  QString notice;
  if (!is_drawing_) notice = "Drawing is paused, to give the world the whole machine.";
  if (!cannot_draw_.isEmpty()) {
    notice = as_sentence(cannot_draw_) + "\n\nThe world can still be run, charted and saved.";
  }
  if (notice.isEmpty()) return;
  painter.fillRect(rect(), QColor(theme::base.red(), theme::base.green(), theme::base.blue(), 190));
  painter.setPen(theme::text);
  painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, notice);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  if (frame_.framed) {
    paint_frame(painter);
  } else {
    painter.fillRect(rect(), theme::base);
  }
  paint_notice(painter);
  if (!frame_.framed) return;
  painter.setClipRect(QRectF({}, picture_size()));
  painter.setRenderHint(QPainter::Antialiasing);
  paint_tool(painter);
}

}  // namespace biotope::viewer
