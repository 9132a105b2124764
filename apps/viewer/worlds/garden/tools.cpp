
#include <QPainterPath>
#include <algorithm>
#include <numbers>

#include "viewer/tools/guide_painter_3d.hpp"
#include "viewer/tools/mouse_handler_3d.hpp"
#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/garden/genome_panel.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

using P = Parameter;

constexpr QColor green(0x7C, 0xCB, 0x62);
constexpr std::string_view roof_kind = "roof";
constexpr double least_pixels_in_a_drag = 8;
constexpr float narrowest_roof = 0.25F;

std::int64_t id_of(const ObjectId& object) { return static_cast<std::int64_t>(object.id); }

Point on_the_map(Point3f at) { return {at.x, at.z}; }

/// From a place that was pressed to where the mouse is now, along the level. Nothing for a click.
std::optional<Point3f> dragged_way(Point3f from, const PointerTarget& pressed,
                                   const PointerTarget& now) {
  if ((now.pixel - pressed.pixel).manhattanLength() < least_pixels_in_a_drag) return std::nullopt;
  // Above the horizon the ray never meets that level, but still shows which way is meant.
  const Point3f way = pick_level(from.y, now.ray).value_or(from + now.ray.way) - from;
  return Point3f{way.x, 0, way.z};
}

/// A handler that sends edits. The form holds its tool's options.
class EditingHandler : public MouseHandler3d {
 public:
  EditingHandler(WorldController& controller, const ParameterForm& options)
      : controller_(controller), options_(options) {}

 protected:
  WorldController& controller_;
  const ParameterForm& options_;
};

template <class Handler>
auto maker_of(WorldController& controller) {
  return
      [&](const ParameterForm& options) { return std::make_unique<Handler>(controller, options); };
}

class PlantHandler final : public EditingHandler {
 public:
  PlantHandler(WorldController& controller, const ParameterForm& options, const GenomePanel& panel)
      : EditingHandler(controller, options), panel_(panel) {}

  void press(const PointerTarget& pointer) override {
    if (pointer.ground) pressed_ = pointer;
  }

  void release(const PointerTarget& pointer) override {
    const std::optional<PointerTarget> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) return;
    Edit founders{"founders", options_.values(), {}};
    founders.values.set("at", on_the_map(*pressed->ground));
    if (const std::optional<Point3f> way = dragged_way(*pressed->ground, *pressed, pointer))
      founders.values.set("heading", std::atan2(double{way->x}, double{way->z}));
    controller_.edit({panel_.with_genome(std::move(founders))}, "Plant");
  }

  void cancel() override { pressed_.reset(); }

  void paint(GuidePainter& guides, const PointerTarget& pointer) const override {
    const std::optional<Point3f> at = pressed_ ? pressed_->ground : pointer.ground;
    if (!at) return;
    const auto reach = static_cast<float>(std::max(0.15, options_.values().number("spread")));
    std::array<Point3f, 32> ring;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / ring.size();
      ring[i] =
          guides.on_the_surface(at->x + reach * std::cos(angle), at->z + reach * std::sin(angle));
    }
    guides.polygon(ring, theme::text);
    if (const auto way = pressed_ ? dragged_way(*at, *pressed_, pointer) : std::nullopt)
      guides.arrow(*at, *at + *way, theme::text);
  }

 private:
  const GenomePanel& panel_;
  std::optional<PointerTarget> pressed_;
};

Tool3d plant_tool(WorldController& controller, const GenomePanel& panel) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(6, 21, 18, 21);
    painter.setPen(QPen(green, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(12, 19, 12, 11);
    QPainterPath leaves({12, 14});
    leaves.cubicTo(6, 14, 4, 11, 4, 8);
    leaves.cubicTo(9, 8, 12, 10, 12, 14);
    leaves.moveTo(12, 11);
    leaves.cubicTo(12, 6, 15, 3, 21, 3);
    leaves.cubicTo(21, 8, 17, 11, 12, 11);
    painter.fillPath(leaves, green);
  };
  return {"Plant", "Click to plant the Genome panel's genome, or drag the way that it should face.",
          drawn_icon(draw), controller.kind().brushes.front().options,
          [&](const ParameterForm& options) {
            return std::make_unique<PlantHandler>(controller, options, panel);
          }};
}

class PushHandler final : public EditingHandler {
 public:
  using EditingHandler::EditingHandler;

  void press(const PointerTarget& pointer) override {
    if (pointer.object.kind == part_kind) pressed_ = pointer;
  }

  void release(const PointerTarget& pointer) override {
    const std::optional<PointerTarget> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) return;
    const Point3f away{pointer.ray.way.x, 0, pointer.ray.way.z};
    const Point3f way = unit(dragged_way(pressed->hit->at, *pressed, pointer).value_or(away));
    const Settings options = options_.values();
    const double speed = options.number("speed");
    Edit push{"push", {}, {}};
    push.values.set("part", id_of(pressed->object))
        .set("velocity", Point{speed * way.x, speed * way.z})
        .set("lift", options.value("lift"));
    controller_.edit({push}, "Push");
  }

  void cancel() override { pressed_.reset(); }

  void paint(GuidePainter& guides, const PointerTarget& pointer) const override {
    const PointerTarget& held = pressed_ ? *pressed_ : pointer;
    if (held.object.kind != part_kind) return;
    guides.outline(held.hit->block, theme::highlight);
    if (const std::optional<Point3f> way = dragged_way(held.hit->at, held, pointer))
      guides.arrow(held.hit->at, held.hit->at + *way, theme::highlight);
  }

 private:
  std::optional<PointerTarget> pressed_;
};

Tool3d push_tool(WorldController& controller) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(2, 12, 11, 12);
    painter.drawPolyline(QPolygonF({{7.5, 8.5}, {11, 12}, {7.5, 15.5}}));
    painter.setPen(QPen(theme::highlight, 1.5));
    painter.translate(18, 12);
    painter.rotate(15);
    painter.drawRect(QRectF(-3.5, -6, 7, 12));
  };
  return {"Push",
          "Drag a part the way that it should go, or click to push it away from you.",
          drawn_icon(draw),
          {P::number("speed", 3, 0, 10, "m/s", "Along the level, in metres a second."),
           P::number("lift", 1, 0, 10, "m/s", "Upward, in metres a second.")},
          maker_of<PushHandler>(controller)};
}

class PruneHandler final : public EditingHandler {
 public:
  using EditingHandler::EditingHandler;

  void press(const PointerTarget& pointer) override {
    if (pointer.object.kind == part_kind) {
      controller_.edit({{"prune", Settings().set("part", id_of(pointer.object)), {}}}, "Prune");
    } else if (pointer.object.kind == roof_kind) {
      controller_.edit({{std::string(remove_edit),
                         Settings().set("things", objects_text({&pointer.object, 1})),
                         {}}},
                       "Take down a roof");
    }
  }

  void paint(GuidePainter& guides, const PointerTarget& pointer) const override {
    if (pointer.hit) guides.outline(pointer.hit->block, theme::error);
  }
};

Tool3d prune_tool(WorldController& controller) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(QLineF(8.5, 15.5, 17, 3));
    painter.drawLine(QLineF(15.5, 15.5, 7, 3));
    painter.setPen(QPen(theme::error, 1.6));
    painter.drawEllipse(QPointF(7, 18), 3, 3);
    painter.drawEllipse(QPointF(17, 18), 3, 3);
  };
  return {"Prune",
          "Click a part to cut it off, with all that grows from it, or a roof to take it down.",
          drawn_icon(draw),
          {},
          maker_of<PruneHandler>(controller)};
}

class GraftHandler final : public EditingHandler {
 public:
  using EditingHandler::EditingHandler;

  void press(const PointerTarget& pointer) override {
    if (pointer.object.kind != part_kind) return;
    if (!limb_) {
      limb_ = pointer.hit->block;
      return;
    }
    const Block limb = *std::exchange(limb_, std::nullopt);
    if (limb.id == pointer.object.id) return;
    const Cuboid host(pointer.hit->block);
    const double along = dot(pointer.hit->at - host.centre, host.axes[2]) / host.half_size[2];
    Edit graft{"graft", {}, {}};
    graft.values.set("limb", static_cast<std::int64_t>(limb.id))
        .set("onto", id_of(pointer.object))
        .set("face", std::string(name_of(pointer.hit->face)))
        .set("along", std::clamp(along, -1.0, 1.0));
    controller_.edit({graft}, "Graft");
  }

  void cancel() override { limb_.reset(); }

  void paint(GuidePainter& guides, const PointerTarget& pointer) const override {
    if (limb_) guides.outline(*limb_, theme::highlight);
    if (pointer.object.kind != part_kind) return;
    if (!limb_) return guides.outline(pointer.hit->block, theme::text);
    if (limb_->id == pointer.object.id) return;
    guides.polygon(Cuboid(pointer.hit->block).corners(pointer.hit->face), theme::accent);
    guides.caption(pointer.pixel, QString("Onto its ") + name_of(pointer.hit->face));
  }

 private:
  static const char* name_of(BlockFace face) {
    constexpr std::array names = {"left", "right", "top", "bottom", "front", "back"};
    return names.at(2 * face.axis + (face.is_positive ? 0 : 1));
  }

  std::optional<Block> limb_;
};

Tool3d graft_tool(WorldController& controller) {
  const auto draw = [](QPainter& painter) {
    painter.drawRect(3, 13, 13, 8);
    painter.setPen(QPen(theme::highlight, 3.2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{10, 11}, {13, 4}, {21, 8}}));
  };
  return {"Graft",
          "Click a limb, then the spot on another body where it should grow. Esc lets it go.",
          drawn_icon(draw),
          {},
          maker_of<GraftHandler>(controller)};
}

class RoofHandler final : public EditingHandler {
 public:
  using EditingHandler::EditingHandler;

  void press(const PointerTarget& pointer) override { corner_ = pointer.ground; }

  void release(const PointerTarget& pointer) override {
    const std::optional<Point3f> from = std::exchange(corner_, std::nullopt);
    if (!from) return;
    const Point3f to = far_corner(*from, pointer);
    const Point size{std::abs(to.x - from->x), std::abs(to.z - from->z)};
    if (std::min(size.x, size.y) < narrowest_roof)
      throw InputError("Drag from one corner of the roof to the opposite one.");
    Edit roof{"place.roof", options_.values(), {}};
    roof.values.set("at", on_the_map(0.5F * (*from + to))).set("size", size);
    controller_.edit({roof}, "Put up a roof");
  }

  void cancel() override { corner_.reset(); }

  void paint(GuidePainter& guides, const PointerTarget& pointer) const override {
    if (!corner_) return;
    const Point3f from = *corner_;
    const Point3f to = far_corner(from, pointer);
    const float top = guides.on_the_ground((from.x + to.x) / 2, (from.z + to.z) / 2).y +
                      static_cast<float>(options_.values().number("height"));
    const std::array<Point3f, 4> corners = {
        {{from.x, top, from.z}, {to.x, top, from.z}, {to.x, top, to.z}, {from.x, top, to.z}}};
    std::array<Point3f, 4> shadow;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      shadow[i] = guides.on_the_surface(corners[i].x, corners[i].z);
      guides.line(shadow[i], corners[i], theme::muted);
    }
    guides.polygon(shadow, theme::base);
    guides.polygon(corners, theme::text);
    guides.caption(pointer.pixel, QString("%1 × %2 m")
                                      .arg(std::abs(to.x - from.x), 0, 'f', 1)
                                      .arg(std::abs(to.z - from.z), 0, 'f', 1));
  }

 private:
  /// A drag that leaves the ground stops at its edge.
  [[nodiscard]] Point3f far_corner(Point3f from, const PointerTarget& pointer) const {
    const Point3f to = pointer.ground.value_or(pick_level(from.y, pointer.ray).value_or(from));
    const Region& whole = controller_.extent().whole;
    return {static_cast<float>(std::clamp<double>(to.x, whole.left, whole.right)), to.y,
            static_cast<float>(std::clamp<double>(to.z, whole.bottom, whole.top))};
  }

  std::optional<Point3f> corner_;
};

Tool3d roof_tool(WorldController& controller) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(5, 11, 5, 21);
    painter.drawLine(19, 11, 19, 21);
    painter.setBrush(theme::muted);
    painter.drawPolygon(QPolygonF({{2, 10}, {6, 5}, {18, 5}, {22, 10}}));
  };
  return {"Roof",
          "Drag over the ground that it should shade.",
          drawn_icon(draw),
          {P::number("height", 3, 0.5, 20, "m", "Above the ground, in metres."),
           P::number("cover", 1, 0.05, 1, "", "The share of the sky that its slats hide.")},
          maker_of<RoofHandler>(controller)};
}

}  // namespace

WorldUi make_garden_ui(WorldController& controller) {
  auto* genome = new GenomePanel(controller);
  return {.tools = {},
          .panels = {{"Genome", genome}},
          .tools_3d = {plant_tool(controller, *genome), push_tool(controller),
                       prune_tool(controller), graft_tool(controller), roof_tool(controller)}};
}

}  // namespace biotope::viewer
