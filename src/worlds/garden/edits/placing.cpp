#include "garden/edits/placing.hpp"

#include <algorithm>

#include "garden/life/nursery.hpp"

namespace biotope::garden {
namespace {

constexpr int tries_for_a_place = 60;
constexpr double elbow_room = 0.3;
constexpr double slat_pitch = 0.25;
constexpr double slat_thickness = 0.03;
constexpr std::size_t most_bodies = 20'000;

Vec point_of(const Settings& values, std::string_view key) {
  const Point point = values.point(key);
  return {point.x, 0, point.y};
}

void require_room(const Plot& plot, std::size_t more, const Origin& origin) {
  if (plot.bodies.size() + more > most_bodies)
    throw InputError(origin, fmt::format("a garden has room for {} bodies.", most_bodies));
}

bool is_vacant(const Plot& plot, Vec at) {
  at.setY(plot.terrain.height_under(at));
  const Bounds around = Bounds{at, at}.widened(elbow_room);
  return std::ranges::none_of(plot.bodies,
                              [&](const Body& body) { return body.bounds.meets(around); });
}

double spread_of(const Settings& values) {
  if (values.has("spread")) return values.number("spread");
  return std::sqrt(static_cast<double>(values.whole("count") - 1));
}

/// The last one drawn, if none is good.
Vec place_for(const Plot& plot, const Settings& values, Chance& chance) {
  const bool is_anywhere = !values.has("at");
  const double spread = spread_of(values);
  if (!is_anywhere && spread == 0) return point_of(values, "at");
  const double edge = plot.terrain.size() / 2 - elbow_room;
  Vec at = zero;
  for (int attempt = 0; attempt < tries_for_a_place; ++attempt) {
    const double one = chance.unit();
    const double other = chance.unit();
    at = is_anywhere ? Vec(2 * one - 1, 0, 2 * other - 1) * edge
                     : point_of(values, "at") + toward(2 * pi * one) * (spread * std::sqrt(other));
    at.setMin({edge, 0, edge});
    at.setMax({-edge, 0, -edge});
    const bool is_desperate = attempt > tries_for_a_place / 2;
    if ((!is_anywhere || plot.is_dry(at)) && (is_desperate || is_vacant(plot, at))) break;
  }
  return at;
}

Part& add_box(Plot& plot, Body& body, const Vec& size) {
  Part& part = body.parts.emplace_back();
  part.id = plot.next_part++;
  part.parent = static_cast<std::int32_t>(body.parts.size()) - 2;
  part.size = size;
  return part;
}

}  // namespace

void place_founders(Plot& plot, const Edit& edit) {
  const Settings& values = edit.values;
  const std::int64_t count = values.whole("count");
  require_room(plot, count, values.origin("count"));
  if (count == 0) return;
  const Strain* strain =
      plot.pool.add(parse_genome(edit.files.at(values.text("genome"))), nullptr, plot.step);
  for (std::int64_t number = 0; number < count; ++number) {
    Chance chance = plot.chance(Purpose::placing, plot.next_body);
    Upbringing upbringing{place_for(plot, values, chance) + up * values.number("height"), 0,
                          values.number("headstart"), values.number("fullness")};
    if (values.has("heading")) {
      upbringing.heading = values.number("heading");
    } else if (!values.has("at") || spread_of(values) > 0) {
      upbringing.heading = 2 * pi * chance.unit();
    }
    Body body = raised(plot, strain, upbringing);
    if (values.has("name")) body.name = values.text("name");
    introduce(plot, std::move(body));
  }
}

void place_roof(Plot& plot, const Edit& edit) {
  const Settings& values = edit.values;
  require_room(plot, 1, values.origin("at"));
  const Vec size = values.has("size") ? point_of(values, "size") : Vec(3, 0, 3);
  const double cover = values.number("cover");
  const int slats = cover == 1 ? 1 : std::max(2, static_cast<int>(size.z() / slat_pitch));
  const double pitch = size.z() / slats;
  Body roof;
  roof.form = Form::roof;
  roof.is_awake = false;
  for (int slat = 0; slat < slats; ++slat)
    add_box(plot, roof, {size.x(), slat_thickness, pitch * cover}).anchor = {0, 0, 2 / cover - 1};
  const Vec at = point_of(values, "at");
  roof.position =
      at + Vec(0, plot.terrain.height_under(at) + values.number("height"), (pitch - size.z()) / 2);
  roof.birthplace = roof.position;
  introduce(plot, std::move(roof));
}

void place_box(Plot& plot, const Edit& edit) {
  const Settings& values = edit.values;
  require_room(plot, 1, values.origin("at"));
  Body box;
  if (values.has("name")) box.name = values.text("name");
  box.density = values.number("density");
  add_box(plot, box, {values.number("width"), values.number("thickness"), values.number("length")});
  box.position = point_of(values, "at");
  box.turn = Turn(up, values.number("heading")) * Turn({0, 0, 1}, values.number("tilt"));
  set_down(plot, box, values.number("height"));
  introduce(plot, std::move(box));
}

}  // namespace biotope::garden
