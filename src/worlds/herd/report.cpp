#include "herd/report.hpp"

#include <ostream>
#include <ranges>

#include "core/text.hpp"
#include "core/values.hpp"

namespace biotope::herd {
namespace {

struct Mean {
  void add(double value) {
    sum += value;
    ++count;
  }
  [[nodiscard]] decltype(Statistic::value) value() const {
    if (count == 0) return {};
    return sum / count;
  }
  double sum = 0;
  double count = 0;
};

auto living(const Range& range) {
  return range.beasts | std::views::filter([](const Beast& it) { return !it.looks.is_dead; });
}

template <class Body>
void write_row(const Range& range, const Body& it, std::ostream& out) {
  out << fmt::format("{},{},{:.4f},{:.4f},{:.3f},{:.4f},{:.4f}\n", it.id,
                     csv_field(range.breeds[it.species].name), it.x, it.y, it.heading, it.speed,
                     it.size);
}

Breed mean_of(const Range& range, std::size_t species) {
  Breed breed = range.breeds[species];
  Traits sum;
  std::map<std::size_t, double> weights;
  double count = 0;
  for (const Beast& beast : living(range)) {
    if (beast.looks.species != species) continue;
    ++count;
    const Traits& it = beast.traits;
    sum = {sum.speed + it.speed, sum.turn + it.turn, sum.sight + it.sight, sum.frame + it.frame};
    for (const Urge& urge : beast.urges) weights[urge.habit] += urge.weight;
  }
  if (count == 0) return breed;
  breed.traits = {sum.speed / count, sum.turn / count, sum.sight / count, sum.frame / count};
  breed.urges.clear();
  for (const auto& [habit, weight] : weights) breed.urges.push_back({habit, weight / count});
  return breed;
}

}  // namespace

std::vector<Statistic> statistics_of(const Range& range) {
  std::int64_t hunters = 0;
  std::int64_t leaders = 0;
  std::int64_t arrived = 0;
  std::int64_t inside = 0;
  Mean size, speed, sight, generation, leader_distance, alignment, grass;
  std::vector<Point> headings(range.breeds.size());
  std::vector<std::int64_t> members(range.breeds.size());
  for (const Beast& beast : living(range)) {
    const Looks& it = beast.looks;
    ++members[it.species];
    headings[it.species] = headings[it.species] + unit_at(it.heading);
    hunters += it.hunts;
    leaders += it.banner.leader == it.id;
    arrived += beast.has_arrived;
    inside += !range.terrain.has_room(place_of(it), it.size * (1 - 1e-9));
    size.add(it.size);
    speed.add(beast.traits.speed);
    sight.add(beast.traits.sight);
    generation.add(beast.generation);
    const Beast* leader = it.banner.leader == it.id ? nullptr : range.find(it.banner.leader);
    if (leader != nullptr && !leader->looks.is_dead)
      leader_distance.add(length(place_of(leader->looks) - place_of(it)));
  }
  for (const Point sum : headings) alignment.sum += length(sum);
  alignment.count = size.count;
  for (const double height : range.grass.heights) grass.add(height);
  const Totals& totals = range.totals;
  return {{"beasts", static_cast<std::int64_t>(size.count)},
          {"species", std::ssize(members) - std::ranges::count(members, 0)},
          {"kills", totals.kills},
          {"kin_kills", totals.kin_kills},
          {"births", totals.births},
          {"arrived", arrived},
          {"inside_obstacle", inside},
          {"mean_size", size.value()},
          {"mean_leader_distance", leader_distance.value()},
          {"alignment", alignment.value()},
          {"hunters", hunters},
          {"leaders", leaders},
          {"starved", totals.starved},
          {"died_old", totals.died_old},
          {"mean_top_speed", speed.value()},
          {"mean_sight", sight.value()},
          {"mean_generation", generation.value()},
          {"grass", grass.value()}};
}

std::vector<Chart> charts() {
  constexpr auto levels = Chart::Kind::levels;
  return {
      {"Population",
       "beasts",
       levels,
       {{"beasts", "all"}, {"hunters", "hunters"}, {"arrived", "arrived"}, {"leaders", "leaders"}}},
      {"Deaths",
       "beasts",
       Chart::Kind::stacked_rates,
       {{"kills", "killed"}, {"starved", "starved"}, {"died_old", "of age"}}},
      {"Alignment", "of 1", levels, {{"alignment", "within species"}}},
      {"Distance to the leader", "m", levels, {{"mean_leader_distance", "mean"}}},
      {"Size", "m", levels, {{"mean_size", "mean radius"}}},
      {"Top speed", "m a step", levels, {{"mean_top_speed", "mean"}}},
      {"Sight", "m", levels, {{"mean_sight", "mean"}}}};
}

std::vector<Species> living_species(const Range& range) {
  std::vector<Species> all;
  all.reserve(range.breeds.size());
  for (const Breed& breed : range.breeds)
    all.push_back({all.size() + 1, breed.name, breed.colour, 0, breed.grazes ? "grass" : "", {}});
  for (const Beast& beast : living(range)) {
    Species& species = all[beast.looks.species];
    ++species.living;
    species.member = {"beast", beast.looks.id};
    if (beast.looks.hunts) species.diet = "meat";
  }
  std::erase_if(all, [](const Species& it) { return it.living == 0; });
  std::ranges::stable_sort(all, std::greater(), &Species::living);
  return all;
}

std::string behaviours_text(const Range& range, const std::vector<Urge>& urges) {
  std::vector<std::string> items;
  items.reserve(urges.size());
  for (const Urge& urge : urges)
    items.push_back(fmt::format("{} {:.4g}", range.repertoire[urge.habit].name, urge.weight));
  return joined(items);
}

void write_beasts(const Range& range, std::ostream& out) {
  out << "id,species,x,y,heading,speed,size\n";
  for (const Beast& beast : living(range)) write_row(range, beast.looks, out);
}

void write_tracks(const Range& range, std::ostream& out) {
  if (!range.tracks.are_all_kept && range.tracks.prints.empty() && !range.beasts.empty()) {
    throw InputError(
        fmt::format("no tracks were kept. For {} beasts, a run needs tracks.every without "
                    "tracks.rows, or a higher tracks.rows.",
                    range.beasts.size()));
  }
  out << "step,id,species,x,y,heading,speed,size\n";
  for (const Footprint& print : range.tracks.prints)
    write_row(range, print, out << print.step << ',');
}

void write_species(const Range& range, std::ostream& out) {
  for (std::size_t species = 0; species < range.breeds.size(); ++species) {
    const Breed it = mean_of(range, species);
    out << fmt::format(
        "{}[[species]]\nname = {}\ncolour = \"#{:02x}{:02x}{:02x}\"\nsize = {}\nways = {}\n"
        "behaviours = {}\nspeed = {:.4g}\nturn = {:.4g}\nsight = {:.4g}\nframe = {:.4g}\n"
        "grazes = {}\nmutates = {}\nterritory = {}\nmost = {}\n",
        species == 0 ? "" : "\n", to_toml(it.name), it.colour.red, it.colour.green, it.colour.blue,
        it.size, it.ways, to_toml(behaviours_text(range, it.urges)), it.traits.speed,
        it.traits.turn, it.traits.sight, it.traits.frame, it.grazes, it.mutates, it.territory,
        it.most);
  }
  std::string files;
  for (const Habit& habit : std::span(range.repertoire).subspan(built_in_habits().size())) {
    out << "\n[[behaviours]]\nname = " << to_toml(habit.name) << '\n';
    if (!habit.script) continue;
    out << "script = " << to_toml(habit.name + ".lua") << '\n';
    files += fmt::format("{} = {}\n", to_toml(habit.name + ".lua"), to_toml(habit.script->bytes));
  }
  if (!files.empty()) out << "\n[files]\n" << files;
}

}  // namespace biotope::herd
