// What a solid canvas shows. solid_canvas_input.cpp has how it answers the mouse and keys.
#include "viewer/solid_canvas.hpp"

#include "viewer/sketch.hpp"

namespace biotope::viewer {
namespace {

/// To follow something is to see it at least this close.
constexpr float distance_for_following = 5;
/// In pixels: so that a leaf seen edge on, or a far leg, can still be hit.
constexpr std::array<Spot, 9> pointing_offsets = {
    {{0, 0}, {0, 2}, {0, -2}, {2, 0}, {-2, 0}, {3, 3}, {-3, 3}, {3, -3}, {-3, -3}}};

}  // namespace

SolidCanvas::SolidCanvas(Desk& desk) : Canvas(desk) {
  connect(&desk, &Desk::choice_changed, this, &SolidCanvas::close_in_on_the_followed);
}

const Diorama* SolidCanvas::diorama() const {
  return frame().shot && frame().shot->scene.diorama ? &*frame().shot->scene.diorama : nullptr;
}

Lens SolidCanvas::lens() const {
  return {diorama()->orbit, static_cast<float>(stage().width()),
          static_cast<float>(stage().height())};
}

std::optional<Aim> SolidCanvas::aim_at(QPointF pixel) const {
  if (diorama() == nullptr || !QRectF({}, stage()).contains(pixel)) return std::nullopt;
  const auto ray = [&](Spot aside) {
    return lens().ray_through(
        {static_cast<float>(pixel.x()) + aside.x, static_cast<float>(pixel.y()) + aside.y});
  };
  Aim aim{pixel, ray({}), {}, {}, pick_ground(diorama()->ground, ray({}))};
  for (const Spot aside : pointing_offsets) {
    aim.hit = pick_block(*diorama(), ray(aside));
    if (!aim.hit) continue;
    aim.thing = {frame().shot->scene.kinds.at(aim.hit->block.kind), aim.hit->block.id};
    break;
  }
  if (const auto level = diorama()->water_level; level && (!aim.ground || aim.ground->y < *level)) {
    const std::optional<Place> afloat = pick_level(*level, aim.ray);
    const Ground& ground = diorama()->ground;
    if (afloat && std::max(std::abs(afloat->x), std::abs(afloat->z)) < ground.size / 2 &&
        ground_height(ground, afloat->x, afloat->z) < *level)
      aim.ground = afloat;
  }
  return aim;
}

QPointF SolidCanvas::within_reach(QPointF pixel) const {
  if (grip_ != Grip::hand) return pixel;
  return {std::clamp(pixel.x(), 0.0, stage().width()),
          std::clamp(pixel.y(), 0.0, stage().height())};
}

void SolidCanvas::aim(SceneRequest& request) const {
  request.orbit = rig_ ? std::optional(rig_->orbit()) : std::nullopt;
}

bool SolidCanvas::is_view_moving() const { return grip_ == Grip::turn || grip_ == Grip::pan; }

void SolidCanvas::fit() {
  desk_.follow(Follow::nothing);
  rig_.reset();
  desk_.cut_to_the_worlds_view();
}

bool SolidCanvas::take_the_camera() {
  if (diorama() == nullptr) return false;
  if (!rig_) rig_.emplace(diorama()->orbit, desk_.charter().extent);
  return true;
}

void SolidCanvas::close_in_on_the_followed() {
  const Follow follow = desk_.sight().follow;
  if (std::exchange(follow_, follow) == follow || follow == Follow::nothing || !take_the_camera())
    return;
  frames_the_followed_ = follow == Follow::descendants;
  const Orbit orbit = rig_->orbit();
  rig_->zoom_by(std::max(1.0F, orbit.distance / distance_for_following), orbit.focus);
  look();
}

void SolidCanvas::keep_up_with(const Shot& shot) {
  if (!shot.scene.diorama) return;
  const Diorama& seen = *shot.scene.diorama;
  if (!rig_ || !is_following(shot)) return;
  rig_->centre_on(seen.orbit.focus);
  const double needed =
      std::hypot(shot.spread.width(), shot.spread.height()) / 2 / std::sin(Orbit::half_angle);
  if (frames_the_followed_ && needed > rig_->orbit().distance)
    rig_->zoom_by(rig_->orbit().distance / (1.15 * needed), rig_->orbit().focus);
  rig_->stay_above(seen.ground);
}

void SolidCanvas::paint_frame(QPainter& painter) const {
  painter.drawImage(QRectF(rect()), frame().image);
}

void SolidCanvas::paint_tool(QPainter& painter) const {
  if (hand_ == nullptr || !mouse_ || is_view_moving()) return;
  if (const std::optional<Aim> aim = aim_at(within_reach(*mouse_))) {
    Sketch sketch(painter, lens(), *diorama());
    hand_->paint(sketch, *aim);
  }
}

}  // namespace biotope::viewer
