#include "herd/saving.hpp"

#include "core/columns.hpp"
#include "core/names.hpp"
#include "core/saved_texts.hpp"
#include "core/scenario_file.hpp"
#include "herd/edits.hpp"

namespace biotope::herd {
namespace {

/// Users' behaviours are saved as numbers from here, which leaves room for more built-in ones.
constexpr std::size_t first_custom = 100;

/// Names each saved field once, for `ColumnWriter` and `ColumnReader` alike.
template <class Columns>
struct Fields {
  Columns& columns;
  const Range& range;

  void species(auto& number, std::int64_t least = 0) {
    columns.whole("species", number, least, std::ssize(range.breeds) - 1);
  }
  void traits(auto& it) {
    columns.real("top_speed", it.speed);
    columns.real("turn", it.turn);
    columns.real("sight", it.sight);
    columns.real("frame", it.frame);
  }
  void body(auto& it) {
    columns.whole("id", it.id, 1, static_cast<std::int64_t>(range.next_beast) - 1);
    species(it.species);
    columns.real("x", it.x);
    columns.real("y", it.y);
    columns.real("heading", it.heading);
    columns.real("speed", it.speed);
    columns.real("size", it.size);
  }

  void whole(auto& it) {
    columns.whole("step", it.step);
    columns.whole("next_beast", it.next_beast, 1, largest_count<std::int64_t>);
    columns.whole("next_fixture", it.next_fixture, 1, largest_count<std::int64_t>);
  }
  void totals(auto& it) {
    columns.whole("kills", it.totals.kills);
    columns.whole("kin_kills", it.totals.kin_kills);
    columns.whole("births", it.totals.births);
    columns.whole("starved", it.totals.starved);
    columns.whole("died_old", it.totals.died_old);
    columns.whole("thinning", it.tracks.thinning, 1, INT32_MAX);
    columns.whole(with_default("all_tracks_are_kept"), it.tracks.are_all_kept);
  }
  void breed(auto& it) {
    columns.whole("ways", it.ways, 1, most_ways);
    columns.whole("red", it.colour.red, 0, 255);
    columns.whole("green", it.colour.green, 0, 255);
    columns.whole("blue", it.colour.blue, 0, 255);
    columns.whole("alpha", it.colour.alpha, 0, 255);
    columns.real("size", it.size);
    traits(it.traits);
    columns.whole("grazes", it.grazes);
    columns.whole("mutates", it.mutates);
    columns.real("territory", it.territory);
    columns.whole("most", it.most);
  }
  void beast(auto& it) {
    body(it.looks);
    columns.whole("is_dead", it.looks.is_dead);
    columns.whole("hunts", it.looks.hunts);
    columns.whole("leader", it.looks.banner.leader);
    columns.whole("staleness", it.looks.banner.staleness);
    traits(it.traits);
    columns.real("energy", it.energy);
    columns.real("meat", it.meat);
    columns.whole("born_step", it.born_step);
    columns.whole("parent", it.parent);
    columns.whole("last_birth_step", it.last_birth_step);
    columns.whole("generation", it.generation);
    columns.whole("kills", it.kills);
    columns.whole("last_turned_left", it.last_turned_left);
    columns.whole("has_arrived", it.has_arrived);
    columns.whole(with_default("last_target"), it.last_target);
  }
  void obstacle(auto& it) {
    columns.whole("id", it.id);
    columns.real("from_x", it.from.x);
    columns.real("from_y", it.from.y);
    columns.real("to_x", it.to.x);
    columns.real("to_y", it.to.y);
    columns.real("radius", it.radius);
  }
  void target(auto& it) {
    columns.whole("id", it.id);
    columns.real("x", it.at.x);
    columns.real("y", it.at.y);
    columns.real("radius", it.radius);
    species(it.species, -1);
  }
  void footprint(auto& it) {
    columns.whole("step", it.step);
    body(it);
  }
};

/// Calls `table(prefix, role, rows, fields)` for each table, in an order that loading can follow.
void for_each_table(auto& range, auto& obstacles, auto table) {
  const std::span one(&range, 1);
  table("range.", Role::state, one, [](auto fields, auto& it) { fields.whole(it); });
  table("totals.", Role::record, one, [](auto fields, auto& it) { fields.totals(it); });
  table("species.", Role::state, range.breeds, [](auto fields, auto& it) { fields.breed(it); });
  table("beasts.", Role::state, range.beasts, [](auto fields, auto& it) { fields.beast(it); });
  table("obstacles.", Role::state, obstacles, [](auto fields, auto& it) { fields.obstacle(it); });
  table("targets.", Role::state, range.targets, [](auto fields, auto& it) { fields.target(it); });
  table("tracks.", Role::record, range.tracks.prints,
        [](auto fields, auto& it) { fields.footprint(it); });
}

/// The species' and then the beasts'.
void for_each_mind(auto& range, auto visit) {
  for (auto& breed : range.breeds) visit(breed.urges);
  for (auto& beast : range.beasts) visit(beast.urges);
}

void save_urges(const Range& range, StateWriter& writer) {
  const std::size_t built_ins = built_in_habits().size();
  ColumnWriter columns("urges.");
  std::vector<std::uint32_t> counts;
  std::vector<std::string> texts;
  for_each_mind(range, [&](const std::vector<Urge>& urges) {
    counts.push_back(static_cast<std::uint32_t>(urges.size()));
    for (const Urge& urge : urges) {
      const bool is_custom = urge.habit >= built_ins;
      columns.start_row();
      columns.whole("behaviour", is_custom ? urge.habit - built_ins + first_custom : urge.habit);
      columns.real("weight", urge.weight);
      columns.real("notes", urge.memory.notes);
      if (is_custom) texts.push_back(urge.memory.text);
    }
  });
  columns.write(writer);
  writer.put("urges.counts", counts);
  writer.put("urges.texts", packed(texts));
}

void load_urges(Range& range, const StateReader& reader) {
  const std::size_t built_ins = built_in_habits().size();
  const auto counts =
      reader.get<std::uint32_t>("urges.counts", range.breeds.size() + range.beasts.size());
  const std::vector<std::string> texts = unpacked(reader, "urges.texts");
  std::size_t rows = 0;
  for (const std::uint32_t count : counts) rows += count;
  ColumnReader columns(reader, "urges.", rows);
  auto count = counts.begin();
  auto text = texts.begin();
  for_each_mind(range, [&](std::vector<Urge>& urges) {
    for (std::uint32_t left = *count++; left > 0; --left) {
      Urge& urge = urges.emplace_back();
      columns.start_row();
      columns.whole("behaviour", urge.habit);
      columns.real("weight", urge.weight);
      columns.real("notes", urge.memory.notes);
      columns.require(urge.weight >= 0, "weight");
      if (urge.habit < built_ins) continue;
      columns.require(urge.habit >= first_custom && text != texts.end(), "behaviour");
      urge.habit += built_ins - first_custom;
      columns.require(urge.habit < range.repertoire.size(), "behaviour");
      urge.memory.text = *text++;
    }
  });
}

void save_habits(const Range& range, StateWriter& writer) {
  Words names;
  Words scripts;
  Words origins;
  for (const Habit& habit : std::span(range.repertoire).subspan(built_in_habits().size())) {
    names.push_back(habit.name);
    scripts.push_back(habit.script ? habit.script->bytes : "");
    origins.push_back(habit.script ? habit.script->origin : "");
  }
  writer.put("behaviours.name", packed(names));
  writer.put("behaviours.script", packed(scripts));
  writer.put("behaviours.origin", packed(origins), Role::record);
}

void load_habits(Range& range, const Scenario& scenario, const StateReader& reader) {
  const Words names = unpacked(reader, "behaviours.name");
  const Words scripts = unpacked(reader, "behaviours.script", names.size());
  const Words origins = unpacked(reader, "behaviours.origin", names.size());
  for (std::size_t place = 0; place < names.size(); ++place) {
    std::optional<Attachment> script;
    if (!origins[place].empty()) script = {origins[place], scripts[place]};
    range.repertoire.push_back(custom_habit(names[place], script, range.laws.script, {}));
  }
  for (const Settings& entry : scenario.lists.at("behaviours")) {
    if (entry.origin("name").file == override_origin)
      throw InputError(entry.origin("name"), "only a behaviour's script can change in a run.");
    if (entry.origin("script").file == override_origin)
      apply_edit(range, {"behaviours", entry, scenario.files});
  }
}

bool is_sound(const Traits& traits, double size) {
  for (const auto trait : {&Traits::speed, &Traits::turn, &Traits::sight, &Traits::frame}) {
    if (traits.*trait < least_traits.*trait || traits.*trait > most_traits.*trait) return false;
  }
  return size >= 0.1 && size <= largest_size;
}

void check_soundness(const Range& range) {
  bool is_all_sound = std::ranges::all_of(range.breeds, [](const Breed& it) {
    return it.ways % 2 == 1 && is_sound(it.traits, it.size);
  });
  std::uint64_t last = 0;
  for (const Beast& beast : range.beasts) {
    const Looks& it = beast.looks;
    is_all_sound &= it.id > last && is_sound(beast.traits, it.size) && it.speed >= 0 &&
                    range.terrain.distance_to_edge(place_of(it)) >= 0;
    last = it.id;
  }
  if (!is_all_sound) throw InputError("it holds a beast or a species that cannot exist");
}

}  // namespace

void save_range(const Range& range, StateWriter& writer) {
  for_each_table(range, range.terrain.obstacles(),
                 [&](const char* prefix, Role role, const auto& rows, auto fields) {
                   ColumnWriter columns(prefix, role);
                   for (const auto& row : rows) {
                     columns.start_row();
                     fields(Fields<ColumnWriter>{columns, range}, row);
                   }
                   columns.write(writer);
                 });
  save_habits(range, writer);
  save_urges(range, writer);
  writer.put_one("range.seed", range.seed);
  writer.put("range.size", std::vector{range.terrain.size().x, range.terrain.size().y});
  writer.put("range.grass", range.grass.heights);
  writer.put("range.news", packed(range.news), Role::record);
  writer.put("species.name", packed(names_of(range.breeds)));
}

void load_range(Range& range, const Scenario& scenario, const StateReader& reader) {
  range.seed = reader.get_one<std::uint64_t>(reader.find("seed") ? "seed" : "range.seed");
  range.grass.heights = reader.get<double>("range.grass", range.grass.heights.size());
  range.news = unpacked(reader, "range.news");
  for (std::string& name : unpacked(reader, "species.name"))
    range.breeds.emplace_back().name = std::move(name);
  range.beasts.resize(rows_of(reader, "beasts.id"));
  range.targets.resize(rows_of(reader, "targets.id"));
  range.tracks.prints.resize(rows_of(reader, "tracks.id"));
  std::vector<Obstacle> obstacles(rows_of(reader, "obstacles.id"));
  for_each_table(range, obstacles,
                 [&](const char* prefix, Role /*role*/, auto&& rows, auto fields) {
                   ColumnReader columns(reader, prefix, rows.size());
                   for (auto& row : rows) {
                     columns.start_row();
                     fields(Fields<ColumnReader>{columns, range}, row);
                   }
                 });
  range.terrain.replace(obstacles);
  check_soundness(range);
  load_habits(range, scenario, reader);
  load_urges(range, reader);
}

}  // namespace biotope::herd
