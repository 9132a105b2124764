#include "viewer/tools/selection_tool.hpp"

#include <set>

#include "core/scene/wrapping_geometry.hpp"
#include "viewer/widgets/theme.hpp"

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

SelectionTool::SelectionTool(WorldController& controller, Canvas2d& canvas)
    : controller_(controller), canvas_(canvas) {
  connect(&controller, &WorldController::choice_changed, this, [this] {
    if (motion_ == Motion::none) rectangle_.reset();
    canvas_.update();
  });
}

void SelectionTool::set_takes_terrain(bool takes_terrain) { takes_terrain_ = takes_terrain; }

bool SelectionTool::has_any() const {
  return !controller_.chosen().empty() || (takes_terrain_ && rectangle_);
}

bool SelectionTool::is_in_rectangle(Point at) const {
  return rectangle_ &&
         holds(*rectangle_, nearest_copy(at, middle_of(*rectangle_), controller_.extent()));
}

Edit SelectionTool::edit_of(std::string_view list) const {
  Edit edit{std::string(list), Settings().set("things", objects_text(controller_.chosen())), {}};
  if (takes_terrain_ && rectangle_ && list != switch_edit) {
    edit.values.set("from", Point{rectangle_->left, rectangle_->bottom});
    edit.values.set("to", Point{rectangle_->right, rectangle_->top});
  }
  return edit;
}

void SelectionTool::move_or_copy(std::string_view list, Point by) {
  if (!has_any()) return;
  Edit edit = edit_of(list);
  edit.values.set("by", by);
  controller_.edit({edit}, list == move_edit ? "Move" : "Copy");
  if (rectangle_ && list == move_edit) rectangle_ = moved(*rectangle_, by);
}

void SelectionTool::duplicate() {
  const double aside = pixels_beside_a_duplicate * canvas_.viewport().pixel();
  move_or_copy(copy_edit, {rectangle_ ? rectangle_->width() : aside, 0});
}

void SelectionTool::remove() {
  if (has_any()) controller_.edit({edit_of(remove_edit)}, "Remove");
  select_nothing();
}

void SelectionTool::switch_to(bool is_on) {
  if (controller_.chosen().empty()) return;
  Edit edit = edit_of(switch_edit);
  edit.values.set("on", is_on);
  controller_.edit({edit}, is_on ? "Switch on" : "Switch off");
}

void SelectionTool::select_nothing() {
  rectangle_.reset();
  controller_.choose({});
  canvas_.update();
}

void SelectionTool::press(Point at, Qt::KeyboardModifiers keys) {
  from_ = to_ = at;
  if (keys.testFlag(Qt::ShiftModifier)) {
    motion_ = Motion::adding;
    return;
  }
  if (!is_in_rectangle(at) || !has_any()) {
    // Only what is chosen can be dragged, or a crowded sea would leave no place to begin a box.
    const std::optional<ObjectId> object = canvas_.object_at(at);
    if (!object || std::ranges::count(controller_.chosen(), *object) == 0) {
      motion_ = Motion::selecting;
      return;
    }
  }
  motion_ = keys.testFlag(Qt::ControlModifier) ? Motion::copying : Motion::moving;
  const std::set<ObjectId> chosen(controller_.chosen().begin(), controller_.chosen().end());
  dragged_ = canvas_.objects_in_view();
  std::erase_if(dragged_,
                [&](const ObjectLocation& seen) { return !chosen.contains(seen.object); });
  dragged_.resize(std::min(dragged_.size(), most_outlines));
}

void SelectionTool::drag(Point at) { to_ = at; }

void SelectionTool::choose_in_rectangle(bool adds) {
  const bool is_click =
      std::hypot(drag_offset().x, drag_offset().y) < pixels_of_a_click * canvas_.viewport().pixel();
  std::set<ObjectId> objects;
  if (adds) objects.insert(controller_.chosen().begin(), controller_.chosen().end());
  rectangle_ = is_click ? std::nullopt : std::optional(between(from_, to_));
  if (rectangle_) {
    for (const ObjectLocation& seen : canvas_.objects_in_view()) {
      if (holds(*rectangle_, seen.at)) objects.insert(seen.object);
    }
  } else if (const std::optional<ObjectId> object = canvas_.object_at(to_)) {
    if (objects.erase(*object) == 0) objects.insert(*object);
  }
  controller_.choose({objects.begin(), objects.end()});
}

void SelectionTool::release(Point at) {
  to_ = at;
  if (motion_ == Motion::selecting || motion_ == Motion::adding) {
    choose_in_rectangle(motion_ == Motion::adding);
  } else if (std::hypot(drag_offset().x, drag_offset().y) >=
             pixels_of_a_click * canvas_.viewport().pixel()) {
    move_or_copy(motion_ == Motion::moving ? move_edit : copy_edit, drag_offset());
  }
  motion_ = Motion::none;
  dragged_.clear();
}

void SelectionTool::paint(QPainter& painter, std::optional<Point> /*mouse*/) const {
  const Viewport& viewport = canvas_.viewport();
  const auto outline = [&](const Region& region) {
    const Region near = centred_on(
        nearest_copy(middle_of(region), viewport.centre(), controller_.extent()), region);
    painter.drawRect(QRectF(viewport.to_screen({near.left, near.top}),
                            viewport.to_screen({near.right, near.bottom})));
  };
  const bool is_selecting = motion_ == Motion::selecting || motion_ == Motion::adding;
  const Point by = motion_ == Motion::none || is_selecting ? Point{} : drag_offset();
  painter.setPen(QPen(theme::text, 1, Qt::DashLine));
  if (is_selecting) {
    outline(between(from_, to_));
  } else if (rectangle_) {
    outline(moved(*rectangle_, by));
  }
  painter.setPen(QPen(theme::accent, 1));
  for (const ObjectLocation& seen : dragged_) {
    const double radius = std::max(1.5, seen.radius / viewport.pixel());
    painter.drawEllipse(viewport.to_screen({seen.at.x + by.x, seen.at.y + by.y}), radius, radius);
  }
}

}  // namespace biotope::viewer
