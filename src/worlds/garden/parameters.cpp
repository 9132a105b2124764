#include "garden/parameters.hpp"

#include <fmt/format.h>

#include "core/parameters/bindings.hpp"
#include "core/world/event_schedule.hpp"
#include "garden/breeding/breeder.hpp"
#include "garden/edits/edits.hpp"

namespace biotope::garden {
namespace {

using P = Parameter;

ParameterBindings land(GardenLaws& laws) {
  return {
      {P::number("ground.size", 16, 2, largest_ground, "m",
                 "The side of the fenced square, whose middle is at [0, 0].")
           .fixed()},
      {P::number("ground.hills", 0, 0, 10, "m",
                 "How far the hills rise above and sink below a height of 0.")
           .fixed()},
      {P::number("ground.hill_width", 6, 1, 200, "m", "From one hill to the next.").fixed()},
      {P::number("pond.radius", 0, 0, largest_ground, "m",
                 "Of a round hollow in the ground; 0 for none.")
           .fixed()},
      {P::number("pond.depth", 1, 0, 50, "m", "Of the hollow, at its middle.").fixed()},
      {P::point("pond.at", -largest_ground, largest_ground,
                "Its middle, as [x, z]. Left out, that of the ground.")
           .fixed()},
      {P::number("water.level", -0.25, -100, 100, "m",
                 "All ground below this height is under water."),
       &laws.water_level},
      {P::number("water.density", 1.3, 0.1, 10, "kg/m³",
                 "Bodies float if it is above physics.density."),
       &laws.water_density},
      {P::number("water.drag", 1.5, 0, 10, "",
                 "The drag coefficient of a face that moves straight into the water."),
       &laws.water_drag},
      {P::number("water.viscosity", 0.05, 0, 10, "m/s",
                 "Adds to a face's speed in its drag, so that slow motion dies away too."),
       &laws.water_viscosity},
      {P::whole("water.samples", 32, 8, 1024, "points",
                "Drawn anew at each step in each box that the surface cuts."),
       &laws.water_samples},
      {P::number("soil.nutrient", 20, 0, 1e6, "nutrient/m²",
                 "At the start, and what renewal tends to."),
       &laws.soil_nutrient},
      {P::number("soil.renewal", 0.01, 0, 1, "1/s",
                 "The share of the way to soil.nutrient that each patch goes in a second."),
       &laws.soil_renewal},
      {P::number("litter.seconds", 8, 0, 1e6, "s",
                 "How long dead matter lies before it rots. At 0 it rots before it can fall."),
       &laws.litter_seconds},
      {P::number("litter.nutrient", 10, 0, 1e6, "nutrient/m³",
                 "What rotting tissue gives the soil, besides the nutrient that it held."),
       &laws.litter_nutrient},
  };
}

ParameterBindings physics(GardenLaws& laws) {
  return {
      {P::number("physics.gravity", 9.81, 0, 50, "m/s²", "Downward."), &laws.gravity},
      {P::number("physics.density", 1, 0.1, 10, "kg/m³", "Of every tissue.").fixed(),
       &laws.density},
      {P::number("physics.friction", 0.8, 0, 2, "", "Between any two things."), &laws.friction},
      {P::whole("physics.substeps", 1, 1, 16, "",
                "Splits the physics of each step, which is always 1/60 s. A gait that fails at 2 "
                "relies on errors."),
       &laws.substeps},
      {P::whole("physics.iterations", 20, 5, 500, "",
                "The solver's passes. Too few make joints weak and contacts soft."),
       &laws.iterations},
      {P::flag("physics.self_collision", true,
               "Let an animal's parts strike each other, unless they are close kin in the body."),
       &laws.self_collision},
      {P::number("physics.top_speed", 60, 1, 90, "m/s",
                 "A body with a faster part has blown up, and is removed."),
       &laws.top_speed},
      {P::number("muscles.strength", 150, 0, 1e5, "N/m²",
                 "Times a part's cross-section to the power 1.5, it bounds the torque that a "
                 "genome can ask for."),
       &laws.muscle_strength},
  };
}

ParameterBindings weather(GardenLaws& laws) {
  return {
      {P::flag(
           "sun.moves", false,
           "The sun circles the sky, and a face earns by how squarely it meets the rays. "
           "Otherwise rays go straight up, and every face within 60° of upward counts in full."),
       &laws.sun.moves},
      {P::number("sun.day", 30, 1, 1e6, "s", "How long a moving sun takes for one circle."),
       &laws.sun.day},
      {P::number("sun.circle", 0.5, 0, 0.8, "radians",
                 "The angle between a moving sun and the middle of its circle."),
       &laws.sun.circle},
      {P::number("sun.lean", 0.2, -0.6, 0.6, "radians",
                 "How far the middle of that circle leans from straight up, toward +z."),
       &laws.sun.lean},
      {P::number("wind.speed", 0, 0, 30, "m/s",
                 "The mean, at 2 m above the ground. At 0 the air does nothing at all."),
       &laws.wind.speed},
      {P::number("wind.gusts", 0.25, 0, 1, "",
                 "The deviation of the wind's speed, as a share of the mean."),
       &laws.wind.gusts},
      {P::number("wind.density", 0.02, 0, 1, "kg/m³", "Of the air. Compare physics.density."),
       &laws.wind.air_density},
  };
}

ParameterBindings chemistry(GardenLaws& laws) {
  ParameterBindings all = {
      {P::number("chemistry.diffusion", 2, 0, 100, "m/s",
                 "Times the narrower tube's cross-section, its concentration and the difference in "
                 "fullness, it gives the flow between joined parts."),
       &laws.diffusion},
      {P::number(
           "chemistry.weaning", 20, 0, 1e9, "s",
           "A leaf older than this lets no glucose or biosynthate in, so it must pay its own way."),
       &laws.weaning},
      {P::number("costs.upkeep", 0.003, 0, 10, "biosynthate/m²/s",
                 "For a part's surface, in any tissue."),
       &laws.upkeep},
      {P::number("costs.motion", 0.1, 0, 1e6, "glucose/J",
                 "For the work of a muscle, whether it drives or brakes."),
       &laws.motion_cost},
      {P::number("costs.growth", 20, 0, 1e4, "biosynthate/m³", "For the volume built."),
       &laws.growth_cost},
      {P::number("costs.grace", 2, 0, 1e6, "s",
                 "A part dies when its upkeep is unpaid for this long."),
       &laws.grace},
      {P::number("mouths.rate", 0.04, 0, 10, "m/s",
                 "Times a mouth's cross-section and the concentration in its food's tubes, it "
                 "gives the flow."),
       &laws.mouth_rate},
      {P::number("mouths.reach", 0.15, 0, 1, "m",
                 "How far beyond its box a mouth overlaps food. At 0, contacts would keep the two "
                 "apart."),
       &laws.mouth_reach},
  };
  constexpr Stock concentrations = {5000, 200, 1000};
  constexpr std::array<Stock, kind_count> shares = {{{0.4, 0.3, 0.1},
                                                     {0.2, 0.3, 0.01},
                                                     {0.2, 0.3, 0.3},
                                                     {0.5, 0.1, 0.05},
                                                     {0.5, 0.2, 0.2},
                                                     {0.3, 0.05, 0.6}}};
  for (const Chemical chemical : chemicals) {
    const std::string& name = chemical_words[chemical];
    all.push_back({P::number("concentration." + name, concentrations[chemical], 1, 1e9,
                             name + "/m³", "In a full tube.")
                       .fixed(),
                   &laws.concentration[chemical]});
  }
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    for (const Chemical chemical : chemicals) {
      const std::string& name = chemical_words[chemical];
      all.push_back({P::number(fmt::format("tubes.{}.{}", kind_words[kind], name),
                               shares[kind][chemical], 0.001, 1, "",
                               fmt::format("The share of the cross-section that holds {}.", name))
                         .fixed(),
                     &laws.tubes[kind][chemical]});
    }
  }
  return all;
}

ParameterBindings life(GardenLaws& laws) {
  ParameterBindings all = {
      {P::number("light.samples", 5, 0.1, 1000, "1/m²",
                 "Rays from each face that takes light, four times a second. The smallest leaf "
                 "casts one."),
       &laws.light_samples},
      {P::flag("light.rivals", true,
               "Plants shade each other. Otherwise each is shaded only by itself, animals, boxes "
               "and roofs."),
       &laws.plants_shade_each_other},
      {P::number("light.reach", 3, 0.1, 100, "m", "The length of the eight rays that steer a bud."),
       &laws.light_reach},
      {P::number("growth.speed", 0.15, 0, 2, "m/s",
                 "The fastest that a part lengthens or thickens."),
       &laws.growth_speed},
      {P::flag("nerves.enabled", true, "Otherwise every muscle aims at an angle of 0."),
       &laws.nerves_work},
      {P::flag("nerves.touch", true, "Otherwise every touch sensor reads 0."), &laws.touch_works},
      {P::flag("nerves.frozen", false, "Every sensor keeps the value that it has."),
       &laws.sensors_are_frozen},
      {P::number("brain.sight", 8, 0, 1000, "m", "How far a brain looks."), &laws.sight},
      {P::whole("plants.clusters", 16, 1, 64, "",
                "The rigid pieces of one plant. Later buds are welded."),
       &laws.plant_clusters},
      {P::number("plants.strength", 70'000, 1, 1e12, "N/m²",
                 "The bending stress at which a plant's part breaks off, under weight and wind."),
       &laws.plant_strength},
      {P::number("plants.leaf_strength", 20'000, 1, 1e12, "N/m²", "The same, for a leaf."),
       &laws.leaf_strength},
      {P::share("plants.germination", 1,
                "The share of seeds that can take root. The rest lie until they die."),
       &laws.germination},
      {P::number("plants.seed_seconds", 10, 0, 1e9, "s",
                 "A seed that has found no dry, free ground by this age dies."),
       &laws.seed_seconds},
      {P::number("mutation.rate", 0.5, 0, 100, "", "The mean number of changes in a seed or egg."),
       &laws.mutation.rate},
      {P::share(
           "mutation.bodies", 0.3,
           "The share of an animal's changes that touch its rules, and not its nerves and joints."),
       &laws.mutation.bodies},
      {P::share("mutation.structure", 0.15,
                "The share that add, remove or redirect something, and do not just move a number."),
       &laws.mutation.structure},
      {P::number("mutation.size", 1, 0, 10, "", "Scales how far numbers move."),
       &laws.mutation.size},
  };
  const auto add = [&](const std::string& kingdom, KingdomLaws& its, int limit, int parts,
                       double most_parts) {
    all.push_back(
        {P::whole(
             kingdom + ".limit", limit, 0, 10'000, "",
             "While this many live, seeds and eggs included, the next ones wait on their parents."),
         &its.limit});
    all.push_back({P::whole(kingdom + ".parts", parts, 1, most_parts, "", "The most in one body."),
                   &its.parts});
    all.push_back({P::number(kingdom + ".life_span", 0, 0, 1e9, "s",
                             "Each dies within a quarter of this age, either way; 0 for never."),
                   &its.life_span});
  };
  add("plants", laws.plants, 500, 300, 2000);
  add("animals", laws.animals, 50, 100, 300);
  return all;
}

ParameterBindings declarations(GardenLaws& laws) {
  ParameterBindings all;
  for (const auto section : {land, physics, weather, chemistry, life})
    std::ranges::move(section(laws), std::back_inserter(all));
  return all;
}

void check_tubes(const GardenLaws& laws, const Settings& settings) {
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    const Stock& shares = laws.tubes[kind];
    const double total = shares[glucose] + shares[nutrient] + shares[biosynthate];
    if (total <= 1 + 1e-9) continue;
    const std::string section = "tubes." + kind_words[kind];
    Origin origin = settings.origin(section + ".glucose");
    for (const std::string& name : chemical_words) {
      if (settings.origin(section + "." + name).line > 0)
        origin = settings.origin(section + "." + name);
    }
    throw InputError(
        origin,
        fmt::format("the shares of [{}] add up to {:.4g}, but a cross-section has room for 1.",
                    section, total));
  }
}

}  // namespace

const Schema& schema() {
  static const Schema whole = [] {
    Schema made;
    GardenLaws unused;
    declare(declarations(unused), made);
    declare_breeding(made);
    declare_reactions(made);
    declare_edits(made);
    declare_events(made, {"founders", "place.roof", "place.box", "transplant"});
    return made;
  }();
  return whole;
}

GardenLaws read_laws(const Settings& settings, const Scenario& scenario) {
  GardenLaws laws;
  fill_in(declarations(laws), settings);
  check_tubes(laws, settings);
  laws.reactions = read_reactions(scenario);
  laws.is_trial = settings.has("breed.genome");
  if (laws.is_trial) laws.trials = read_trial_laws(settings);
  return laws;
}

}  // namespace biotope::garden
