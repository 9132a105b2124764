#include "herd/edits.hpp"

#include "core/founder_colours.hpp"
#include "core/memory.hpp"
#include "core/names.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "herd/founding.hpp"
#include "herd/rearranging.hpp"

namespace biotope::herd {
namespace {

constexpr double bytes_for_a_beast = 900;

std::uint32_t species_named(const Range& range, const Settings& values, std::string_view key) {
  return static_cast<std::uint32_t>(
      place_named(values.text(key), names_of(range.breeds), "species", values.origin(key)));
}

Point place_on_the_map(const Range& range, const Settings& values) {
  const Point at = values.point("at");
  if (range.terrain.distance_to_edge(at) >= 0) return at;
  throw InputError(values.origin("at"),
                   fmt::format("[{}, {}] is off the map, which runs from [0, 0] to [{}, {}].", at.x,
                               at.y, range.terrain.size().x, range.terrain.size().y));
}

Obstacle stroke_of(const Settings& values) {
  return {0, values.point("at"), values.point(values.has("to") ? "to" : "at"),
          values.number("radius")};
}

void add_behaviour(Range& range, const Edit& edit) {
  const Settings& values = edit.values;
  const std::string name = new_name(values, names_of(built_in_habits()));
  if (name.find_first_of(" \t\n,;=:") != std::string::npos)
    throw InputError(values.origin("name"), "a behaviour's name must be one word.");
  std::optional<Attachment> script;
  if (values.has("script")) script = edit.files.at(values.text("script"));
  Habit habit = custom_habit(name, script, range.laws.script, values.origin("name"));
  const auto old = std::ranges::find(range.repertoire, folded(name),
                                     [](const Habit& it) { return folded(it.name); });
  (old == range.repertoire.end() ? range.repertoire.emplace_back() : *old) = std::move(habit);
}

/// Memories stay with the behaviours that stay.
std::vector<Urge> urges_of(const std::vector<double>& weights, const std::vector<Urge>& before) {
  std::vector<Urge> urges;
  for (std::size_t habit = 0; habit < weights.size(); ++habit) {
    if (weights[habit] == 0) continue;
    const auto old = std::ranges::find(before, habit, &Urge::habit);
    urges.push_back({habit, weights[habit], old == before.end() ? Memory() : old->memory});
  }
  return urges;
}

std::vector<double> weights_in(const Range& range, const Settings& values) {
  return tally_of(values, "behaviours", names_of(range.repertoire), "behaviour", heaviest_weight);
}

void read_traits(Traits& traits, const Settings& values) {
  if (values.has("speed")) traits.speed = values.number("speed");
  if (values.has("turn")) traits.turn = values.number("turn");
  if (values.has("sight")) traits.sight = values.number("sight");
  if (values.has("frame")) traits.frame = values.number("frame");
}

void add_species(Range& range, const Settings& values) {
  if (values.whole("ways") % 2 == 0)
    throw InputError(values.origin("ways"), "'ways' must be odd, so that one is straight ahead.");
  Breed breed{new_name(values, names_of(range.breeds)),
              values.has("colour") ? colour_of(values) : colour_of_species(range.breeds.size()),
              values.number("size"),
              static_cast<std::size_t>(values.whole("ways")),
              {},
              urges_of(weights_in(range, values), {}),
              values.flag("grazes"),
              values.flag("mutates"),
              values.number("territory"),
              static_cast<std::size_t>(values.whole("most"))};
  read_traits(breed.traits, values);
  range.breeds.push_back(std::move(breed));
}

void change_species(Range& range, const Settings& values) {
  const std::uint32_t species = species_named(range, values, "name");
  const auto weights = values.has("behaviours") ? weights_in(range, values) : std::vector<double>();
  const auto change = [&](auto& it) {
    read_traits(it.traits, values);
    if (!weights.empty()) it.urges = urges_of(weights, it.urges);
  };
  const auto is_a_member = [&](const Beast& it) {
    return it.looks.species == species && !it.looks.is_dead;
  };
  if (values.has("beast")) {
    Beast* beast = range.find(static_cast<std::uint64_t>(values.whole("beast")));
    if (beast == nullptr || !is_a_member(*beast))
      throw InputError(values.origin("beast"), "the species has no living beast with this id.");
    change(*beast);
    return;
  }
  change(range.breeds[species]);
  for (Beast& beast : range.beasts) {
    if (is_a_member(beast)) change(beast);
  }
}

void found(Range& range, const Settings& values) {
  const std::uint32_t species = species_named(range, values, "species");
  const Breed& breed = range.breeds[species];
  const auto centre =
      values.has("at") ? std::optional(place_on_the_map(range, values)) : std::nullopt;
  const std::size_t total = range.beasts.size() + static_cast<std::size_t>(values.whole("count"));
  require_memory(static_cast<double>(total) * bytes_for_a_beast,
                 fmt::format("a herd of {} beasts", total), values.origin("count"));
  if (total > most_beasts)
    throw InputError(values.origin("count"), fmt::format("a world holds {} beasts.", most_beasts));
  FoundingGround ground(range, centre, values.number("spread"), breed.size);
  while (range.beasts.size() < total) {
    Beast beast{{}, breed.traits, breed.urges};
    Looks& it = beast.looks;
    it.id = range.next_beast++;
    Chance chance = range.chance(Purpose::founding, it.id);
    it.heading = as_heading(values.has("heading") ? values.number("heading") : 360 * chance.unit());
    const std::optional<Point> at = ground.take_place(chance);
    if (!at)
      throw InputError(values.origin("species"), "the map has no room for a beast of this size.");
    it.x = at->x;
    it.y = at->y;
    it.size = breed.size;
    it.species = species;
    it.hunts = std::ranges::any_of(breed.urges, [&](const Urge& urge) {
      return range.repertoire[urge.habit].behaviour->hunts();
    });
    beast.born_step = beast.last_birth_step = range.step;
    range.beasts.push_back(std::move(beast));
  }
}

Target target_in(const Range& range, const Settings& values) {
  return {0, place_on_the_map(range, values), values.number("radius"),
          values.has("species") ? std::int64_t{species_named(range, values, "species")} : -1};
}

}  // namespace

void apply_edit(Range& range, const Edit& edit) {
  const Settings& values = edit.values;
  if (edit.list == "behaviours") return add_behaviour(range, edit);
  if (edit.list == "species") return add_species(range, values);
  if (edit.list == "change.species") return change_species(range, values);
  if (edit.list == "founders") return found(range, values);
  if (edit.list == "place.obstacle") return place(range, stroke_of(values), values.origin("at"));
  if (edit.list == "place.target") return place(range, target_in(range, values));
  if (edit.list == "erase") return erase(range, stroke_of(values), values);
  if (edit.list == move_edit || edit.list == copy_edit || edit.list == remove_edit)
    return rearrange(range, edit);
  if (edit.list == switch_edit) throw InputError("nothing in a herd can be switched on or off.");
  throw InputError(
      fmt::format("[[{}]] cannot be added to a herd that exists.", excerpt(edit.list)));
}

void check_edit(const Range& range, const Edit& edit) {
  const Settings& values = edit.values;
  if (edit.list == "place.target") target_in(range, values);
  // A stroke in the window may stray, but in a file this is a slip.
  if (edit.list == "place.obstacle" && !values.has("to") &&
      range.terrain.distance_to_edge(values.point("at")) < -values.number("radius"))
    place_on_the_map(range, values);
  if (edit.list == "founders") species_named(range, values, "species");
  if (edit.list == "founders" && values.has("at")) place_on_the_map(range, values);
  if (edit.list != "change.species") return;
  species_named(range, values, "name");
  if (values.has("behaviours")) weights_in(range, values);
}

void reload_scripts(Range& range) {
  for (Habit& habit : range.repertoire) {
    if (habit.script) habit = custom_habit(habit.name, habit.script, range.laws.script, {});
  }
}

}  // namespace biotope::herd
