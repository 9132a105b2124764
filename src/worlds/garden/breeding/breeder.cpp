#include "garden/breeding/breeder.hpp"

#include <algorithm>

#include "garden/breeding/offspring.hpp"
#include "garden/edits/founders.hpp"
#include "garden/saving/saving.hpp"

namespace biotope::garden {
namespace {

/// In a chase, this share of plain distance counts too, so that moving pays before steering does.
constexpr double worth_of_roaming = 0.6;

GardenBody* body_with(std::vector<GardenBody>& bodies, std::uint64_t id) {
  const auto found = std::ranges::lower_bound(bodies, id, {}, &GardenBody::id);
  return found != bodies.end() && found->id == id ? &*found : nullptr;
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
  each.real(with_default("length"), &Entrant::length);
  each.real(with_default("parts"), &Entrant::parts);
  each.whole(with_default("is_out"), &Entrant::is_out);
  each.real(with_default("lengths"), &Entrant::lengths);
  each.real(with_default("catches"), &Entrant::catches);
  each.real(with_default("halfway"), &Entrant::halfway);
  auto strokes = each.within(&Entrant::strokes);
  strokes.real(with_default("strokes.steps"), &StrokeMeter::steps);
  strokes.real(with_default("strokes.spin"), &StrokeMeter::spin);
  strokes.real(with_default("strokes.acceleration"), &StrokeMeter::acceleration);
  auto chase = each.within(&Entrant::chase);
  chase.whole(with_default("chase.bait"), &Chase::bait);
  chase.whole(with_default("chase.offers"), &Chase::offers);
  chase.whole(with_default("chase.offered_at"), &Chase::offered_at);
  chase.real(with_default("chase.course"), &Chase::course);
  chase.real(with_default("chase.last_centre"), &Chase::last_centre);
  chase.real(with_default("chase.origin"), &Chase::origin);
  chase.real(with_default("chase.roamed"), &Chase::roamed);
  chase.real(with_default("chase.approach"), &Chase::approach);
  chase.real(with_default("chase.catches"), &Chase::catches);
  using Results = Breeder::Results;
  SavedColumns all(store, "breed.", one_row(results));
  all.whole("generations", &Results::generations);
  all.real("best_distance", &Results::best_distance, Role::record);
  all.real("mean_distance", &Results::mean_distance, Role::record);
  all.whole("champion", &Results::champion);
  all.real(with_default("mean_lengths"), &Results::mean_lengths, Role::record);
  all.real(with_default("mean_catches"), &Results::mean_catches, Role::record);
  all.real(with_default("champion_lengths"), &Results::champion_lengths, Role::record);
  all.real(with_default("champion_catches"), &Results::champion_catches, Role::record);
  all.real(with_default("champion_size"), &Results::champion_size, Role::record);
  all.real(with_default("champion_parts"), &Results::champion_parts, Role::record);
  all.real(with_default("champion_stroke"), &Results::champion_stroke, Role::record);
  all.real(with_default("champion_tempo"), &Results::champion_tempo, Role::record);
}

}  // namespace

void Breeder::advance(GardenState& state, const Settings& settings, const Attachments& files) {
  if (!state.laws.is_trial) return;
  const TrialLaws& trials = state.laws.trials;
  watch(state, settings);
  if (state.step % trials.steps != 0) return;
  if (entrants_.empty()) {
    found(state, settings, parse_genome(files.at(settings.text("breed.genome"))));
  } else {
    measure(state, settings);
    trials.is_recheck(state.step + 1) ? choose_finalists(settings) : end_heat(state, settings);
  }
  release(state, settings);
}

void Breeder::watch(GardenState& state, const Settings& settings) {
  const std::uint64_t steps = state.laws.trials.steps;
  const std::uint64_t step = (state.step + steps - 1) % steps + 1;
  const std::uint64_t halfway = (steps_to_settle + steps) / 2;
  for (Entrant& entrant : entrants_) {
    const GardenBody* body = body_with(state.bodies, entrant.body);
    if (body == nullptr || body->form != BodyForm::animal) continue;
    if (step % steps_per_round == 0) entrant.length = std::max(entrant.length, length_of(*body));
    if (step == steps_to_settle) entrant.chase = {entrant.chase.bait};
    if (GardenBody* bait = body_with(state.bodies, entrant.chase.bait))
      advance_chase(state, settings, *body, *bait, entrant.chase);
    if (step == halfway) entrant.halfway = body->centre_of_mass();
    if (step > halfway) entrant.strokes.watch(*body);
    if (step != steps_to_settle) continue;
    entrant.start = body->centre_of_mass();
    entrant.glucose = glucose_in(*body);
  }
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
    for (const std::uint64_t id : {entrant.body, entrant.chase.bait}) {
      if (GardenBody* body = body_with(state.bodies, id)) state.remove(*body);
    }
  }
  state.update_bodies();
  entrants_.resize(population_.candidates().size());
  const auto count = static_cast<double>(population_.candidates().size());
  const double columns = std::ceil(std::sqrt(count));
  const double spacing = std::min(2.0, state.terrain.size() / 4 / columns);
  for (const std::size_t place : race_.running()) {
    Entrant& entrant = entrants_[place];
    if (entrant.is_out) continue;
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
    entrant.body = state.next_body;
    entrant.length = length_at_rest(body);
    entrant.parts = static_cast<double>(body.parts.size());
    entrant.strokes = {};
    entrant.chase = {};
    add_placed_body(state, std::move(body));
    if (settings.text("breed.score") != "chase") continue;
    entrant.chase.bait = state.next_body;
    add_placed_body(state, bait_for(state, *body_with(state.bodies, entrant.body)));
    advance_chase(state, settings, *body_with(state.bodies, entrant.body), state.bodies.back(),
                  entrant.chase);
  }
}

double Breeder::score_of(const Entrant& entrant, const GardenBody& body, const Settings& settings) {
  const std::string& aim = settings.text("breed.score");
  const Vec way = levelled(body.centre_of_mass() - entrant.start);
  const double length = std::max(entrant.length, settings.number("breed.least_length"));
  double score = aim == "forward" ? way.z() : way.length();
  if (aim == "thrift") {
    const double used = std::max(0.0, entrant.glucose - glucose_in(body));
    score /= 1 + used / body.mass() / static_cast<double>(settings.whole("breed.seconds"));
  } else if (aim == "lengths") {
    // One leap and a long glide is no gait.
    const double second_half = levelled(body.centre_of_mass() - entrant.halfway).length();
    score = std::min(score, 2 * second_half) / length;
  } else if (aim == "chase") {
    score = entrant.chase.catches +
            (entrant.chase.approach + worth_of_roaming * entrant.chase.roamed) / length;
  }
  const double stroke = entrant.strokes.stroke();
  const double least = settings.number("breed.least_stroke");
  const double tempo = entrant.strokes.tempo();
  const double most = settings.number("breed.most_tempo");
  if (score <= 0) return score;
  if (most > 0 && tempo > most) score *= std::pow(most / tempo, 2);
  if (stroke < least) score *= std::pow(stroke / least, 2);
  return score * std::pow(1 - settings.number("breed.part_cost"), entrant.parts);
}

void Breeder::measure(GardenState& state, const Settings& settings) {
  const bool is_second = state.laws.trials.is_recheck(state.step);
  for (const std::size_t place : race_.running()) {
    Entrant& entrant = entrants_[place];
    if (entrant.is_out) continue;
    const GardenBody* body = body_with(state.bodies, entrant.body);
    const double score = body == nullptr ? 0 : score_of(entrant, *body, settings);
    if (is_second && entrant.score < score) continue;
    entrant.score = score;
    entrant.distance =
        body == nullptr ? 0 : levelled(body->centre_of_mass() - entrant.start).length();
    entrant.lengths = entrant.length > 0 ? entrant.distance / entrant.length : 0;
    entrant.catches = entrant.chase.catches;
  }
}

void Breeder::choose_finalists(const Settings& settings) {
  if (settings.whole("breed.heats") > 1) return;
  // The worse trial counts, so this is the best that each can still come to.
  search::CandidatePool at_best = population_;
  for (std::size_t place = 0; place < entrants_.size(); ++place)
    at_best.record(place, entrants_[place].score);
  std::vector<search::Candidate> finalists = at_best.ranking();
  const double wanted = settings.number("breed.finalists") * static_cast<double>(finalists.size());
  finalists.resize(std::max<std::size_t>(1, std::lround(wanted)));
  for (std::size_t place = 0; place < entrants_.size(); ++place) {
    const std::uint64_t id = population_.candidates()[place].id;
    entrants_[place].is_out = std::ranges::count(finalists, id, &search::Candidate::id) == 0;
  }
}

void Breeder::end_heat(GardenState& state, const Settings& settings) {
  for (const std::size_t place : race_.running()) {
    race_.record(place, entrants_[place].score);
    population_.record(place, entrants_[place].score);
  }
  if (settings.whole("breed.heats") > 1) race_.cull();
  if (race_.heats_due() == 0) select(state, settings);
}

void Breeder::sum_up(const Entrant& champion, std::uint64_t strain) {
  results_ = {.generations = results_.generations + 1,
              .champion = strain,
              .champion_lengths = champion.lengths,
              .champion_catches = champion.catches,
              .champion_size = champion.length,
              .champion_parts = champion.parts,
              .champion_stroke = champion.strokes.stroke(),
              .champion_tempo = champion.strokes.tempo()};
  const auto count = static_cast<double>(entrants_.size());
  for (const Entrant& entrant : entrants_) {
    results_.best_distance = std::max(results_.best_distance, entrant.distance);
    results_.mean_distance += entrant.distance / count;
    results_.mean_lengths += entrant.lengths / count;
    results_.mean_catches += entrant.catches / count;
  }
}

void Breeder::select(GardenState& state, const Settings& settings) {
  const std::vector<search::Candidate> tried = population_.candidates();
  std::vector<std::size_t> places = race_.running();
  std::erase_if(places, [&](std::size_t place) { return entrants_[place].is_out; });
  population_.keep_only(places);
  const std::uint64_t champion = population_.ranking().front().id;
  const auto is_champion = [&](std::size_t place) { return tried[place].id == champion; };
  sum_up(entrants_[*std::ranges::find_if(places, is_champion)], champion);
  for (Entrant& entrant : entrants_) entrant.is_out = false;

  const auto size = static_cast<std::size_t>(settings.whole("breed.population"));
  const auto survivors =
      static_cast<std::size_t>(settings.number("breed.survivors") * static_cast<double>(size));
  RandomStream random = state.random_stream(GardenPurpose::breeding, 0);
  population_.renew(survivors, size, random.dice(), [&](std::uint64_t id) {
    return offspring_of(state, settings, state.pool.find(id), random)->id;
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
  const auto is_out = [&](std::size_t place) { return entrants_[place].is_out; };
  require(!std::ranges::all_of(race_.running(), is_out), "breed.is_out");
  require(settings.whole("breed.heats") == 1 || std::ranges::none_of(race_.running(), is_out),
          "breed.is_out");
}

}  // namespace biotope::garden
