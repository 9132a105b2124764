#include "garden/step/phases.hpp"

#include <functional>

#include "garden/physics/physics.hpp"
#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

/// `work` may write only to its own body, and only what no other body's work reads.
template <class Test, class Work>
void for_each_body(GardenState& state, const Workers& workers, Test is_wanted, Work work) {
  std::vector<GardenBody*> wanted;
  for (GardenBody& body : state.bodies) {
    if (is_wanted(body)) wanted.push_back(&body);
  }
  workers.parallel_for(wanted.size(), [&](std::size_t task) { work(*wanted[task]); });
}

void nerves(GardenState& state, const Workers& workers) {
  for_each_body(
      state, workers, [](const GardenBody& body) { return body.form == BodyForm::animal; },
      [&](GardenBody& animal) {
        if (state.is_round_of(animal)) think(state, animal);
        fire_nerves(animal, state.laws);
      });
}

void light(GardenState& state, const Workers& workers) {
  for_each_body(
      state, workers,
      [&](const GardenBody& body) { return body.is_alive() && state.is_round_of(body); },
      [&](GardenBody& body) { measure_exposure(state, body); });
}

void chemistry(GardenState& state, const Workers& workers) {
  update_soil(state);
  feed(state);
  for_each_body(state, workers, std::mem_fn(&GardenBody::is_alive),
                [&](GardenBody& body) { metabolise(body, state.laws); });
}

/// One body after another, since each must see the room that the last has taken.
void growth(GardenState& state, const Workers& /*workers*/) {
  for (GardenBody& body : state.bodies) {
    if (body.form == BodyForm::seed && (body.is_awake || state.is_round_of(body)))
      try_to_root(state, body);
    if (!state.is_round_of(body)) continue;
    const bool may_develop = body.form == BodyForm::animal && !state.laws.is_trial;
    if (body.form == BodyForm::plant || (may_develop && settle_egg(state, body))) grow(state, body);
  }
  state.update_bodies();
}

void deaths(GardenState& state, const Workers& /*workers*/) { age_and_decay(state); }

struct GardenPhase {
  const char* name;
  void (*run)(GardenState&, const Workers&);
};

constexpr std::array<GardenPhase, 6> phases = {{{"nerves", nerves},
                                                {"physics", move_bodies},
                                                {"light", light},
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
