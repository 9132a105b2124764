#include "viewer/tools/brush.hpp"

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// Beyond this the world is not keeping up, so dabs grow longer rather than queue.
constexpr int most_dabs_waiting = 4;
constexpr double least_pixels_between_dabs = 4;

}  // namespace

Brush::Brush(BrushTool tool, const ParameterForm& options, WorldController& controller,
             const Canvas2d& canvas)
    : tool_(std::move(tool)), options_(options), controller_(controller), canvas_(canvas) {}

double Brush::radius() const {
  const auto* control = options_.findChild<const ParameterControl*>("radius");
  return control != nullptr ? std::get<double>(control->value()) : 0;
}

void Brush::dab(Point at) {
  const Point from = std::exchange(last_, at).value_or(at);
  try {
    std::vector<Edit> edits = tool_.edits_of({from, at, options_.values(), controller_.extent()});
    if (edits.empty()) return;
    controller_.edit(std::move(edits), qt(tool_.label), std::exchange(has_edited_, true));
  } catch (const InputError& fault) {
    last_.reset();
    Q_EMIT controller_.report_refusal(fault.what());
  }
  ++dabs_waiting_;
  controller_.simulation().ask(this,
                               [this](const Session&) { return [this] { --dabs_waiting_; }; });
}

void Brush::press(Point at, Qt::KeyboardModifiers /*keys*/) {
  has_edited_ = false;
  dab(at);
  if (tool_.mode == BrushTool::Mode::click) last_.reset();
}

void Brush::drag(Point at) {
  if (!last_ || dabs_waiting_ >= most_dabs_waiting) return;
  const double spacing =
      std::max(radius() * tool_.spacing(), least_pixels_between_dabs * canvas_.viewport().pixel());
  if (std::hypot(at.x - last_->x, at.y - last_->y) >= spacing) dab(at);
}

void Brush::release(Point at) {
  if (tool_.mode == BrushTool::Mode::stroke && last_ && *last_ != at) dab(at);
  last_.reset();
}

void Brush::paint(QPainter& painter, std::optional<Point> mouse) const {
  if (!mouse) return;
  const Viewport& viewport = canvas_.viewport();
  const double reach = radius() / viewport.pixel();
  const QPointF at = viewport.to_screen(*mouse);
  if (last_ && tool_.mode == BrushTool::Mode::stroke) {
    painter.setPen(QPen(QColor(255, 255, 255, 40), 2 * reach, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(viewport.to_screen(*last_), at);
  }
  painter.setPen(QPen(theme::text, 1));
  painter.drawEllipse(at, reach, reach);
}

}  // namespace biotope::viewer
