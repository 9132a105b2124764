#include "garden/step/phases.hpp"

#include <functional>

#include "garden/physics/physics.hpp"
#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

/// Small bodies are handed to a thread several at a time.
constexpr std::size_t most_tasks = 64;

template <class Test>
std::vector<GardenBody*> bodies_that(GardenState& state, Test is_wanted) {
  std::vector<GardenBody*> wanted;
  for (GardenBody& body : state.bodies) {
    if (is_wanted(body)) wanted.push_back(&body);
  }
  return wanted;
}

/// `work` may write only to its own body, and only what no other body's work reads.
template <class Work>
void for_each_body(const std::vector<GardenBody*>& bodies, const Workers& workers, Work work) {
  if (bodies.empty()) return;
  const std::size_t tasks = std::min(bodies.size(), most_tasks);
  workers.parallel_for(tasks, [&](std::size_t task) {
    const std::size_t end = bodies.size() * (task + 1) / tasks;
    for (std::size_t at = bodies.size() * task / tasks; at < end; ++at) work(*bodies[at]);
  });
}

bool is_an_animal(const GardenBody& body) { return body.form == BodyForm::animal; }

void nerves(GardenState& state, const Workers& workers) {
  for_each_body(bodies_that(state, is_an_animal), workers, [&](GardenBody& animal) {
    // Brains take turns, so that their work is spread over the steps.
    if ((state.step + animal.id) % steps_per_round == 0) think(state, animal);
    fire_nerves(animal, state.laws);
  });
}

void light_and_wind(GardenState& state, const Workers& workers) {
  if (!state.is_round()) return;
  const ShadeMap shade(state);
  const Wind wind = state.wind();
  for_each_body(bodies_that(state, std::mem_fn(&GardenBody::is_alive)), workers,
                [&](GardenBody& body) {
                  measure_exposure(state, shade, body);
                  if (body.form == BodyForm::plant) measure_stress(state, wind, body);
                });
}

/// Muscles spend at every step. Plants change slowly, and so need only one long step in a round.
void chemistry(GardenState& state, const Workers& workers) {
  if (state.step % steps_per_second == 0) renew_soil(state);
  const bool is_round = state.is_round();
  const std::vector<GardenBody*> due = bodies_that(state, [&](const GardenBody& body) {
    return is_round ? body.is_alive() : is_an_animal(body);
  });
  if (due.empty()) return;
  const auto seconds_of = [](const GardenBody& body) {
    return is_an_animal(body) ? step_seconds : round_seconds;
  };
  for (GardenBody* body : due) draw_on_soil(state, *body, seconds_of(*body));
  feed(state);
  for_each_body(due, workers,
                [&](GardenBody& body) { metabolise(body, state.laws, seconds_of(body)); });
  for (GardenBody* body : due) state.ledger.absorb(body->pending_ledger);
}

/// One body after another, since each must see the room that the last has taken.
void growth(GardenState& state, const Workers& /*workers*/) {
  if (!state.is_round()) return;
  BodyGrid grid(state);
  for (std::size_t number = 0; number < state.bodies.size(); ++number) {
    GardenBody& body = state.bodies[number];
    if (body.form == BodyForm::seed) try_to_root(state, grid, body);
    const bool may_develop = is_an_animal(body) && !state.laws.is_trial;
    if (body.form == BodyForm::plant || (may_develop && settle_egg(state, body))) {
      grow(state, grid, body);
      grid.update(number);
    }
  }
  state.update_bodies();
}

void deaths(GardenState& state, const Workers& /*workers*/) {
  if (state.is_round()) age_and_decay(state);
}

struct GardenPhase {
  const char* name;
  void (*run)(GardenState&, const Workers&);
};

constexpr std::array<GardenPhase, 6> phases = {{{"nerves", nerves},
                                                {"physics", move_bodies},
                                                {"light and wind", light_and_wind},
                                                {"chemistry", chemistry},
                                                {"growth", growth},
                                                {"withering", deaths}}};

}  // namespace

void take_step(GardenState& state, const Workers& workers, PhaseTimer& timer) {
  ++state.step;
  state.news.clear();
  timer.start_step();
  for (const GardenPhase& phase : phases) {
    phase.run(state, workers);
    timer.end_phase(phase.name);
  }
}

}  // namespace biotope::garden
