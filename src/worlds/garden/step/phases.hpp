// What each body does in a step, apart from moving and growing.
#pragma once

#include "core/platform/phase_timer.hpp"
#include "core/platform/workers.hpp"
#include "garden/state/nearby_bodies.hpp"

namespace biotope::garden {

// phases.cpp
/// Runs the phases of one step in order, and times each.
void take_step(GardenState& state, const Workers& workers, PhaseTimer& timer);

// brain.cpp: the brain picks what to look for. It has no path to any joint: neurons read what it
// sees.
/// Takes the most urgent goal that is in sight, if any is urgent at all.
void think(const GardenState& state, GardenBody& animal);

/// How far the first part must turn to its left to face the goal, or to face away from a threat.
double bearing_of(const GardenBody& animal);

// nerves.cpp
/// Reads an animal's sensors, updates every neuron from the old values, and aims its muscles.
void fire_nerves(GardenBody& animal, const GardenLaws& laws);

// light.cpp
struct SkyRay {
  std::int32_t part;
  Vec from;
  double area;   ///< That it stands for.
  double reach;  ///< `open_sky` if nothing stops it.
};
inline constexpr double open_sky = 1000;

/// The rays that a body casts straight up at this step, from the parts that can use light.
std::vector<SkyRay> sky_rays(const GardenState& state, const GardenBody& body);

/// Measures each part's lit area, and how much of it lies in the soil.
void measure_exposure(const GardenState& state, GardenBody& body);

/// The mean of eight slanting rays, weighted by how far each gets. In the open it points up.
Vec toward_the_light(const GardenState& state, const GardenBody& body, const Vec& from,
                     const Part* source, RandomStream& random);

// chemistry.cpp
/// The reactions that draw on the soil, which all roots share, and the soil's renewal.
void update_soil(GardenState& state);

/// One body's other reactions, the flow between its parts, their upkeep and their ageing.
void metabolise(GardenBody& body, const GardenLaws& laws);

// feeding.cpp
/// Whether one body's diet takes in another. No animal eats the living of its own species.
bool eats(const GardenBody& eater, const GardenBody& food);

/// Each mouth draws from the fullest edible part that it overlaps.
void feed(GardenState& state);

// death_and_decay.cpp
/// A part falls as litter, with all that hangs from it. With the first part, the organism dies.
void drop(GardenState& state, GardenBody& body, std::int32_t part);

/// Drops the parts that are too deep in debt, ends the lives that are over, and rots old litter.
void age_and_decay(GardenState& state);

}  // namespace biotope::garden
