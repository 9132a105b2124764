// The stages of moving the bodies.
#pragma once

#include "core/platform/workers.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {

// physics.cpp
/// Moves all that is awake by one step. A body that blows up is removed, and noted in
/// `GardenState::news`.
void move_bodies(GardenState& state, const Workers& workers);

// seed_flight.cpp
/// Moves a seed by one step, unless water, a roof or a push calls for the solver.
bool fly(const GardenState& state, const Wind& wind, std::span<const Bounds> roofs,
         GardenBody& seed);

// contacts.cpp: contacts are found anew at each step, in order of id, so that they hold no memory
// to be saved.
struct Contact {
  Address one;
  std::optional<Address> other;  ///< Nothing: the ground or the fence.
  Vec at;
  Vec normal;  ///< Toward `one`.
  double gap;
};

/// Those of a body that is awake, apart from any with an earlier body that is awake too.
std::vector<Contact> contacts_of(const GardenState& state, std::size_t number, double seconds);

// island_solver.cpp
/// Bodies that are awake and touch each other. No two islands share anything that moves, so they
/// are solved side by side and in any order.
struct ContactIsland {
  std::vector<std::size_t> bodies;  ///< In rising order.
  std::vector<Contact> contacts;
};

/// Moves its bodies on, and charges their muscles.
void solve(GardenState& state, const Wind& wind, const ContactIsland& island, double seconds);

// water.cpp
/// What the water does to one part.
struct WaterLoad {
  double share = 0;
  Vec force = zero;
  Vec torque = zero;  ///< About its centre.
};

WaterLoad water_load_of(const GardenState& state, const Part& part, double density, double seconds);

/// The random points by which this step measures a part that the surface cuts.
std::vector<Vec> water_samples(const GardenState& state, const Part& part);

// momentum.cpp: Bullet's multibodies do not conserve momentum, and evolution would exploit the
// error. So each free body tracks its own momentum, and is corrected to match it after every step.
struct Momentum {
  double mass = 0;
  Vec centre = zero;
  Vec linear = zero;
  Vec angular = zero;  ///< About the centre.

  void add_impulse(const Vec& impulse, const Vec& at) {
    linear += impulse;
    angular += (at - centre).cross(impulse);
  }
};

Momentum momentum_of(const GardenBody& body);

/// Moves the body as a whole, so that it has this momentum and has gone as far as that takes it.
void correct_momentum(GardenBody& body, const Momentum& expected, double seconds);

}  // namespace biotope::garden
