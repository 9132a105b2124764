// What a flat canvas shows. flat_canvas_input.cpp has how it answers the mouse and keys.
#include "viewer/flat_canvas.hpp"

#include "viewer/ground.hpp"
#include "viewer/theme.hpp"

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

FlatCanvas::FlatCanvas(Desk& desk, const Kit& kit)
    : Canvas(desk), viewpoint_(desk.charter().extent), find_thing_(kit.thing_at) {
  glider_.setInterval(16);
  connect(&glider_, &QTimer::timeout, this, &FlatCanvas::glide);
  connect(&desk, &Desk::choice_changed, this, [this] {
    const Follow follow = desk_.sight().follow;
    if (std::exchange(follow_, follow) == follow) return;
    frames_the_followed_ = follow == Follow::descendants;
    if (follow != Follow::nothing && desk_.sight().chosen.size() == 1)
      glide_to(std::min(viewpoint_.pixel(), pixel_for_following), middle());
  });
}

void FlatCanvas::set_hand(Hand* hand) {
  hand_ = hand;
  grip_ = Grip::none;
  setCursor(hand != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
  update();
}

QPointF FlatCanvas::middle() const { return QRectF({}, viewpoint_.size()).center(); }

void FlatCanvas::aim(SceneRequest& request) const { request.region = viewpoint_.region(); }

bool FlatCanvas::is_view_moving() const { return glider_.isActive() || grip_ == Grip::pan; }

void FlatCanvas::look() {
  viewpoint_.resize(stage());
  Canvas::look();
}

void FlatCanvas::keep_up_with(const Shot& shot) {
  if (!is_following(shot)) return;
  // Not for a difference of rounding, which would ask for frame after frame.
  const Point centre =
      nearest_copy(middle_of(shot.spread), viewpoint_.centre(), desk_.charter().extent);
  if (std::hypot(centre.x - viewpoint_.centre().x, centre.y - viewpoint_.centre().y) >
      1e-3 * viewpoint_.pixel())
    viewpoint_.centre_on(centre);
  const double needed = 1.2 * std::max(shot.spread.width() / viewpoint_.size().width(),
                                       shot.spread.height() / viewpoint_.size().height());
  const double aimed = glider_.isActive() ? glide_goal_ : viewpoint_.pixel();
  if (frames_the_followed_ && viewpoint_.allowed(needed) > aimed) glide_to(1.15 * needed, middle());
}

std::vector<Sighting> FlatCanvas::things_in_view() const {
  std::vector<Sighting> things;
  if (!frame().shot) return things;
  const Scene& scene = frame().shot->scene;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == 0) continue;
      const Point at =
          nearest_copy({disc.centre.x, disc.centre.y}, viewpoint_.centre(), desk_.charter().extent);
      things.push_back({{scene.kinds.at(disc.kind), disc.id}, at, disc.radius});
    }
  }
  return things;
}

std::optional<Thing> FlatCanvas::thing_at(Point at) const {
  std::optional<Thing> found;
  double least_gap = pointing_slack * viewpoint_.pixel();
  for (const Sighting& seen : things_in_view()) {
    // Of those under the point, the last drawn is the one that is seen.
    const double gap = std::max(0.0, std::hypot(seen.at.x - at.x, seen.at.y - at.y) - seen.radius);
    if (gap > least_gap) continue;
    least_gap = gap;
    found = seen.thing;
  }
  return found;
}

void FlatCanvas::paint_frame(QPainter& painter) const {
  const View& view = frame().shot->scene.view;
  const Region drawn = above_the_legend(view);
  const Region region = centred_on(
      nearest_copy(middle_of(drawn), viewpoint_.centre(), desk_.charter().extent), drawn);
  QRectF target(viewpoint_.to_screen({region.left, region.top}),
                viewpoint_.to_screen({region.right, region.bottom}));
  const QRectF stage({}, viewpoint_.size());
  // A frame that is up to date is copied pixel for pixel, so that it is sharp.
  if ((target.topLeft() - stage.topLeft()).manhattanLength() +
          (target.bottomRight() - stage.bottomRight()).manhattanLength() <
      2) {
    painter.drawImage(QRectF(rect()), frame().image);
    return;
  }
  const int rows = view.height - view.footer;
  painter.fillRect(rect(), qt(frame().shot->scene.background));
  painter.drawImage(target, frame().image, QRectF(0, 0, view.width, rows));
  painter.drawImage(QRectF(0, stage.bottom(), width(), height() - stage.bottom()), frame().image,
                    QRectF(0, rows, view.width, view.footer));
}

void FlatCanvas::paint_tool(QPainter& painter) const {
  if (hand_ == nullptr) return;
  hand_->paint(painter, mouse_ ? std::optional(viewpoint_.to_world(*mouse_)) : std::nullopt);
}

}  // namespace biotope::viewer
