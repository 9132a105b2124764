// What the canvas shows. canvas_input.cpp has how it answers the mouse and keys.
#include "viewer/canvas.hpp"

#include "viewer/ground.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

/// Where OpenGL is slow, a large moving picture is drawn coarser, though never narrower than this.
constexpr double least_coarse_width = 1100;
constexpr Seconds wanted_frame_cost(0.04);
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

Canvas::Canvas(Desk& desk) : desk_(desk), viewpoint_(desk.charter().extent) {
  setObjectName("canvas");
  setAccessibleName("The world");
  setMinimumSize(240, 140);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setContextMenuPolicy(Qt::PreventContextMenu);
  glider_.setInterval(16);
  connect(&glider_, &QTimer::timeout, this, &Canvas::glide);
  const Darkroom* darkroom = &desk.simulation().darkroom();
  connect(darkroom, &Darkroom::developed, this, &Canvas::show_frame);
  connect(darkroom, &Darkroom::cannot_draw, this, [this](const QString& cause) {
    cannot_draw_ = cause;
    setAccessibleDescription(cause);
    desk_.simulation().set_drawing(false);
    update();
  });
  connect(&desk, &Desk::pace_changed, this, &Canvas::look);
  connect(&desk, &Desk::choice_changed, this, [this] {
    const Follow follow = desk_.sight().follow;
    if (std::exchange(follow_, follow) == follow) return;
    frames_the_followed_ = follow == Follow::descendants;
    if (follow != Follow::nothing && desk_.sight().chosen.size() == 1)
      glide_to(std::min(viewpoint_.pixel(), pixel_for_following), middle());
  });
}

void Canvas::set_hand(Hand* hand) {
  hand_ = hand;
  grip_ = Grip::none;
  setCursor(hand != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
  update();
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
  return frame_.shot && !glider_.isActive() && frame_.shot->sight == desk_.sight() &&
         frame_.shot->moment == desk_.status().now;
}

QPointF Canvas::middle() const { return QRectF({}, viewpoint_.size()).center(); }

SceneRequest Canvas::full_request() const {
  SceneRequest request = desk_.sight().request;
  request.region = viewpoint_.region();
  request.width = qRound(width() * devicePixelRatioF());
  request.height = qRound(height() * devicePixelRatioF());
  return request;
}

void Canvas::look() {
  viewpoint_.resize(QSizeF(width(), height() - footer_ * width()));
  const SceneRequest full = full_request();
  const bool is_moving = desk_.is_running() || glider_.isActive() || grip_ == Grip::pan;
  const double least = std::min(1.0, least_coarse_width / full.width);
  const double share = is_moving && !desk_.is_filming() ? std::max(sharpness_, least) : 1;
  desk_.look_at(viewpoint_.region(), qRound(full.width * share), qRound(full.height * share));
  update();
}

void Canvas::adapt_sharpness(const Frame& frame) {
  // In wide steps, since every change of size shows as a flicker.
  const double drawn = static_cast<double>(frame.image.width()) / full_request().width;
  const double affordable = drawn * std::sqrt(wanted_frame_cost / frame.cost);
  if (affordable < 0.7 * sharpness_) sharpness_ = std::max(0.25, sharpness_ * 0.75);
  if (affordable > 1.5 * sharpness_) sharpness_ = std::min(1.0, sharpness_ / 0.75);
}

void Canvas::keep_up_with_the_followed(const Shot& shot) {
  if (shot.sight.follow == Follow::nothing || shot.sight.follow != desk_.sight().follow) return;
  if (shot.followed == 0) {
    if (desk_.status().goal) return;  // They may yet be born.
    Q_EMIT desk_.say(shot.sight.follow == Follow::descendants ? "Its line has died out."
                                                              : "It is gone.");
    desk_.follow(Follow::nothing);
    return;
  }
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

void Canvas::show_frame(const Frame& frame) {
  if (frame.image.isNull()) return;
  frame_ = frame;
  const View& view = frame.shot->scene.view;
  // Its height differs a little with the sharpness, which must not shake the picture.
  const double footer = static_cast<double>(view.footer) / view.width;
  if (std::abs(footer - footer_) * width() > 2 || view.width == full_request().width)
    footer_ = footer;
  adapt_sharpness(frame);
  keep_up_with_the_followed(*frame.shot);
  look();
}

std::vector<Sighting> Canvas::things_in_view() const {
  std::vector<Sighting> things;
  if (!frame_.shot) return things;
  const Scene& scene = frame_.shot->scene;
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

std::optional<Thing> Canvas::thing_at(Point at) const {
  std::optional<Thing> found;
  double least_gap = pointing_slack * viewpoint_.pixel();
  for (const Sighting& seen : things_in_view()) {
    const double gap = std::hypot(seen.at.x - at.x, seen.at.y - at.y) - seen.radius;
    if (gap > least_gap) continue;
    least_gap = gap;
    found = seen.thing;
  }
  return found;
}

void Canvas::paint_frame(QPainter& painter) const {
  const View& view = frame_.shot->scene.view;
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
    painter.drawImage(QRectF(rect()), frame_.image);
    return;
  }
  const int rows = view.height - view.footer;
  painter.fillRect(rect(), qt(frame_.shot->scene.background));
  painter.drawImage(target, frame_.image, QRectF(0, 0, view.width, rows));
  painter.drawImage(QRectF(0, stage.bottom(), width(), height() - stage.bottom()), frame_.image,
                    QRectF(0, rows, view.width, view.footer));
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
  if (hand_ == nullptr) return;
  painter.setClipRect(QRectF({}, viewpoint_.size()));
  painter.setRenderHint(QPainter::Antialiasing);
  hand_->paint(painter, mouse_ ? std::optional(viewpoint_.to_world(*mouse_)) : std::nullopt);
}

}  // namespace biotope::viewer
