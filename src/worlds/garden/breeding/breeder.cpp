#include "garden/breeding/breeder.hpp"

#include <algorithm>

#include "garden/life/nursery.hpp"
#include "garden/saving/columns.hpp"

namespace biotope::garden {
namespace {

/// What a body does in its first second does not count, so that toppling earns nothing.
constexpr std::uint64_t steps_to_settle = steps_per_second;
constexpr int tries_for_a_change = 20;

Body* body_with(std::vector<Body>& bodies, std::uint64_t id) {
  const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
  return found != bodies.end() && found->id == id && found->is_alive() ? &*found : nullptr;
}

double glucose_in(const Body& body) {
  double total = 0;
  for (const Part& part : body.parts) total += part.stock[glucose];
  return total;
}

/// Each trial starts a little differently, so that no gait can rely on its start.
void unsettle(const Plot& plot, Body& body, Chance& chance) {
  for (Part& part : body.parts) {
    if (part.hinge != Hinge::none) part.angle = 0.3 * part.stop * chance.centred();
  }
  body.turn = Turn(up, 0.2 * chance.centred());
  set_down(plot, body, 0.05 * chance.unit());
}

template <class Columns, class AnyEntrant>
void entrant_fields(Columns& columns, AnyEntrant& entrant) {
  columns.start_row();
  columns.whole("body", entrant.body);
  columns.real("start", entrant.start);
  columns.real("glucose", entrant.glucose);
  columns.real("score", entrant.score);
  columns.real("distance", entrant.distance);
}

template <class Columns, class AnyResults>
void result_fields(Columns& columns, AnyResults& results) {
  columns.start_row();
  columns.whole("generations", results.generations);
  columns.real("best_distance", results.best_distance, Role::record);
  columns.real("mean_distance", results.mean_distance, Role::record);
  columns.whole("champion", results.champion);
}

}  // namespace

void declare_breeding(Schema& schema) {
  using P = Parameter;
  schema.parameters.insert(
      schema.parameters.end(),
      {P::file("breed.genome", std::string(genome_extension),
               "An animal to breed from. With it, all animals pass through each other, and none "
               "eats, grows or lays.")
           .fixed(),
       P::number("breed.scramble", 0, 0, 10, "",
                 "The deviation of a random number that is added to each weight of the first "
                 "generation's nerves.")
           .fixed(),
       P::whole("breed.seconds", 10, 1, 600, "s", "Of a trial, after one more to settle.").fixed(),
       P::whole("breed.recheck", 3, 1, 8, "",
                "Each is tried a second time with its physics split this much finer, and the worse "
                "trial counts, so that no gait wins by the errors of one time step. 1 for no "
                "second trial.")
           .fixed(),
       P::whole("breed.heats", 1, 1, 64, "",
                "Above 1, a generation is a race: all face the same start, the hopeless drop out, "
                "and the closest get up to this many starts.")
           .fixed(),
       P::whole("breed.population", 24, 1, 400, "", "On trial in each generation."),
       P::number("breed.survivors", 0.25, 0, 1, "", "The share that breed, and are tried again."),
       P::number("breed.headstart", 15, 0, 120, "s", "How long each grows, fed, before its trial."),
       P::choice("breed.score", {"distance", "forward", "thrift"},
                 "distance: how far its centre of mass ends from its start, on the level. forward: "
                 "the same, along +z only. thrift: distance, divided by 1 plus the glucose that it "
                 "used for each kilogram and second.")});
}

TrialLaws read_trial_laws(const Settings& settings) {
  return {steps_to_settle + steps_per_second * settings.whole("breed.seconds"),
          static_cast<std::size_t>(settings.whole("breed.recheck"))};
}

void Breeder::tend(Plot& plot, const Settings& settings, const Attachments& files) {
  if (!plot.laws.is_trial) return;
  const TrialLaws& trials = plot.laws.trials;
  if (plot.step % trials.steps == steps_to_settle) {
    for (Entrant& entrant : entrants_) {
      const Body* body = body_with(plot.bodies, entrant.body);
      if (body == nullptr) continue;
      entrant.start = body->centre_of_mass();
      entrant.glucose = glucose_in(*body);
    }
  }
  if (plot.step % trials.steps != 0) return;
  if (entrants_.empty()) {
    found(plot, settings, parse_genome(files.at(settings.text("breed.genome"))));
  } else {
    measure(plot, settings);
    if (!trials.is_recheck(plot.step + 1)) end_heat(plot, settings);
  }
  release(plot, settings);
}

void Breeder::found(Plot& plot, const Settings& settings, const Genome& genome) {
  for (std::int64_t number = 0; number < settings.whole("breed.population"); ++number) {
    Chance chance = plot.chance(Purpose::mutation, number);
    population_.enter(
        plot.pool
            .add(scrambled(genome, settings.number("breed.scramble"), chance), nullptr, plot.step)
            ->id);
  }
  start_race(settings);
}

void Breeder::start_race(const Settings& settings) {
  places_ = std::max<std::size_t>(
      1, static_cast<std::size_t>(settings.number("breed.survivors") *
                                  static_cast<double>(settings.whole("breed.population"))));
  race_ = {population_.candidates().size(),
           {places_, 0, static_cast<std::size_t>(settings.whole("breed.heats"))}};
}

void Breeder::release(Plot& plot, const Settings& settings) {
  for (const Entrant& entrant : entrants_) {
    if (Body* body = body_with(plot.bodies, entrant.body)) plot.remove(*body);
  }
  plot.sweep();
  entrants_.resize(population_.candidates().size());
  const auto count = static_cast<double>(population_.candidates().size());
  const double columns = std::ceil(std::sqrt(count));
  const double spacing = std::min(2.0, plot.terrain.size() / 4 / columns);
  for (const std::size_t place : race_.running()) {
    const search::Candidate& candidate = population_.candidates()[place];
    const auto number = static_cast<double>(place);
    const Vec cell(std::fmod(number, columns), 0, std::floor(number / columns));
    const Vec at = (cell - Vec(columns - 1, 0, std::ceil(count / columns) - 1) / 2) * spacing;
    Body body =
        raised(plot, plot.pool.find(candidate.id), {at, 0, settings.number("breed.headstart"), 1});
    const bool is_a_race = settings.whole("breed.heats") > 1;
    Chance chance = plot.chance(Purpose::breeding, is_a_race ? 1 : plot.next_body);
    unsettle(plot, body, chance);
    body.generation = results_.generations;
    entrants_[place].body = plot.next_body;
    introduce(plot, std::move(body));
  }
}

void Breeder::measure(Plot& plot, const Settings& settings) {
  const std::string& aim = settings.text("breed.score");
  const bool is_second = plot.laws.trials.is_recheck(plot.step);
  for (const std::size_t place : race_.running()) {
    Entrant& entrant = entrants_[place];
    const Body* body = body_with(plot.bodies, entrant.body);
    const Vec way = body == nullptr ? zero : levelled(body->centre_of_mass() - entrant.start);
    double score = aim == "forward" ? way.z() : way.length();
    if (aim == "thrift" && body != nullptr) {
      const double used = std::max(0.0, entrant.glucose - glucose_in(*body));
      score /= 1 + used / body->mass() / static_cast<double>(settings.whole("breed.seconds"));
    }
    if (is_second && entrant.score < score) continue;
    entrant.score = score;
    entrant.distance = way.length();
  }
}

void Breeder::end_heat(Plot& plot, const Settings& settings) {
  for (const std::size_t place : race_.running()) {
    race_.record(place, entrants_[place].score);
    population_.record(place, entrants_[place].score);
  }
  race_.cull();
  if (race_.heats_due() == 0) select(plot, settings);
}

void Breeder::select(Plot& plot, const Settings& settings) {
  results_ = {results_.generations + 1};
  for (const Entrant& entrant : entrants_) {
    results_.best_distance = std::max(results_.best_distance, entrant.distance);
    results_.mean_distance += entrant.distance / static_cast<double>(entrants_.size());
  }
  if (settings.whole("breed.heats") > 1) population_.keep_only(race_.running());
  results_.champion = population_.ranking().front().id;

  const auto size = static_cast<std::size_t>(settings.whole("breed.population"));
  const auto survivors =
      static_cast<std::size_t>(settings.number("breed.survivors") * static_cast<double>(size));
  Chance chance = plot.chance(Purpose::breeding, 0);
  population_.renew(survivors, size, chance.dice(), [&](std::uint64_t id) {
    const Strain* parent = plot.pool.find(id);
    const Strain* child = parent;
    for (int attempt = 0; attempt < tries_for_a_change && child == parent; ++attempt)
      child = plot.pool.add(mutated(parent->genome, plot.laws.mutation, chance), parent, plot.step);
    return child->id;
  });
  start_race(settings);
}

void Breeder::claim(std::set<std::uint64_t>& strains) const {
  for (const search::Candidate& candidate : population_.candidates()) strains.insert(candidate.id);
}

void Breeder::save(StateWriter& writer) const {
  ColumnWriter columns("breed.");
  for (const Entrant& entrant : entrants_) entrant_fields(columns, entrant);
  columns.write(writer);
  ColumnWriter results("breed.");
  result_fields(results, results_);
  results.write(writer);
  population_.save("breed.", writer);
  if (entrants_.empty()) return;
  writer.put_one<std::uint64_t>("breed.places", places_);
  race_.save("breed.race.", writer);
}

void Breeder::load(const StateReader& reader, const GenePool& pool, const Settings& settings) {
  population_.load("breed.", reader);
  ColumnReader columns(reader, "breed.", population_.candidates().size());
  for (const search::Candidate& candidate : population_.candidates()) {
    entrant_fields(columns, entrants_.emplace_back());
    const Strain* strain = pool.find(candidate.id);
    columns.require(strain != nullptr && strain->genome.kingdom == Kingdom::animal, "candidates");
  }
  ColumnReader results(reader, "breed.", 1);
  result_fields(results, results_);
  if (entrants_.empty()) return;
  places_ = reader.get_one<std::uint64_t>("breed.places");
  results.require(places_ > 0, "places");
  race_ = {entrants_.size(), {places_, 0, static_cast<std::size_t>(settings.whole("breed.heats"))}};
  race_.load("breed.race.", reader);
}

}  // namespace biotope::garden
