#include "viewer/selector.hpp"

#include <set>

#include "viewer/ground.hpp"
#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr double pixels_of_a_click = 4;
constexpr double pixels_beside_a_duplicate = 30;
constexpr std::size_t most_outlines = 1500;

Region between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

Region moved(const Region& region, Point by) {
  return {region.left + by.x, region.bottom + by.y, region.right + by.x, region.top + by.y};
}

bool holds(const Region& region, Point at) {
  return at.x >= region.left && at.x <= region.right && at.y >= region.bottom && at.y <= region.top;
}

}  // namespace

Selector::Selector(Desk& desk, FlatCanvas& canvas) : desk_(desk), canvas_(canvas) {
  connect(&desk, &Desk::choice_changed, this, [this] {
    if (motion_ == Motion::none) frame_.reset();
    canvas_.update();
  });
}

void Selector::set_takes_terrain(bool takes_terrain) { takes_terrain_ = takes_terrain; }

bool Selector::has_any() const {
  return !desk_.sight().chosen.empty() || (takes_terrain_ && frame_);
}

bool Selector::is_in_frame(Point at) const {
  return frame_ && holds(*frame_, nearest_copy(at, middle_of(*frame_), desk_.charter().extent));
}

Edit Selector::edit_of(std::string_view list) const {
  Edit edit{std::string(list), {}, {}};
  edit.values.set("things", things_text(desk_.sight().chosen));
  if (takes_terrain_ && frame_ && list != switch_edit) {
    edit.values.set("from", Point{frame_->left, frame_->bottom});
    edit.values.set("to", Point{frame_->right, frame_->top});
  }
  return edit;
}

void Selector::carry(std::string_view list, Point by) {
  if (!has_any()) return;
  Edit edit = edit_of(list);
  edit.values.set("by", by);
  desk_.edit({edit}, list == move_edit ? "Move" : "Copy");
  if (frame_ && list == move_edit) frame_ = moved(*frame_, by);
}

void Selector::duplicate() {
  const double aside = pixels_beside_a_duplicate * canvas_.viewpoint().pixel();
  carry(copy_edit, {frame_ ? frame_->width() : aside, 0});
}

void Selector::remove() {
  if (has_any()) desk_.edit({edit_of(remove_edit)}, "Remove");
  let_go();
}

void Selector::switch_to(bool is_on) {
  if (desk_.sight().chosen.empty()) return;
  Edit edit = edit_of(switch_edit);
  edit.values.set("on", is_on);
  desk_.edit({edit}, is_on ? "Switch on" : "Switch off");
}

void Selector::let_go() {
  frame_.reset();
  desk_.choose({});
  canvas_.update();
}

void Selector::press(Point at, Qt::KeyboardModifiers keys) {
  from_ = to_ = at;
  if (keys.testFlag(Qt::ShiftModifier)) {
    motion_ = Motion::adding;
    return;
  }
  if (!is_in_frame(at) || !has_any()) {
    // Only what is chosen can be dragged, or a crowded sea would leave no place to begin a frame.
    const std::optional<Thing> thing = canvas_.thing_at(at);
    if (!thing || std::ranges::count(desk_.sight().chosen, *thing) == 0) {
      motion_ = Motion::framing;
      return;
    }
  }
  motion_ = keys.testFlag(Qt::ControlModifier) ? Motion::copying : Motion::moving;
  const std::set<Thing> chosen(desk_.sight().chosen.begin(), desk_.sight().chosen.end());
  in_hand_ = canvas_.things_in_view();
  std::erase_if(in_hand_, [&](const Sighting& seen) { return !chosen.contains(seen.thing); });
  in_hand_.resize(std::min(in_hand_.size(), most_outlines));
}

void Selector::drag(Point at) { to_ = at; }

void Selector::choose_framed(bool adds) {
  const bool is_click =
      std::hypot(carried().x, carried().y) < pixels_of_a_click * canvas_.viewpoint().pixel();
  std::set<Thing> things;
  if (adds) things.insert(desk_.sight().chosen.begin(), desk_.sight().chosen.end());
  frame_ = is_click ? std::nullopt : std::optional(between(from_, to_));
  if (frame_) {
    for (const Sighting& seen : canvas_.things_in_view()) {
      if (holds(*frame_, seen.at)) things.insert(seen.thing);
    }
  } else if (const std::optional<Thing> thing = canvas_.thing_at(to_)) {
    if (things.erase(*thing) == 0) things.insert(*thing);
  }
  desk_.choose({things.begin(), things.end()});
}

void Selector::release(Point at) {
  to_ = at;
  if (motion_ == Motion::framing || motion_ == Motion::adding) {
    choose_framed(motion_ == Motion::adding);
  } else if (std::hypot(carried().x, carried().y) >=
             pixels_of_a_click * canvas_.viewpoint().pixel()) {
    carry(motion_ == Motion::moving ? move_edit : copy_edit, carried());
  }
  motion_ = Motion::none;
  in_hand_.clear();
}

void Selector::paint(QPainter& painter, std::optional<Point> /*mouse*/) const {
  const Viewpoint& viewpoint = canvas_.viewpoint();
  const auto outline = [&](const Region& region) {
    const Region near = centred_on(
        nearest_copy(middle_of(region), viewpoint.centre(), desk_.charter().extent), region);
    painter.drawRect(QRectF(viewpoint.to_screen({near.left, near.top}),
                            viewpoint.to_screen({near.right, near.bottom})));
  };
  const bool is_framing = motion_ == Motion::framing || motion_ == Motion::adding;
  const Point by = motion_ == Motion::none || is_framing ? Point{} : carried();
  painter.setPen(QPen(ink::text, 1, Qt::DashLine));
  if (is_framing) {
    outline(between(from_, to_));
  } else if (frame_) {
    outline(moved(*frame_, by));
  }
  painter.setPen(QPen(ink::accent, 1));
  for (const Sighting& seen : in_hand_) {
    const double radius = std::max(1.5, seen.radius / viewpoint.pixel());
    painter.drawEllipse(viewpoint.to_screen({seen.at.x + by.x, seen.at.y + by.y}), radius, radius);
  }
}

}  // namespace biotope::viewer
