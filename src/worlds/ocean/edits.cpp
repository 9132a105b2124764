#include "ocean/edits.hpp"

#include <algorithm>

#include "core/schedule.hpp"
#include "core/text.hpp"
#include "core/values.hpp"
#include "ocean/dna/heredity.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/dna/names.hpp"
#include "ocean/parameters.hpp"
#include "ocean/placing.hpp"
#include "ocean/rock/terrain.hpp"
#include "ocean/rules/birth.h"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

using P = Parameter;
constexpr double largest_sea = 16384;

/// The fields of a list that places bodies, followed by its own.
std::vector<Parameter> placed(const std::vector<Parameter>& own) {
  std::vector<Parameter> fields = {
      P::whole("count", 1, 0, 5e7, "", "How many."),
      P::point("at", 0, largest_sea,
               "Where, as [x, y]. Left out, they are scattered over open water."),
      P::number("spread", 0, 0, largest_sea, "radii", "Scatters them this far around `at`."),
      P::point("velocity", -TOP_SPEED, TOP_SPEED, "At the start, as [x, y] in radii a step.")};
  fields.insert(fields.begin(), own.begin(), own.end());
  return fields;
}

/// Calls `add` with each body of a list entry, and the dice that placed it.
template <class Add>
void place_each(Sea& sea, const Settings& entry, float radius, Add add) {
  const u64 key = sea.key(FOR_PLACING);
  const Point velocity = entry.has("velocity") ? entry.point("velocity") : Point{};
  sea.bodies.reserve(sea.bodies.rows() + static_cast<u32>(entry.whole("count")));
  for (i64 made = 0; made < entry.whole("count"); ++made) {
    Dice dice = dice_for(key, sea.next_id);
    add(place_in(sea, entry, radius, dice),
        Vector{settled(static_cast<float>(velocity.x)), settled(static_cast<float>(velocity.y))},
        dice);
  }
}

void add_stone(Sea& sea, const Settings& settings, Place at, Vector velocity, float radius) {
  const auto density = static_cast<float>(settings.number("stones.density"));
  sea.bodies.add({sea.next_id++, TAG_STONE, at, velocity, radius, density * radius * radius, 0});
}

void add_vent(Sea& sea, Place at, double width, double strength, bool grounded) {
  sea.vents.push_back({at.x, at.y, settled(static_cast<float>(width)),
                       settled(static_cast<float>(strength)), static_cast<u8>(grounded)});
}

i32 species_named(Sea& sea, const std::string& name) {
  for (const auto& [species, known] : sea.family_names) {
    if (folded(known) == folded(name)) return species;
  }
  const i32 species = sea.new_species();
  sea.family_names[species] = name;
  return species;
}

Genome founder_genome(const Edit& edit, Catalogue& catalogue) {
  Genome genome = {"random", {}};
  if (edit.values.has("genome"))
    genome = parse_genome(edit.files.at(edit.values.text("genome")), catalogue);
  if (edit.values.has("species")) genome.species = edit.values.text("species");
  return genome;
}

/// Founders that are released again join their genome, if it is still carried.
u32 carried_root(const GenomePool& genomes, i32 family, std::span<const Instruction> code) {
  for (const u32 handle : genomes.handles()) {
    const GenomeEntry& entry = genomes.entries()[handle];
    if (entry.parent == 0 && entry.family == static_cast<u32>(family) &&
        genomes.career(handle).living > 0 &&
        std::ranges::equal(genomes.code(handle), code, same_instruction))
      return handle;
  }
  return NO_HANDLE;
}

void add_founders(Sea& sea, const Edit& edit) {
  const Settings& entry = edit.values;
  const Genome genome = founder_genome(edit, sea.catalogue);
  const i32 family = species_named(sea, genome.species);
  const auto add_genome = [&](std::span<const Instruction> code) {
    return sea.genomes.add({sea.next_id++, 0, sea.step, 0, 0, static_cast<u32>(family), 0}, code);
  };
  const bool random = genome.code.empty();
  u32 shared = carried_root(sea.genomes, family, genome.code);
  if (shared == NO_HANDLE && !random) shared = add_genome(genome.code);
  place_each(sea, entry, 1, [&](Place at, Vector velocity, Dice& dice) {
    const u64 id = sea.next_id++;
    const auto age = static_cast<u32>(entry.whole("age")) +
                     roll_below(&dice, static_cast<u32>(entry.whole("age_spread")) + 1);
    Cell cell{};
    blank_cell(&sea.laws, &cell, id, sea.now() - age);
    cell.genome = random ? add_genome(random_genome(static_cast<u32>(entry.whole("random_length")),
                                                    sea.catalogue, dice))
                         : shared;
    const i32 energy = thousandths(entry.number("energy"));
    sea.add_cell({id, random ? sea.new_species() : family, at, velocity, 1, 1, energy}, cell);
    sea.totals.energy_in += energy + flesh_of(&cell);
    ++sea.totals.founders;
    sea.genomes.note_birth(cell.genome);
  });
}

void add_food(Sea& sea, const Settings& entry, bool as_bubbles) {
  const i32 energy =
      entry.has("energy") ? thousandths(entry.number("energy")) : sea.laws.bubble_energy;
  const float radius = as_bubbles ? sea.laws.bubble_radius : CORPSE_SHRINKAGE;
  place_each(sea, entry, radius, [&](Place at, Vector velocity, Dice& /*dice*/) {
    sea.totals.energy_in += energy;
    if (as_bubbles) {
      NewBody bubble = new_bubble(sea, at, energy);
      bubble.velocity = velocity;
      sea.add_bubble(bubble, 0, sea.laws.bubble_lifetime);
    } else {
      sea.totals.energy_to_corpses += energy;
      sea.add_corpse({sea.next_id++, TAG_CORPSE, at, velocity, radius, radius * radius, energy});
    }
  });
}

void stir(Sea& sea, const Settings& entry) {
  const Laws& laws = sea.laws;
  const Place centre = sea.place_of(entry.point("at"));
  const Point velocity = entry.point("velocity");
  const double radius = entry.number("radius");
  for (i32 row = 0; row < laws.water_rows; ++row) {
    for (i32 column = 0; column < laws.water_columns; ++column) {
      const Point node = {(column + 0.5) * laws.width / laws.water_columns,
                          (row + 0.5) * laws.height / laws.water_rows};
      const Vector way = offset(&laws, centre, sea.place_of(node));
      if (way.x * way.x + way.y * way.y > radius * radius) continue;
      sea.water.set_flow(column, row,
                         {static_cast<float>(velocity.x / laws.water_spacing),
                          static_cast<float>(velocity.y / laws.water_spacing)});
    }
    sea.water.fill_ghosts(sea.water.now, row);
  }
}

void change_vents(Sea& sea, const Settings& entry) {
  check_vent_number(entry, sea.vents.size());
  const float strength = settled(static_cast<float>(entry.number("strength")));
  if (entry.has("number")) {
    sea.vents[static_cast<std::size_t>(entry.whole("number") - 1)].strength = strength;
  } else {
    for (Vent& vent : sea.vents) vent.strength = strength;
  }
}

void check_founders(const Edit& edit, Catalogue& catalogue) {
  const Settings& entry = edit.values;
  if (entry.has("genome") == entry.has("random_length")) {
    throw InputError(entry.origin("genome"),
                     "founders need either 'genome' or 'random_length', and not both.");
  }
  if (founder_genome(edit, catalogue).species.empty()) {
    throw InputError(entry.origin("species"), "'species' is empty; give a name or leave it out.");
  }
}

}  // namespace

void declare_edits(Schema& schema) {
  const Parameter where = P::point("at", 0, largest_sea, "Its centre, as [x, y].").required();
  schema.lists.push_back(
      {"founders", "Cells at the start.",
       placed({P::file("genome", ".dna", "A .dna file, or a built-in genome's name."),
               P::whole("random_length", 16, 1, LONGEST_GENOME, "instructions",
                        "In place of a genome: each founder gets a random one this long, and a "
                        "species of its own.")
                   .optional(),
               P::text("species", "",
                       "Overrides the genome's own. Founders with the same name are kin.")
                   .optional(),
               P::number("energy", 1000, 0.001, 1e6, "E",
                         "Of each. It may be more than a cell can hold."),
               P::whole("age", 0, 0, 1e9, "steps", "Of each."),
               P::whole("age_spread", 0, 0, 1e9, "steps",
                        "Makes each older by a random amount up to this, so that they do not all "
                        "die together.")})});
  // Before place.vent, so that an event can put out every vent and light a new one.
  schema.lists.push_back(
      {"change.vent",
       "Turns a vent up, down or off.",
       {P::whole(
            "number", 1, 1, 1e9, "",
            "Which: those of [[place.vent]] come first, then those of vents.count from left to "
            "right, then those of events. Left out, all of them.")
            .optional(),
        P::number("strength", 0, 0, 10, "", "Times vents.rate; 0 is off.").required()}});
  schema.lists.push_back(
      {"place.vent",
       "A vent, besides those of vents.count.",
       {where, P::number("width", 8, 0, largest_sea, "radii", "Bubbles start anywhere along it."),
        P::number("strength", 1, 0, 10, "", "Times vents.rate; 0 is off."),
        P::flag("grounded", false,
                "Bubbles start from the rock below or above it, not from its own height.")}});
  schema.lists.push_back(
      {"place.stones", "Stones, besides those of stones.count.",
       placed({P::number("radius", 1, 0.4, LARGEST_RADIUS, "radii", "Of each.")})});
  schema.lists.push_back(
      {"place.bubbles", "Bubbles that are already cool.",
       placed({P::number("energy", 200, 0.001, 1e6, "E", "In each. Left out, bubbles.energy.")
                   .optional()})});
  schema.lists.push_back({"place.corpses", "Corpses.",
                          placed({P::number("energy", 500, 0.001, 1e6, "E", "In each.")})});
  schema.lists.push_back(
      {"place.current",
       "Sets the water moving within a circle.",
       {where, P::number("radius", 16, 1, 2 * largest_sea, "radii", "Of the circle."),
        P::point("velocity", -TOP_SPEED, TOP_SPEED,
                 "As [x, y] in radii a step, up to a tenth of fluid.spacing.")
            .required()}});
}

void check_edit(const Edit& edit, const Settings& settings, Catalogue& catalogue) {
  const Settings& entry = edit.values;
  const double width = settings.number("sea.width");
  const double height = settings.number("sea.height");
  // A stroke of rock may reach in from outside.
  if (edit.list == "place.rock" || edit.list == "change.vent") return;
  if (entry.has("at") && (entry.point("at").x > width || entry.point("at").y > height)) {
    throw InputError(
        entry.origin("at"),
        fmt::format("'at' is [{}, {}], outside the sea, which runs from [0, 0] to [{}, {}].",
                    entry.point("at").x, entry.point("at").y, width, height));
  }
  if (edit.list == "founders") check_founders(edit, catalogue);
}

void check_vent_number(const Settings& entry, std::size_t vents) {
  if (!entry.has("number") || static_cast<std::size_t>(entry.whole("number")) <= vents) return;
  throw InputError(entry.origin("number"), fmt::format("there is no vent {}: the sea has {}.",
                                                       entry.whole("number"), vents));
}

Settings with_changes(Settings settings, const Settings& changes) {
  const std::vector<Parameter>& parameters = schema().parameters;
  for (const std::string& key : changes.keys()) {
    const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
    if (parameter == parameters.end() || parameter->is_fixed) {
      throw InputError(changes.origin(key),
                       fmt::format("'{}' is not a key that can change in a run.", excerpt(key)));
    }
    settings.set(key, checked_value(*parameter, changes.value(key), key, changes.origin(key)),
                 changes.origin(key));
  }
  return settings;
}

void apply_edit(Sea& sea, Settings& settings, const Edit& edit) {
  const Settings& entry = edit.values;
  if (edit.list == parameter_edit) {
    settings = with_changes(settings, entry);
    sea.obey(settings);
    return;
  }
  if (edit.list == "organelles")
    throw InputError("a running sea takes new organelles only with a genome that declares them.");
  Catalogue trial = sea.catalogue;
  check_edit(edit, settings, trial);
  if (edit.list == "founders") {
    const i64 count = entry.whole("count");
    if (count > 0 && sea.cell_count() + count > sea.laws.cell_limit) {
      throw InputError(entry.origin("count"),
                       fmt::format("{} more founders would exceed cells.limit, which is {}.", count,
                                   sea.laws.cell_limit));
    }
    add_founders(sea, edit);
  } else if (edit.list == "place.rock") {
    paint_rock(sea.rock, entry);
    sea.follow_rock();
  } else if (edit.list == "place.vent") {
    add_vent(sea, sea.place_of(entry.point("at")), entry.number("width"), entry.number("strength"),
             entry.flag("grounded"));
  } else if (edit.list == "change.vent") {
    change_vents(sea, entry);
  } else if (edit.list == "place.stones") {
    const auto radius = static_cast<float>(entry.number("radius"));
    place_each(sea, entry, radius, [&](Place at, Vector velocity, Dice& /*dice*/) {
      add_stone(sea, settings, at, velocity, radius);
    });
  } else if (edit.list == "place.current") {
    stir(sea, entry);
  } else {
    add_food(sea, entry, edit.list == "place.bubbles");
  }
}

std::vector<Edit> opening_edits(const Scenario& scenario) {
  std::vector<Edit> edits;
  for (const char* list : {"place.vent", "place.current", "founders", "place.stones",
                           "place.bubbles", "place.corpses"}) {
    for (const Settings& entry : scenario.lists.at(list)) {
      Edit& edit = edits.emplace_back(Edit{list, entry, {}});
      if (edit.list == "founders" && entry.has("genome"))
        edit.files.insert(*scenario.files.find(entry.text("genome")));
    }
  }
  return edits;
}

void furnish(Sea& sea, const Settings& settings) {
  const i64 vents = settings.whole("vents.count");
  const bool on_floor = settings.text("vents.placement") == "floor";
  for (i64 index = 0; index < vents; ++index) {
    Dice dice = dice_for(sea.key(FOR_VENT_SITES), static_cast<u64>(index));
    const double x = (static_cast<double>(index) + 0.2 + 0.6 * roll_unit(&dice)) * sea.rock.width /
                     static_cast<double>(vents);
    const float radius = sea.laws.bubble_radius;
    add_vent(sea, on_floor ? sea_bed_at(sea, x, radius) : open_water(sea, radius, dice),
             settings.number("vents.width"), 1, on_floor);
  }

  const auto least = static_cast<float>(settings.number("stones.least_radius"));
  const auto most = static_cast<float>(settings.number("stones.most_radius"));
  const bool settled_on_floor = settings.text("stones.placement") == "floor";
  const auto stones = static_cast<u32>(settings.whole("stones.count"));
  const u64 key = sea.key(FOR_PLACING);
  sea.bodies.reserve(sea.bodies.rows() + stones);
  for (u32 made = 0; made < stones; ++made) {
    Dice dice = dice_for(key, sea.next_id);
    const float radius =
        within(least + (most - least) * roll_unit(&dice), SMALLEST_RADIUS, LARGEST_RADIUS);
    const Place at = open_water(sea, radius, dice);
    add_stone(sea, settings, settled_on_floor ? on_ground(sea, at, radius) : at, {0, 0}, radius);
  }
}

}  // namespace biotope::ocean
