// What the 2D canvas shows. canvas_2d_input.cpp has how it answers the mouse and keys.
#include "viewer/canvas/canvas_2d.hpp"

#include "core/scene/wrapping_geometry.hpp"
#include "lab/watching/picking.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// To follow something is to see it at least this close.
constexpr double pixel_for_following = 1.0 / 16;
/// In pixels, beyond a thing's edge.
constexpr double pointing_slack = 7;

Region above_the_legend(const View& view) {
  Region region = view.region;
  region.bottom += view.footer / view.pixels_per_unit();
  return region;
}

}  // namespace

Canvas2d::Canvas2d(WorldController& controller)
    : Canvas(controller), viewport_(controller.extent()) {
  zoom_timer_.setInterval(16);
  connect(&zoom_timer_, &QTimer::timeout, this, &Canvas2d::animate_zoom);
  connect(&controller, &WorldController::choice_changed, this, [this] {
    const Follow follow = controller_.view_state().follow;
    if (std::exchange(follow_, follow) == follow) return;
    frames_the_followed_ = follow == Follow::descendants;
    if (follow != Follow::nothing && controller_.chosen().size() == 1)
      start_zoom(std::min(viewport_.pixel(), pixel_for_following), middle());
  });
}

void Canvas2d::set_handler(MouseHandler2d* handler) {
  handler_ = handler;
  drag_mode_ = DragMode::none;
  setCursor(handler != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
  update();
}

QPointF Canvas2d::middle() const { return QRectF({}, viewport_.size()).center(); }

void Canvas2d::set_framing(SceneRequest& request) const { request.region = viewport_.region(); }

bool Canvas2d::is_view_moving() const {
  return zoom_timer_.isActive() || drag_mode_ == DragMode::pan;
}

void Canvas2d::request_frame() {
  viewport_.resize(picture_size());
  Canvas::request_frame();
}

void Canvas2d::follow_subject(const FramedScene& framed) {
  if (!is_following(framed)) return;
  // Not for a difference of rounding, which would ask for frame after frame.
  const Point centre =
      nearest_copy(middle_of(framed.spread), viewport_.centre(), controller_.extent());
  if (std::hypot(centre.x - viewport_.centre().x, centre.y - viewport_.centre().y) >
      1e-3 * viewport_.pixel())
    viewport_.centre_on(centre);
  const double needed = 1.2 * std::max(framed.spread.width() / viewport_.size().width(),
                                       framed.spread.height() / viewport_.size().height());
  const double aimed = zoom_timer_.isActive() ? zoom_goal_ : viewport_.pixel();
  if (frames_the_followed_ && viewport_.allowed(needed) > aimed)
    start_zoom(1.15 * needed, middle());
}

std::vector<ObjectLocation> Canvas2d::objects_in_view() const {
  if (!frame().framed) return {};
  return discs_in(frame().framed->scene, viewport_.centre(), controller_.extent());
}

std::optional<ObjectId> Canvas2d::object_at(Point at) const {
  if (!frame().framed) return {};
  return disc_at(frame().framed->scene, at, pointing_slack * viewport_.pixel(),
                 controller_.extent());
}

void Canvas2d::paint_frame(QPainter& painter) const {
  const View& view = frame().framed->scene.view;
  const Region drawn = above_the_legend(view);
  const Region region =
      centred_on(nearest_copy(middle_of(drawn), viewport_.centre(), controller_.extent()), drawn);
  QRectF target(viewport_.to_screen({region.left, region.top}),
                viewport_.to_screen({region.right, region.bottom}));
  const QRectF picture({}, viewport_.size());
  // A frame that is up to date is copied pixel for pixel, so that it is sharp.
  if ((target.topLeft() - picture.topLeft()).manhattanLength() +
          (target.bottomRight() - picture.bottomRight()).manhattanLength() <
      2) {
    painter.drawImage(QRectF(rect()), frame().image);
    return;
  }
  const int rows = view.height - view.footer;
  painter.fillRect(rect(), qt(frame().framed->scene.background));
  painter.drawImage(target, frame().image, QRectF(0, 0, view.width, rows));
  painter.drawImage(QRectF(0, picture.bottom(), width(), height() - picture.bottom()),
                    frame().image, QRectF(0, rows, view.width, view.footer));
}

void Canvas2d::paint_tool(QPainter& painter) const {
  if (handler_ == nullptr) return;
  handler_->paint(painter, mouse_ ? std::optional(viewport_.to_world(*mouse_)) : std::nullopt);
}

}  // namespace biotope::viewer
