// What the 3D canvas shows. canvas_3d_input.cpp has how it answers the mouse and keys.
#include "viewer/canvas/canvas_3d.hpp"

#include "viewer/tools/guide_painter_3d.hpp"

namespace biotope::viewer {

Canvas3d::Canvas3d(WorldController& controller) : Canvas(controller) {
  connect(&controller, &WorldController::choice_changed, this, &Canvas3d::zoom_in_on_the_followed);
}

const Scene3d* Canvas3d::scene_3d() const {
  return frame().framed && frame().framed->scene.scene_3d ? &*frame().framed->scene.scene_3d
                                                          : nullptr;
}

PerspectiveCamera Canvas3d::camera() const {
  return {scene_3d()->orbit, static_cast<float>(picture_size().width()),
          static_cast<float>(picture_size().height())};
}

std::optional<PointerTarget> Canvas3d::pointer_at(QPointF pixel) const {
  if (scene_3d() == nullptr || !QRectF({}, picture_size()).contains(pixel)) return std::nullopt;
  const Point2f place{static_cast<float>(pixel.x()), static_cast<float>(pixel.y())};
  const Ray ray = camera().ray_through(place);
  PointerTarget pointer{pixel, ray, {}, {}, pick_ground(scene_3d()->ground, ray)};
  pointer.hit = pick_block(*scene_3d(), camera(), place);
  if (pointer.hit)
    pointer.object = {frame().framed->scene.kinds.at(pointer.hit->block.kind),
                      pointer.hit->block.id};
  if (const auto level = scene_3d()->water_level;
      level && (!pointer.ground || pointer.ground->y < *level)) {
    const std::optional<Point3f> afloat = pick_level(*level, pointer.ray);
    const Terrain3d& ground = scene_3d()->ground;
    if (afloat && std::max(std::abs(afloat->x), std::abs(afloat->z)) < ground.size / 2 &&
        ground_height(ground, afloat->x, afloat->z) < *level)
      pointer.ground = afloat;
  }
  return pointer;
}

QPointF Canvas3d::clamped_to_picture(QPointF pixel) const {
  if (drag_mode_ != DragMode::tool) return pixel;
  return {std::clamp(pixel.x(), 0.0, picture_size().width()),
          std::clamp(pixel.y(), 0.0, picture_size().height())};
}

void Canvas3d::set_framing(SceneRequest& request) const {
  request.orbit = controls_ ? std::optional(controls_->orbit()) : std::nullopt;
}

bool Canvas3d::is_view_moving() const {
  return drag_mode_ == DragMode::turn || drag_mode_ == DragMode::pan;
}

void Canvas3d::fit() {
  controller_.follow(Follow::nothing);
  controls_.reset();
  controller_.reset_orbit();
}

bool Canvas3d::make_orbit_controls() {
  if (scene_3d() == nullptr) return false;
  if (!controls_) controls_.emplace(scene_3d()->orbit, controller_.extent());
  return true;
}

void Canvas3d::zoom_in_on_the_followed() {
  const Follow follow = controller_.view_state().follow;
  if (std::exchange(follow_, follow) == follow || follow == Follow::nothing ||
      !make_orbit_controls())
    return;
  frames_the_followed_ = follow == Follow::descendants;
  controls_->come_close();
}

void Canvas3d::follow_subject(const FramedScene& framed) {
  if (!framed.scene.scene_3d) return;
  const Scene3d& seen = *framed.scene.scene_3d;
  if (!controls_ || !is_following(framed)) return;
  controls_->centre_on(seen.orbit.focus);
  const double needed =
      std::hypot(framed.spread.width(), framed.spread.height()) / 2 / std::sin(Orbit::half_angle);
  if (frames_the_followed_ && needed > controls_->orbit().distance)
    controls_->zoom_by(controls_->orbit().distance / (1.15 * needed), controls_->orbit().focus);
  controls_->stay_above(seen.ground);
}

void Canvas3d::paint_frame(QPainter& painter) const {
  painter.drawImage(QRectF(rect()), frame().image);
}

void Canvas3d::paint_tool(QPainter& painter) const {
  if (handler_ == nullptr || !mouse_ || is_view_moving()) return;
  if (const std::optional<PointerTarget> pointer = pointer_at(clamped_to_picture(*mouse_))) {
    GuidePainter guides(painter, camera(), *scene_3d());
    handler_->paint(guides, *pointer);
  }
}

}  // namespace biotope::viewer
