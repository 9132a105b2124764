#include "garden/edits/placing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "garden/edits/outward_search.hpp"
#include "garden/life/growth.hpp"
#include "garden/life/nursery.hpp"
#include "garden/life/room.hpp"
#include "garden/life/seeds.hpp"

namespace biotope::garden {
namespace {

constexpr int tries_for_a_place = 60;
constexpr double elbow_room = 0.3;
constexpr double finest_search = 0.05;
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

/// Finds the bodies of one edit their places, each clear of the others and of the fence.
class Placer {
 public:
  Placer(const Plot& plot, const Settings& values) : plot_(plot), values_(values) {}

  /// Tries random places first, and then the nearest room. False if there is none.
  bool scatter(Body& body, double heading, Chance& chance) {
    const bool is_anywhere = !values_.has("at");
    const double edge = plot_.terrain.size() / 2 - elbow_room;
    const Vec centre = is_anywhere ? zero : point_of(values_, "at");
    for (int attempt = 0; attempt < tries_for_a_place; ++attempt) {
      const double one = chance.unit();
      const double other = chance.unit();
      Vec at = is_anywhere
                   ? Vec(2 * one - 1, 0, 2 * other - 1) * edge
                   : centre + toward(2 * pi * one) * (spread_of(values_) * std::sqrt(other));
      at.setMin({edge, 0, edge});
      at.setMax({-edge, 0, -edge});
      // As tries fail, it gives up elbow room and then dry ground.
      if (attempt < tries_for_a_place / 2 && !is_vacant(plot_, at)) continue;
      if (attempt < tries_for_a_place * 5 / 6 && is_anywhere && !plot_.is_dry(at)) continue;
      if (fits_at(body, at, heading)) return true;
    }
    return put_near(body, centre, heading);
  }

  /// There, or else in the nearest room. False if there is none.
  bool put_near(Body& body, const Vec& centre, double heading) {
    const Vec sides = body.bounds.high - body.bounds.low;
    const double pitch = body.form == Form::plant
                             ? elbow_room
                             : std::max(finest_search, std::min(sides.x(), sides.z()) / 2);
    if (!search_) search_.emplace(plot_.terrain, centre, pitch);
    while (const std::optional<Vec> at = search_->next()) {
      if (fits_at(body, *at, heading)) return true;
    }
    return false;
  }

 private:
  /// Moves it there, whether or not it fits. Only a plant needs to be told its heading.
  bool fits_at(Body& body, const Vec& at, double heading) const {
    if (body.form == Form::plant) {
      plant_at(plot_, body, at, heading);
      body.birthplace = body.position;
    } else {
      body.position = at;
      set_down(plot_, body, values_.number("height"));
    }
    constexpr double rounding = -1e-9;
    return plot_.terrain.is_fenced_in(body.bounds.low, rounding) &&
           plot_.terrain.is_fenced_in(body.bounds.high, rounding) &&
           is_clear_of_others(plot_, body);
  }

  const Plot& plot_;
  const Settings& values_;
  std::optional<OutwardSearch> search_;
};

std::string lack_of_room(const Plot& plot, const Body& body) {
  const Vec sides = body.bounds.high - body.bounds.low;
  return fmt::format(
      "it takes {:.2g} by {:.2g} m, and no such room is free in this garden of {} m (ground.size)",
      sides.x(), sides.z(), plot.terrain.size());
}

/// Grown and in their places, but not in the plot yet. A refusal leaves the plot as it was.
std::vector<Body> raised_founders(Plot& plot, const Strain& strain, const Settings& values) {
  const std::ptrdiff_t residents = std::ssize(plot.bodies);
  const std::uint64_t first_part = plot.next_part;
  const bool is_scattered = !values.has("at") || spread_of(values) > 0;
  const bool is_a_plant = strain.genome.kingdom == Kingdom::plant;
  const double headstart = values.number("headstart");
  const double fullness = values.number("fullness");
  Placer placer(plot, values);
  for (std::int64_t number = 0; number < values.whole("count"); ++number) {
    Chance chance = plot.chance(Purpose::placing, plot.next_body + number);
    double heading = is_scattered ? 2 * pi * chance.unit() : 0;
    if (values.has("heading")) heading = values.number("heading");
    // An animal needs room for all of itself. A plant grows where it stands, into what room there
    // is.
    Body body = raised(plot, &strain, {zero, heading, is_a_plant ? 0 : headstart, fullness});
    if (!(is_scattered ? placer.scatter(body, heading, chance)
                       : placer.put_near(body, point_of(values, "at"), heading))) {
      plot.bodies.erase(plot.bodies.begin() + residents, plot.bodies.end());
      plot.next_part = first_part;
      throw InputError(
          values.origin("count"),
          fmt::format("there is no room for {} {} of {}: {}.", excerpt(strain.genome.species),
                      number + 1, values.whole("count"), lack_of_room(plot, body)));
    }
    if (is_a_plant) give_headstart(plot, body, headstart, fullness);
    // For now, so that the next ones find it in their way.
    plot.bodies.push_back(std::move(body));
  }
  std::vector<Body> founders(std::make_move_iterator(plot.bodies.begin() + residents),
                             std::make_move_iterator(plot.bodies.end()));
  plot.bodies.erase(plot.bodies.begin() + residents, plot.bodies.end());
  return founders;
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
  // It joins the pool only once all have found room.
  const Strain candidate{0, parse_genome(edit.files.at(values.text("genome"))), {}, 0};
  std::vector<Body> founders = raised_founders(plot, candidate, values);
  const Strain* strain = plot.pool.add(candidate.genome, nullptr, plot.step);
  for (Body& body : founders) {
    for (Part& part : body.parts) part.strain = strain;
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
  for (reshape(roof, plot.laws); !is_clear_of_others(plot, roof); place(roof))
    roof.position += up * finest_search;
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
  box.turn = Turn(up, values.number("heading")) * Turn({0, 0, 1}, values.number("tilt"));
  place(box);
  if (!Placer(plot, values).put_near(box, point_of(values, "at"), 0)) {
    --plot.next_part;
    throw InputError(values.origin("at"),
                     fmt::format("there is no room for the box: {}.", lack_of_room(plot, box)));
  }
  introduce(plot, std::move(box));
}

}  // namespace biotope::garden
