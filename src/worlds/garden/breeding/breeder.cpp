#include "garden/breeding/breeder.hpp"

#include <algorithm>

#include "garden/edits/founders.hpp"
#include "garden/saving/saving.hpp"

namespace biotope::garden {
namespace {

/// What a body does in its first second does not count, so that toppling earns nothing.
constexpr std::uint64_t steps_to_settle = steps_per_second;
constexpr int tries_for_a_change = 20;

GardenBody* body_with(std::vector<GardenBody>& bodies, std::uint64_t id) {
  const auto found = std::ranges::lower_bound(bodies, id, {}, &GardenBody::id);
  return found != bodies.end() && found->id == id && found->is_alive() ? &*found : nullptr;
}

double glucose_in(const GardenBody& body) {
  double total = 0;
  for (const Part& part : body.parts) total += part.stock[glucose];
  return total;
}

/// Each trial starts a little differently, so that no gait can rely on its start.
void perturb_start(const GardenState& state, GardenBody& body, RandomStream& random) {
  for (Part& part : body.parts) {
    if (part.hinge != Hinge::none) part.angle = 0.3 * part.stop * random.centred();
  }
  body.turn = Rotation(up, 0.2 * random.centred());
  set_down(state, body, 0.05 * random.unit());
}

template <class Entrants>
void breed_columns(auto& store, Entrants& entrants, auto& results) {
  using Entrant = typename Entrants::value_type;
  SavedColumns each(store, "breed.", entrants);
  each.whole("body", &Entrant::body);
  each.real("start", &Entrant::start);
  each.real("glucose", &Entrant::glucose);
  each.real("score", &Entrant::score);
  each.real("distance", &Entrant::distance);
  SavedColumns all(store, "breed.", one_row(results));
  all.whole("generations", &Breeder::Results::generations);
  all.real("best_distance", &Breeder::Results::best_distance, Role::record);
  all.real("mean_distance", &Breeder::Results::mean_distance, Role::record);
  all.whole("champion", &Breeder::Results::champion);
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
       P::whole("breed.seconds", 10, 1, 600, "s", "The length of a trial, after 1 s to settle.")
           .fixed(),
       P::whole("breed.recheck", 3, 1, 8, "",
                "Each is tried a second time with its physics split this much finer, and the worse "
                "trial counts, so that no gait wins by the errors of one time step. 1 for no "
                "second trial.")
           .fixed(),
       P::whole("breed.heats", 1, 1, 64, "",
                "Above 1, a generation is a race: all face the same start, the hopeless drop out, "
                "and the closest get up to this many starts.")
           .fixed(),
       P::whole("breed.population", 24, 1, 400, "", "The animals in each generation."),
       P::share("breed.survivors", 0.25, "The share that breed, and are tried again."),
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

void Breeder::advance(GardenState& state, const Settings& settings, const Attachments& files) {
  if (!state.laws.is_trial) return;
  const TrialLaws& trials = state.laws.trials;
  if (state.step % trials.steps == steps_to_settle) {
    for (Entrant& entrant : entrants_) {
      const GardenBody* body = body_with(state.bodies, entrant.body);
      if (body == nullptr) continue;
      entrant.start = body->centre_of_mass();
      entrant.glucose = glucose_in(*body);
    }
  }
  if (state.step % trials.steps != 0) return;
  if (entrants_.empty()) {
    found(state, settings, parse_genome(files.at(settings.text("breed.genome"))));
  } else {
    measure(state, settings);
    if (!trials.is_recheck(state.step + 1)) end_heat(state, settings);
  }
  release(state, settings);
}

void Breeder::found(GardenState& state, const Settings& settings, const GardenGenome& genome) {
  for (std::int64_t number = 0; number < settings.whole("breed.population"); ++number) {
    RandomStream random = state.random_stream(GardenPurpose::mutation, number);
    population_.enter(
        state.pool
            .add(scrambled(genome, settings.number("breed.scramble"), random), nullptr, state.step)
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

void Breeder::release(GardenState& state, const Settings& settings) {
  for (const Entrant& entrant : entrants_) {
    if (GardenBody* body = body_with(state.bodies, entrant.body)) state.remove(*body);
  }
  state.update_bodies();
  entrants_.resize(population_.candidates().size());
  const auto count = static_cast<double>(population_.candidates().size());
  const double columns = std::ceil(std::sqrt(count));
  const double spacing = std::min(2.0, state.terrain.size() / 4 / columns);
  for (const std::size_t place : race_.running()) {
    const search::Candidate& candidate = population_.candidates()[place];
    const auto number = static_cast<double>(place);
    const Vec cell(std::fmod(number, columns), 0, std::floor(number / columns));
    const Vec at = (cell - Vec(columns - 1, 0, std::ceil(count / columns) - 1) / 2) * spacing;
    GardenBody body = grown_founder(state, state.pool.find(candidate.id),
                                    {at, 0, settings.number("breed.headstart"), 1});
    const bool is_a_race = settings.whole("breed.heats") > 1;
    RandomStream random =
        state.random_stream(GardenPurpose::breeding, is_a_race ? 1 : state.next_body);
    perturb_start(state, body, random);
    body.generation = results_.generations;
    entrants_[place].body = state.next_body;
    add_placed_body(state, std::move(body));
  }
}

void Breeder::measure(GardenState& state, const Settings& settings) {
  const std::string& aim = settings.text("breed.score");
  const bool is_second = state.laws.trials.is_recheck(state.step);
  for (const std::size_t place : race_.running()) {
    Entrant& entrant = entrants_[place];
    const GardenBody* body = body_with(state.bodies, entrant.body);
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

void Breeder::end_heat(GardenState& state, const Settings& settings) {
  for (const std::size_t place : race_.running()) {
    race_.record(place, entrants_[place].score);
    population_.record(place, entrants_[place].score);
  }
  race_.cull();
  if (race_.heats_due() == 0) select(state, settings);
}

void Breeder::select(GardenState& state, const Settings& settings) {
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
  RandomStream random = state.random_stream(GardenPurpose::breeding, 0);
  population_.renew(survivors, size, random.dice(), [&](std::uint64_t id) {
    const GardenStrain* parent = state.pool.find(id);
    const GardenStrain* child = parent;
    for (int attempt = 0; attempt < tries_for_a_change && child == parent; ++attempt)
      child =
          state.pool.add(mutated(parent->genome, state.laws.mutation, random), parent, state.step);
    return child->id;
  });
  start_race(settings);
}

void Breeder::add_strains_in_use(std::set<std::uint64_t>& strains) const {
  for (const search::Candidate& candidate : population_.candidates()) strains.insert(candidate.id);
}

void Breeder::save(StateWriter& writer) const {
  breed_columns(writer, entrants_, results_);
  population_.save("breed.", writer);
  if (entrants_.empty()) return;
  writer.put_one<std::uint64_t>("breed.places", places_);
  race_.save("breed.race.", writer);
}

void Breeder::load(const StateReader& reader, const GenePool& pool, const Settings& settings) {
  population_.load("breed.", reader);
  entrants_.resize(population_.candidates().size());
  breed_columns(reader, entrants_, results_);
  for (const search::Candidate& candidate : population_.candidates()) {
    const GardenStrain* strain = pool.find(candidate.id);
    require(strain != nullptr && strain->genome.kingdom == Kingdom::animal, "breed.candidates");
  }
  if (entrants_.empty()) return;
  places_ = reader.get_one<std::uint64_t>("breed.places");
  require(places_ > 0, "breed.places");
  race_ = {entrants_.size(), {places_, 0, static_cast<std::size_t>(settings.whole("breed.heats"))}};
  race_.load("breed.race.", reader);
}

}  // namespace biotope::garden
