#include "garden/stepper.hpp"

#include <functional>

#include "core/stopwatch.hpp"
#include "garden/life/brain.hpp"
#include "garden/life/chemistry.hpp"
#include "garden/life/growth.hpp"
#include "garden/life/light.hpp"
#include "garden/life/mouths.hpp"
#include "garden/life/nerves.hpp"
#include "garden/life/seeds.hpp"
#include "garden/life/withering.hpp"
#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

/// `work` may write only to its own body, and only what no other body's work reads.
template <class Test, class Work>
void for_each_body(Plot& plot, const Workers& workers, Test is_wanted, Work work) {
  std::vector<Body*> wanted;
  for (Body& body : plot.bodies) {
    if (is_wanted(body)) wanted.push_back(&body);
  }
  workers.parallel_for(wanted.size(), [&](std::size_t task) { work(*wanted[task]); });
}

void nerves(Plot& plot, const Workers& workers) {
  for_each_body(
      plot, workers, [](const Body& body) { return body.form == Form::animal; },
      [&](Body& animal) {
        if (plot.is_round_of(animal)) think(plot, animal);
        fire_nerves(animal, plot.laws);
      });
}

void light(Plot& plot, const Workers& workers) {
  for_each_body(
      plot, workers, [&](const Body& body) { return body.is_alive() && plot.is_round_of(body); },
      [&](Body& body) { measure_exposure(plot, body); });
}

void chemistry(Plot& plot, const Workers& workers) {
  work_the_soil(plot);
  feed(plot);
  for_each_body(plot, workers, std::mem_fn(&Body::is_alive),
                [&](Body& body) { metabolise(body, plot.laws); });
}

/// One body after another, since each must see the room that the last has taken.
void growth(Plot& plot, const Workers& /*workers*/) {
  for (Body& body : plot.bodies) {
    if (body.form == Form::seed && (body.is_awake || plot.is_round_of(body)))
      try_to_root(plot, body);
    if (!plot.is_round_of(body)) continue;
    const bool may_develop = body.form == Form::animal && !plot.laws.is_trial;
    if (body.form == Form::plant || (may_develop && settle_egg(plot, body))) grow(plot, body);
  }
  plot.sweep();
}

void withering(Plot& plot, const Workers& /*workers*/) { wither(plot); }

struct Phase {
  const char* name;
  void (*run)(Plot&, const Workers&);
};

constexpr std::array<Phase, 6> phases = {{{"nerves", nerves},
                                          {"physics", move_bodies},
                                          {"light", light},
                                          {"chemistry", chemistry},
                                          {"growth", growth},
                                          {"withering", withering}}};

}  // namespace

void Stepper::step(Plot& plot) {
  ++plot.step;
  plot.news.clear();
  for (std::size_t number = 0; number < phases.size(); ++number) {
    if (profile_.size() == number) profile_.push_back({phases[number].name});
    const Stopwatch watch;
    phases[number].run(plot, workers_);
    profile_[number].seconds += watch.seconds();
  }
}

}  // namespace biotope::garden
