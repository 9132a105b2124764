#include "viewer/garden/hands.hpp"

#include <algorithm>
#include <numbers>

#include "viewer/control.hpp"
#include "viewer/garden/genome_panel.hpp"
#include "viewer/sketch.hpp"
#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr double least_pixels_in_a_drag = 8;
constexpr float narrowest_roof = 0.25F;

std::int64_t id_of(const Thing& thing) { return static_cast<std::int64_t>(thing.id); }

Point on_the_map(Place at) { return {at.x, at.z}; }

/// From a place that was pressed to where the mouse is now, along the level. Nothing for a click.
std::optional<Place> dragged_way(Place from, const Aim& pressed, const Aim& now) {
  if ((now.pixel - pressed.pixel).manhattanLength() < least_pixels_in_a_drag) return std::nullopt;
  // Above the horizon the ray never meets that level, but still shows which way is meant.
  const Place way = pick_level(from.y, now.ray).value_or(from + now.ray.way) - from;
  return Place{way.x, 0, way.z};
}

class Planter final : public SolidHand {
 public:
  Planter(Desk& desk, const Form& options, const GenomePanel& panel)
      : desk_(desk), options_(options), panel_(panel) {}

  void press(const Aim& aim) override {
    if (aim.ground) pressed_ = aim;
  }

  void release(const Aim& aim) override {
    const std::optional<Aim> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) return;
    Edit founders{"founders", options_.values(), {}};
    founders.values.set("at", on_the_map(*pressed->ground));
    if (const std::optional<Place> way = dragged_way(*pressed->ground, *pressed, aim))
      founders.values.set("heading", std::atan2(double{way->x}, double{way->z}));
    desk_.edit({panel_.with_genome(std::move(founders))}, "Plant");
  }

  void cancel() override { pressed_.reset(); }

  void paint(Sketch& sketch, const Aim& aim) const override {
    const std::optional<Place> at = pressed_ ? pressed_->ground : aim.ground;
    if (!at) return;
    const auto reach = static_cast<float>(std::max(0.15, options_.values().number("spread")));
    std::array<Place, 32> ring;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / ring.size();
      ring[i] =
          sketch.on_the_surface(at->x + reach * std::cos(angle), at->z + reach * std::sin(angle));
    }
    sketch.polygon(ring, ink::text);
    if (const auto way = pressed_ ? dragged_way(*at, *pressed_, aim) : std::nullopt)
      sketch.arrow(*at, *at + *way, ink::text);
  }

 private:
  Desk& desk_;
  const Form& options_;
  const GenomePanel& panel_;
  std::optional<Aim> pressed_;
};

class Pusher final : public SolidHand {
 public:
  Pusher(Desk& desk, const Form& options) : desk_(desk), options_(options) {}

  void press(const Aim& aim) override {
    if (aim.thing.kind == part_kind) pressed_ = aim;
  }

  void release(const Aim& aim) override {
    const std::optional<Aim> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) return;
    const Place away{aim.ray.way.x, 0, aim.ray.way.z};
    const Place way = unit(dragged_way(pressed->hit->at, *pressed, aim).value_or(away));
    const Settings options = options_.values();
    const double speed = options.number("speed");
    Edit push{"push", {}, {}};
    push.values.set("part", id_of(pressed->thing))
        .set("velocity", Point{speed * way.x, speed * way.z})
        .set("lift", options.value("lift"));
    desk_.edit({push}, "Push");
  }

  void cancel() override { pressed_.reset(); }

  void paint(Sketch& sketch, const Aim& aim) const override {
    const Aim& held = pressed_ ? *pressed_ : aim;
    if (held.thing.kind != part_kind) return;
    sketch.outline(held.hit->block, ink::mark);
    if (const std::optional<Place> way = dragged_way(held.hit->at, held, aim))
      sketch.arrow(held.hit->at, held.hit->at + *way, ink::mark);
  }

 private:
  Desk& desk_;
  const Form& options_;
  std::optional<Aim> pressed_;
};

class Pruner final : public SolidHand {
 public:
  explicit Pruner(Desk& desk) : desk_(desk) {}

  void press(const Aim& aim) override {
    if (aim.thing.kind == part_kind) {
      Edit prune{"prune", {}, {}};
      prune.values.set("part", id_of(aim.thing));
      desk_.edit({prune}, "Prune");
    } else if (aim.thing.kind == roof_kind) {
      Edit removal{std::string(remove_edit), {}, {}};
      removal.values.set("things", things_text({&aim.thing, 1}));
      desk_.edit({removal}, "Take down a roof");
    }
  }

  void paint(Sketch& sketch, const Aim& aim) const override {
    if (aim.hit) sketch.outline(aim.hit->block, ink::fault);
  }

 private:
  Desk& desk_;
};

class Grafter final : public SolidHand {
 public:
  explicit Grafter(Desk& desk) : desk_(desk) {}

  void press(const Aim& aim) override {
    if (aim.thing.kind != part_kind) return;
    if (!limb_) {
      limb_ = aim.hit->block;
      return;
    }
    const Block limb = *std::exchange(limb_, std::nullopt);
    if (limb.id == aim.thing.id) return;
    const Cuboid host(aim.hit->block);
    const double along = dot(aim.hit->at - host.centre, host.axes[2]) / host.half_size[2];
    Edit graft{"graft", {}, {}};
    graft.values.set("limb", static_cast<std::int64_t>(limb.id))
        .set("onto", id_of(aim.thing))
        .set("face", std::string(name_of(aim.hit->face)))
        .set("along", std::clamp(along, -1.0, 1.0));
    desk_.edit({graft}, "Graft");
  }

  void cancel() override { limb_.reset(); }

  void paint(Sketch& sketch, const Aim& aim) const override {
    if (limb_) sketch.outline(*limb_, ink::mark);
    if (aim.thing.kind != part_kind) return;
    if (!limb_) return sketch.outline(aim.hit->block, ink::text);
    if (limb_->id == aim.thing.id) return;
    sketch.polygon(Cuboid(aim.hit->block).corners(aim.hit->face), ink::accent);
    sketch.caption(aim.pixel, QString("Onto its ") + name_of(aim.hit->face));
  }

 private:
  static const char* name_of(Face face) {
    constexpr std::array names = {"left", "right", "top", "bottom", "front", "back"};
    return names.at(2 * face.axis + (face.is_positive ? 0 : 1));
  }

  Desk& desk_;
  std::optional<Block> limb_;
};

class Roofer final : public SolidHand {
 public:
  Roofer(Desk& desk, const Form& options) : desk_(desk), options_(options) {}

  void press(const Aim& aim) override { corner_ = aim.ground; }

  void release(const Aim& aim) override {
    const std::optional<Place> from = std::exchange(corner_, std::nullopt);
    if (!from) return;
    const Place to = far_corner(*from, aim);
    const Point size{std::abs(to.x - from->x), std::abs(to.z - from->z)};
    if (std::min(size.x, size.y) < narrowest_roof)
      throw InputError("Drag from one corner of the roof to the opposite one.");
    Edit roof{"place.roof", options_.values(), {}};
    roof.values.set("at", on_the_map(0.5F * (*from + to))).set("size", size);
    desk_.edit({roof}, "Put up a roof");
  }

  void cancel() override { corner_.reset(); }

  void paint(Sketch& sketch, const Aim& aim) const override {
    if (!corner_) return;
    const Place from = *corner_;
    const Place to = far_corner(from, aim);
    const float top = sketch.on_the_ground((from.x + to.x) / 2, (from.z + to.z) / 2).y +
                      static_cast<float>(options_.values().number("height"));
    const std::array<Place, 4> corners = {
        {{from.x, top, from.z}, {to.x, top, from.z}, {to.x, top, to.z}, {from.x, top, to.z}}};
    std::array<Place, 4> shadow;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      shadow[i] = sketch.on_the_surface(corners[i].x, corners[i].z);
      sketch.line(shadow[i], corners[i], ink::quiet);
    }
    sketch.polygon(shadow, ink::deep);
    sketch.polygon(corners, ink::text);
    sketch.caption(aim.pixel, QString("%1 × %2 m")
                                  .arg(std::abs(to.x - from.x), 0, 'f', 1)
                                  .arg(std::abs(to.z - from.z), 0, 'f', 1));
  }

 private:
  /// A drag that leaves the ground stops at its edge.
  [[nodiscard]] Place far_corner(Place from, const Aim& aim) const {
    const Place to = aim.ground.value_or(pick_level(from.y, aim.ray).value_or(from));
    const Region& whole = desk_.charter().extent.whole;
    return {static_cast<float>(std::clamp<double>(to.x, whole.left, whole.right)), to.y,
            static_cast<float>(std::clamp<double>(to.z, whole.bottom, whole.top))};
  }

  Desk& desk_;
  const Form& options_;
  std::optional<Place> corner_;
};

}  // namespace

std::unique_ptr<SolidHand> make_planter(Desk& desk, const Form& options, const GenomePanel& panel) {
  return std::make_unique<Planter>(desk, options, panel);
}

std::unique_ptr<SolidHand> make_pusher(Desk& desk, const Form& options) {
  return std::make_unique<Pusher>(desk, options);
}

std::unique_ptr<SolidHand> make_pruner(Desk& desk) { return std::make_unique<Pruner>(desk); }

std::unique_ptr<SolidHand> make_grafter(Desk& desk) { return std::make_unique<Grafter>(desk); }

std::unique_ptr<SolidHand> make_roofer(Desk& desk, const Form& options) {
  return std::make_unique<Roofer>(desk, options);
}

}  // namespace biotope::viewer
