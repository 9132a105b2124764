#include "viewer/worlds/floor/site_canvas.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "floor/outline/outline.hpp"
#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {
namespace {

constexpr double grip_pixels = 9;
constexpr QColor ink(0x22, 0x25, 0x2A);
constexpr QColor accent(0x1F, 0x6F, 0xEB);

}  // namespace

void clear_site(Scenario& scenario) {
  for (const char* list : {"cores", "courtyards", "exits", "party_walls"})
    scenario.lists.at(list).clear();
  scenario.settings.set("outline.entrance", {});
}

void fit_site_to(const floors::Polygon& outline, Scenario& scenario) {
  auto lists = scenario.lists;
  clear_site(scenario);
  for (const char* list : {"cores", "courtyards"}) {
    std::ranges::copy_if(lists.at(list), std::back_inserter(scenario.lists.at(list)),
                         [&](const Settings& it) {
                           const Point from = it.point("from");
                           const Point to = it.point("to");
                           return outline.winding({(from.x + to.x) / 2, (from.y + to.y) / 2}) != 0;
                         });
  }
}

SiteCanvas::SiteCanvas(Scenario& scenario, const Schema& schema, std::function<void()> on_change)
    : scenario_(scenario), schema_(schema), on_change_(std::move(on_change)) {
  setObjectName("site");
  setMouseTracking(true);
  setMinimumSize(360, 300);
}

void SiteCanvas::set_tool(Tool tool) {
  tool_ = tool;
  new_corners_.clear();
  update();
}

void SiteCanvas::reload() {
  // A file outranks the corners, which would then be handles to nothing.
  if (scenario_.settings.has("outline.dxf") || scenario_.settings.has("outline.map"))
    scenario_.lists.at("corners").clear();
  outline_.clear();
  for (const Settings& corner : scenario_.lists.at("corners")) {
    outline_.resize(1);
    outline_.front().corners.push_back(corner.point("at"));
  }
  // Corners are shown even if their sides cross, so that they can be mended.
  if (outline_.empty()) outline_ = floors::read_polygons(scenario_);
  const std::vector<Point> corners = outline_.front().corners;
  // As corners, which can be moved.
  if (outline_.size() == 1) take_outline(corners);
  QPolygonF polygon;
  for (const Point at : corners) polygon.append({at.x, at.y});
  const QRectF bounds = polygon.boundingRect();
  centre_ = {bounds.center().x(), bounds.center().y()};
  metres_in_view_ = std::max({1.15 * bounds.width(), 1.15 * bounds.height(), 16.0});
  update();
}

double SiteCanvas::pixels_for_a_metre() const {
  return std::min(width(), height()) / metres_in_view_;
}

QPointF SiteCanvas::on_screen(Point at) const {
  return QRectF(rect()).center() +
         QPointF(at.x - centre_.x, centre_.y - at.y) * pixels_for_a_metre();
}

Point SiteCanvas::in_metres(QPointF at) const {
  const QPointF off = (at - QRectF(rect()).center()) / pixels_for_a_metre();
  return {centre_.x + off.x(), centre_.y - off.y()};
}

Point SiteCanvas::snapped(QPointF at) const {
  const bool is_drawing = tool_ == Tool::outline;
  if (is_drawing && !new_corners_.empty() &&
      QLineF(on_screen(new_corners_[0]), at).length() < grip_pixels)
    return new_corners_[0];
  if (const auto near = is_drawing || held_ ? std::nullopt : handle_at(at))
    return owner_of(*near).point(near->key);
  const double lines = pixels_for_a_metre() > 45 ? 10 : 2;
  const Point it = in_metres(at);
  return {std::round(it.x * lines) / lines, std::round(it.y * lines) / lines};
}

std::vector<SiteCanvas::Handle> SiteCanvas::handles() const {
  std::vector<Handle> all;
  const auto add = [&](const std::string& list, const char* key) {
    for (std::size_t at = 0; at < scenario_.lists.at(list).size(); ++at)
      all.push_back({list, at, key});
  };
  if (scenario_.settings.has("outline.entrance")) all.push_back({"", 0, "outline.entrance"});
  add("exits", "at");
  for (const char* list : {"cores", "courtyards", "party_walls"}) {
    add(list, "from");
    add(list, "to");
  }
  add("corners", "at");
  return all;
}

Settings& SiteCanvas::owner_of(const Handle& handle) const {
  return handle.list.empty() ? scenario_.settings : scenario_.lists.at(handle.list)[handle.entry];
}

std::optional<SiteCanvas::Handle> SiteCanvas::handle_at(QPointF at) const {
  for (const Handle& handle : handles()) {
    if (QLineF(on_screen(owner_of(handle).point(handle.key)), at).length() < grip_pixels)
      return handle;
  }
  return std::nullopt;
}

QPolygonF SiteCanvas::rectangle(Point from, Point to) const {
  const floors::BuildingAxes axes =
      outline_.empty() ? floors::BuildingAxes{} : floors::axes_of(outline_.front());
  const floors::Shape shape =
      floors::shape_of(floors::Rectangle::spanning(axes.position_of(from), axes.position_of(to)));
  QPolygonF polygon;
  for (const Point at : axes.in_scenario(shape.front())) polygon.append(on_screen(at));
  return polygon;
}

Settings& SiteCanvas::add_entry(const std::string& list) {
  return scenario_.lists.at(list).emplace_back(
      std::ranges::find(schema_.lists, list, &ListSchema::key)->fields);
}

void SiteCanvas::take_outline(const std::vector<Point>& corners) {
  for (const char* key : {"outline.dxf", "outline.map"}) scenario_.settings.set(key, {});
  scenario_.files.clear();
  scenario_.lists.at("corners").clear();
  for (const Point at : corners) add_entry("corners").set("at", at);
  outline_ = {{corners}};
}

void SiteCanvas::add_corner(Point at) {
  if (new_corners_.size() < 3 || at != new_corners_.front()) {
    if (new_corners_.empty() || at != new_corners_.back()) new_corners_.push_back(at);
    return;
  }
  fit_site_to({new_corners_}, scenario_);
  take_outline(std::exchange(new_corners_, {}));
  on_change_();
}

void SiteCanvas::add_span(Point from, Point to) {
  const bool is_a_core = tool_ == Tool::stair || tool_ == Tool::shaft;
  Settings& entry = add_entry(is_a_core                  ? "cores"
                              : tool_ == Tool::courtyard ? "courtyards"
                                                         : "party_walls");
  entry.set("from", from).set("to", to);
  if (!is_a_core) return;
  const std::string stem = tool_ == Tool::stair ? "Stair" : "Shaft";
  std::string name = stem;
  const auto is_named_so = [&](const Settings& it) { return it.value("name") == Value(name); };
  for (int number = 2; std::ranges::any_of(scenario_.lists.at("cores"), is_named_so); ++number)
    name = stem + " " + std::to_string(number);
  entry.set("name", name).set("exit", tool_ == Tool::stair).set("door", tool_ == Tool::stair);
}

/// A corner and the ends of party walls that lie on it move together.
void SiteCanvas::move_held_to(Point place) {
  const Handle held = held_.value_or(Handle{});
  const auto is_of_a_wall = [](const Handle& it) {
    return it.list == "corners" || it.list == "party_walls";
  };
  for (const Handle& handle : handles()) {
    const bool is_held = handle.list == held.list && handle.entry == held.entry &&
                         std::string_view(handle.key) == held.key;
    const bool is_joined = is_of_a_wall(handle) && is_of_a_wall(held) && handle.list != held.list &&
                           owner_of(handle).point(handle.key) == held_at_;
    if (!is_held && !is_joined) continue;
    owner_of(handle).set(handle.key, place);
    if (handle.list == "corners") outline_.front().corners[handle.entry] = place;
  }
  held_at_ = place;
}

void SiteCanvas::mousePressEvent(QMouseEvent* event) {
  pointer_ = snapped(event->position());
  if (event->button() != Qt::LeftButton) {
    if (!new_corners_.empty()) new_corners_.pop_back();
  } else if (tool_ == Tool::outline) {
    add_corner(pointer_);
  } else {
    pressed_ = tool_ == Tool::move ? in_metres(event->position()) : pointer_;
    if (tool_ == Tool::move || tool_ == Tool::erase) held_ = handle_at(event->position());
    held_at_ = pointer_;
  }
  update();
}

void SiteCanvas::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = snapped(event->position());
  if (tool_ == Tool::move && held_) {
    move_held_to(pointer_);
  } else if (tool_ == Tool::move && pressed_) {
    const Point under = in_metres(event->position());
    centre_ = {centre_.x + pressed_->x - under.x, centre_.y + pressed_->y - under.y};
  }
  update();
}

void SiteCanvas::mouseReleaseEvent(QMouseEvent* event) {
  const Point at = snapped(event->position());
  const std::optional<Point> from = std::exchange(pressed_, {});
  const std::optional<Handle> held = std::exchange(held_, {});
  if (!from || (!held && (tool_ == Tool::move || tool_ == Tool::erase))) return;
  if (tool_ == Tool::entrance) {
    scenario_.settings.set("outline.entrance", at);
  } else if (tool_ == Tool::exit) {
    add_entry("exits").set("at", at);
  } else if (tool_ == Tool::erase && held && held->list.empty()) {
    scenario_.settings.set(held->key, {});
  } else if (tool_ == Tool::erase && held) {
    std::vector<Settings>& entries = scenario_.lists.at(held->list);
    if (held->list == "corners" && entries.size() <= 3) return;
    entries.erase(entries.begin() + held->entry);
    std::vector<Point>& corners = outline_.front().corners;
    if (held->list == "corners") corners.erase(corners.begin() + held->entry);
  } else if (tool_ != Tool::move && tool_ != Tool::erase && at != *from) {
    add_span(*from, at);
  }
  update();
  on_change_();
}

void SiteCanvas::wheelEvent(QWheelEvent* event) {
  metres_in_view_ =
      std::clamp(metres_in_view_ * std::pow(0.999, event->angleDelta().y()), 4.0, 600.0);
  update();
}

void SiteCanvas::paint_grid(QPainter& painter) const {
  const double step = pixels_for_a_metre() < 5 ? 10 : 1;
  const Point low = in_metres(rect().bottomLeft());
  const QPointF first =
      on_screen({std::floor(low.x / step) * step, std::floor(low.y / step) * step});
  painter.setPen(QColor(0, 0, 0, 22));
  for (int line = 0; line * step * pixels_for_a_metre() < width() + height(); ++line) {
    const double off = line * step * pixels_for_a_metre();
    painter.drawLine(QLineF(first.x() + off, 0, first.x() + off, height()));
    painter.drawLine(QLineF(0, first.y() - off, width(), first.y() - off));
  }
}

/// With their lengths.
void SiteCanvas::paint_sides(QPainter& painter, const std::vector<Point>& corners) const {
  for (std::size_t at = 1; at < corners.size(); ++at) {
    const QLineF side(on_screen(corners[at - 1]), on_screen(corners[at]));
    painter.drawLine(side);
    if (side.length() < 45) continue;
    painter.drawText(side.center() + QPointF(6, -6),
                     QString("%1 m").arg(side.length() / pixels_for_a_metre(), 0, 'f', 1));
  }
}

void SiteCanvas::paint_site(QPainter& painter) const {
  QPainterPath floor;
  for (const floors::Polygon& ring : outline_) {
    QPolygonF polygon;
    for (const Point at : ring.corners) polygon.append(on_screen(at));
    floor.addPolygon(polygon);
  }
  painter.fillPath(floor, QColor(0xF6, 0xD9, 0xA8, 110));
  painter.setPen({ink, 2.5});
  for (floors::Polygon ring : outline_) {
    ring.corners.push_back(ring.corners.front());
    paint_sides(painter, ring.corners);
  }
  for (const std::string list : {"courtyards", "cores"}) {
    painter.setBrush(QColor(list == "cores" ? 0xB4B9C0 : 0xDDF0CF));
    for (const Settings& it : scenario_.lists.at(list)) {
      const QPolygonF polygon = rectangle(it.point("from"), it.point("to"));
      painter.drawPolygon(polygon);
      painter.drawText(polygon.boundingRect(), Qt::AlignCenter | Qt::TextDontClip,
                       list == "cores" ? qt(it.text("name")) : "Courtyard");
    }
  }
  painter.setPen({QColor(0xD9482B), 6});
  for (const Settings& it : scenario_.lists.at("party_walls"))
    painter.drawLine(on_screen(it.point("from")), on_screen(it.point("to")));
  painter.setPen(accent);
  painter.setBrush(Qt::white);
  for (const Handle& handle : handles()) {
    const QPointF at = on_screen(owner_of(handle).point(handle.key));
    painter.drawEllipse(at, 4, 4);
    if (handle.list.empty() || handle.list == "exits")
      painter.drawText(at + QPointF(7, 15), handle.list.empty() ? "Entrance" : "Exit");
  }
}

void SiteCanvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), Qt::white);
  paint_grid(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setOpacity(tool_ == Tool::outline && !new_corners_.empty() ? 0.15 : 1);
  paint_site(painter);
  painter.setOpacity(1);
  painter.setPen({accent, 2});
  painter.setBrush(Qt::NoBrush);
  if (!new_corners_.empty()) {
    std::vector<Point> corners = new_corners_;
    corners.push_back(pointer_);
    paint_sides(painter, corners);
    painter.drawEllipse(on_screen(corners.front()), grip_pixels, grip_pixels);
  } else if (pressed_ && tool_ == Tool::party_wall) {
    paint_sides(painter, {*pressed_, pointer_});
  } else if (pressed_ && tool_ >= Tool::stair && tool_ <= Tool::courtyard) {
    painter.drawPolygon(rectangle(*pressed_, pointer_));
  }
  painter.setPen(ink);
  painter.drawText(8, height() - 8,
                   QString("%1, %2 m").arg(pointer_.x, 0, 'f', 1).arg(pointer_.y, 0, 'f', 1));
}

}  // namespace biotope::viewer
