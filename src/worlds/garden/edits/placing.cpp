#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/edits/edits.hpp"
#include "garden/edits/founders.hpp"
#include "garden/edits/outward_search.hpp"
#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr int tries_for_a_place = 60;
constexpr double least_gap = 0.3;
constexpr double finest_search = 0.05;
constexpr double slat_pitch = 0.25;
constexpr double slat_thickness = 0.03;
constexpr std::size_t most_bodies = 20'000;

Vec point_of(const Settings& values, std::string_view key) {
  const Point point = values.point(key);
  return {point.x, 0, point.y};
}

void require_room(const GardenState& state, std::size_t more, const Origin& origin) {
  if (state.bodies.size() + more > most_bodies)
    throw InputError(origin, fmt::format("a garden has room for {} bodies.", most_bodies));
}

bool is_vacant(const GardenState& state, Vec at) {
  at.setY(state.terrain.height_under(at));
  const Bounds around = Bounds{at, at}.widened(least_gap);
  return std::ranges::none_of(state.bodies,
                              [&](const GardenBody& body) { return body.bounds.meets(around); });
}

double spread_of(const Settings& values) {
  if (values.has("spread")) return values.number("spread");
  return std::sqrt(static_cast<double>(values.whole("count") - 1));
}

/// Finds the bodies of one edit their places, each clear of the others and of the fence.
class BodyPlacer {
 public:
  BodyPlacer(const GardenState& state, const Settings& values) : state_(state), values_(values) {}

  /// Tries random places first, and then the nearest room. False if there is none.
  bool scatter(GardenBody& body, double heading, RandomStream& random) {
    const bool is_anywhere = !values_.has("at");
    const double edge = state_.terrain.size() / 2 - least_gap;
    const Vec centre = is_anywhere ? zero : point_of(values_, "at");
    for (int attempt = 0; attempt < tries_for_a_place; ++attempt) {
      const double one = random.unit();
      const double other = random.unit();
      Vec at = is_anywhere
                   ? Vec(2 * one - 1, 0, 2 * other - 1) * edge
                   : centre + toward(2 * pi * one) * (spread_of(values_) * std::sqrt(other));
      at.setMin({edge, 0, edge});
      at.setMax({-edge, 0, -edge});
      // As tries fail, it stops asking for a gap, and then for dry ground.
      if (attempt < tries_for_a_place / 2 && !is_vacant(state_, at)) continue;
      if (attempt < tries_for_a_place * 5 / 6 && is_anywhere && !state_.is_dry(at)) continue;
      if (fits_at(body, at, heading)) return true;
    }
    return put_near(body, centre, heading);
  }

  /// There, or else in the nearest room. False if there is none.
  bool put_near(GardenBody& body, const Vec& centre, double heading) {
    const Vec sides = body.bounds.high - body.bounds.low;
    const double pitch = body.form == BodyForm::plant
                             ? least_gap
                             : std::max(finest_search, std::min(sides.x(), sides.z()) / 2);
    if (!search_) search_.emplace(state_.terrain, centre, pitch);
    while (const std::optional<Vec> at = search_->next()) {
      if (fits_at(body, *at, heading)) return true;
    }
    return false;
  }

 private:
  /// Moves it there, whether or not it fits. Only a plant needs to be told its heading.
  bool fits_at(GardenBody& body, const Vec& at, double heading) const {
    if (body.form == BodyForm::plant) {
      plant_at(state_, body, at, heading);
      body.birthplace = body.position;
    } else {
      body.position = at;
      set_down(state_, body, values_.number("height"));
    }
    constexpr double rounding = -1e-9;
    return state_.terrain.is_fenced_in(body.bounds.low, rounding) &&
           state_.terrain.is_fenced_in(body.bounds.high, rounding) &&
           is_clear_of_others(state_, body);
  }

  const GardenState& state_;
  const Settings& values_;
  std::optional<OutwardSearch> search_;
};

std::string lack_of_room(const GardenState& state, const GardenBody& body) {
  const Vec sides = body.bounds.high - body.bounds.low;
  return fmt::format(
      "it takes {:.2g} by {:.2g} m, and no such room is free in this garden of {} m (ground.size)",
      sides.x(), sides.z(), state.terrain.size());
}

/// Grown and in their places, but not in the garden yet. A refusal leaves the garden as it was.
std::vector<GardenBody> grown_founders(GardenState& state, const GardenStrain& strain,
                                       const Settings& values) {
  const std::ptrdiff_t old_count = std::ssize(state.bodies);
  const std::uint64_t first_part = state.next_part;
  const bool is_scattered = !values.has("at") || spread_of(values) > 0;
  const bool is_a_plant = strain.genome.kingdom == Kingdom::plant;
  const double headstart = values.number("headstart");
  const double fullness = values.number("fullness");
  BodyPlacer placer(state, values);
  for (std::int64_t number = 0; number < values.whole("count"); ++number) {
    RandomStream random = state.random_stream(GardenPurpose::placing, state.next_body + number);
    double heading = is_scattered ? 2 * pi * random.unit() : 0;
    if (values.has("heading")) heading = values.number("heading");
    // An animal needs room for its grown body. A plant grows later, into the room that it finds.
    GardenBody body =
        grown_founder(state, &strain, {zero, heading, is_a_plant ? 0 : headstart, fullness});
    if (!(is_scattered ? placer.scatter(body, heading, random)
                       : placer.put_near(body, point_of(values, "at"), heading))) {
      state.bodies.erase(state.bodies.begin() + old_count, state.bodies.end());
      state.next_part = first_part;
      throw InputError(
          values.origin("count"),
          fmt::format("there is no room for {} {} of {}: {}.", excerpt(strain.genome.species),
                      number + 1, values.whole("count"), lack_of_room(state, body)));
    }
    if (is_a_plant) give_headstart(state, body, headstart, fullness);
    // Only until all are placed, so that the next ones avoid it.
    state.bodies.push_back(std::move(body));
  }
  std::vector<GardenBody> founders(std::make_move_iterator(state.bodies.begin() + old_count),
                                   std::make_move_iterator(state.bodies.end()));
  state.bodies.erase(state.bodies.begin() + old_count, state.bodies.end());
  return founders;
}

Part& add_box(GardenState& state, GardenBody& body, const Vec& size) {
  Part& part = body.parts.emplace_back();
  part.id = state.next_part++;
  part.parent = static_cast<std::int32_t>(body.parts.size()) - 2;
  part.size = size;
  return part;
}

}  // namespace

void place_founders(GardenState& state, const Edit& edit) {
  const Settings& values = edit.values;
  const std::int64_t count = values.whole("count");
  require_room(state, count, values.origin("count"));
  if (count == 0) return;
  // It joins the pool only once all have found room.
  const GardenStrain candidate{0, parse_genome(edit.files.at(values.text("genome"))), {}, 0};
  std::vector<GardenBody> founders = grown_founders(state, candidate, values);
  const GardenStrain* strain = state.pool.add(candidate.genome, nullptr, state.step);
  for (GardenBody& body : founders) {
    for (Part& part : body.parts) part.strain = strain;
    if (values.has("name")) body.name = values.text("name");
    add_placed_body(state, std::move(body));
  }
}

void place_roof(GardenState& state, const Edit& edit) {
  const Settings& values = edit.values;
  require_room(state, 1, values.origin("at"));
  const Vec size = values.has("size") ? point_of(values, "size") : Vec(3, 0, 3);
  const double cover = values.number("cover");
  const int slats = cover == 1 ? 1 : std::max(2, static_cast<int>(size.z() / slat_pitch));
  const double pitch = size.z() / slats;
  GardenBody roof;
  roof.form = BodyForm::roof;
  roof.is_awake = false;
  for (int slat = 0; slat < slats; ++slat)
    add_box(state, roof, {size.x(), slat_thickness, pitch * cover}).anchor = {0, 0, 2 / cover - 1};
  const Vec at = point_of(values, "at");
  roof.position =
      at + Vec(0, state.terrain.height_under(at) + values.number("height"), (pitch - size.z()) / 2);
  for (reshape(roof, state.laws); !is_clear_of_others(state, roof); place(roof))
    roof.position += up * finest_search;
  roof.birthplace = roof.position;
  add_placed_body(state, std::move(roof));
}

void place_box(GardenState& state, const Edit& edit) {
  const Settings& values = edit.values;
  require_room(state, 1, values.origin("at"));
  GardenBody box;
  if (values.has("name")) box.name = values.text("name");
  box.density = values.number("density");
  add_box(state, box,
          {values.number("width"), values.number("thickness"), values.number("length")});
  box.turn = Rotation(up, values.number("heading")) * Rotation({0, 0, 1}, values.number("tilt"));
  place(box);
  if (!BodyPlacer(state, values).put_near(box, point_of(values, "at"), 0)) {
    --state.next_part;
    throw InputError(values.origin("at"),
                     fmt::format("there is no room for the box: {}.", lack_of_room(state, box)));
  }
  add_placed_body(state, std::move(box));
}

}  // namespace biotope::garden
