// Drawing the open world and its creatures, and finding what was clicked.
#include "core/scenario/scenario_file.hpp"
#include "core/scene/wrapping_geometry.hpp"
#include "lab/portraits/cards.hpp"
#include "lab/watching/picking.hpp"
#include "render/3d/ray_picking.hpp"
#include "system/files.hpp"
#include "web/engine/browser/canvas.hpp"
#include "web/engine/requests.hpp"

namespace biotope::web {
namespace {

WorkerCanvas canvas;

Point point_from(const Json& point) { return {point.at("x"), point.at("y")}; }

Point2f pixel_from(const Json& point) { return {point.at("x"), point.at("y")}; }

void move_the_camera(OpenWorld& open, const Json& moves) {
  if (moves.value("resets", false)) {
    open.orbit.reset();
    ++open.view.orbit_resets;
  }
  const std::optional<Scene3d>& shown = open.shown.scene_3d;
  if (!shown || !moves.contains("zoom")) return;
  if (!open.orbit) open.orbit.emplace(shown->orbit, open.world().inspector().extent());
  open.orbit->turn_by(point_from(moves.at("turn")));
  open.orbit->pan_by(point_from(moves.at("pan")), shown->ground);
  open.orbit->zoom_by(moves.at("zoom"), open.orbit->orbit().focus);
  open.orbit->stay_above(shown->ground);
}

void begin_following(OpenWorld& open) {
  if (!open.shown.scene_3d) return;
  open.orbit.emplace(open.shown.scene_3d->orbit, open.world().inspector().extent()).come_close();
}

std::optional<ObjectId> object_under(const OpenWorld& open, const Json& click) {
  const Scene& shown = open.shown;
  if (shown.scene_3d) {
    const auto hit = pick_block(*shown.scene_3d, {shown.scene_3d->orbit, shown.view},
                                pixel_from(click.at("at")));
    if (!hit) return std::nullopt;
    return ObjectId{shown.kinds.at(hit->block.kind), hit->block.id};
  }
  const WorldInspector& inspector = open.world().inspector();
  const Point at = point_from(click.at("at"));
  const auto is_alive = [&](const ObjectId& object) {
    return !inspector.organism_of(object).empty();
  };
  // A sea is full of bubbles, and a finger is wide.
  auto disc = disc_at(shown, at, click.at("slack"), inspector.extent(), is_alive);
  if (!disc) disc = disc_at(shown, at, click.at("slack"), inspector.extent());
  return disc ? disc : inspector.area_at(at, open.view.request);
}

std::optional<ObjectId> member_of(const World& world, const std::string& name) {
  for (const SpeciesSummary& species : world.inspector().species()) {
    if (species.name == name && species.member.creature.id != 0) return species.member.creature;
  }
  return std::nullopt;
}

Portrait portrait_of(const Json& specimen, int side) {
  const Scenario home = parse_scenario(specimen.at("home").get<std::string>(), "", page_kinds());
  const Colour colour = specimen.at("rgb").is_null() ? Colour() : Colour::hex(specimen.at("rgb"));
  return find_kind(page_kinds(), home.world)
      .portray(home, {"the genome", specimen.at("text")}, {side, colour});
}

}  // namespace

std::optional<Point> ground_at(const Json& place) {
  if (place.is_null()) return std::nullopt;
  const Scene& shown = open_world().shown;
  if (!shown.scene_3d) return point_from(place);
  const PerspectiveCamera camera(shown.scene_3d->orbit, shown.view);
  const auto ground = pick_ground(shown.scene_3d->ground, camera.ray_through(pixel_from(place)));
  return ground ? std::optional(Point{ground->x, ground->z}) : std::nullopt;
}

Json scene(const Json& view) {
  OpenWorld& open = open_world();
  const Follow follow = view.at("follows") ? Follow::chosen : Follow::nothing;
  if (std::exchange(open.view.follow, follow) != follow && follow == Follow::chosen)
    begin_following(open);
  move_the_camera(open, view.at("camera"));
  SceneRequest& request = open.view.request;
  request = {.width = view.at("width"),
             .height = view.at("height"),
             .wants_legend = false,
             .colouring = view.at("colouring"),
             .spotlight = std::stoull(view.at("spotlight").get<std::string>()),
             .orbit = open.orbit ? std::optional(open.orbit->orbit()) : std::nullopt,
             .overlays = view.at("overlays")};
  if (const Json& region = view.at("region"); !region.is_null())
    request.region = {region.at("left"), region.at("bottom"), region.at("right"), region.at("top")};

  open.framer.set_view_state(open.view, open.world());
  FramedScene framed = open.framer.make_scene(open.world(), open.watched.tracker());
  open.shown = std::move(framed.scene);
  const bool is_following = follow == Follow::chosen && framed.followed > 0;
  if (is_following && open.orbit) open.orbit->centre_on(open.shown.scene_3d->orbit.focus);
  canvas.draw(open.shown, view.at("isQuick") ? RenderQuality::quick : RenderQuality::fine);

  return {{"region", json_of(open.shown.view.region)},
          {"background", open.shown.background.css()},
          {"followed", is_following ? json_of(middle_of(framed.spread)) : Json()}};
}

Json legend(const Json& size) {
  const OpenWorld& open = open_world();
  SceneRequest request = open.view.request;
  request.wants_legend = true;
  request.width = size.at("width");
  // In the shape of the view, so that its scale bar holds and it counts what is seen.
  request.height = 0;
  Scene whole = open.world().scene(request);
  Scene strip;
  strip.view = whole.view;
  strip.legend = std::move(whole.legend);
  if (whole.scene_3d || !size.at("isToScale")) strip.legend.unit.clear();
  strip.legend.caption.clear();
  strip.view.height = std::max(strip.view.footer, 1);
  canvas.draw(strip);
  return Json::object();
}

Json choose(const Json& choice) {
  OpenWorld& open = open_world();
  std::optional<ObjectId> object;
  if (choice.contains("at")) object = object_under(open, choice);
  if (choice.contains("species")) object = member_of(open.world(), choice.at("species"));
  open.choose(object);
  return object.has_value();
}

Json portray(const Json& specimen) {
  const Portrait portrait = portrait_of(specimen, specimen.at("side"));
  canvas.draw(portrait.scene);
  return {{"description", portrait.description}};
}

Json card(const Json& specimen) {
  CreatureCard card{specimen.at("world"), specimen.at("text"), specimen.at("name"), "",
                    specimen.at("origin")};
  const Picture picture = canvas.picture_of(card_picture(card, portrait_of(specimen, card_side)));
  write_atomically(specimen.at("path"), encode_card(card, picture.rgb, picture.width));
  return {{"name", card.name}};
}

}  // namespace biotope::web
