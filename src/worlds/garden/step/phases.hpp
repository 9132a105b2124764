// What each body does in a step, apart from moving and growing.
#pragma once

#include "core/platform/phase_timer.hpp"
#include "core/platform/workers.hpp"
#include "garden/state/nearby_bodies.hpp"
#include "garden/step/shade_map.hpp"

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
  double area;  ///< That it stands for.
  bool is_clear;
};
inline constexpr double open_sky = 1000;

/// The rays that a body casts toward the sun at this step, from the parts that can use light.
std::vector<SkyRay> sky_rays(const GardenState& state, const ShadeMap& shade,
                             const GardenBody& body);

/// Measures each part's lit area, and how much of it lies in the soil.
void measure_exposure(const GardenState& state, const ShadeMap& shade, GardenBody& body);

/// The mean of eight slanting rays, weighted by how far each gets. In the open it points up.
Vec toward_the_light(const GardenState& state, const GardenBody& body, const Vec& from,
                     const Part* source, RandomStream& random);

// stress.cpp
/// Finds how near each part of a plant is to breaking, under its weight and the wind.
void measure_stress(const GardenState& state, const Wind& wind, GardenBody& plant);

// chemistry.cpp
void renew_soil(GardenState& state);

/// A body's reactions that draw on the soil, which all roots share.
void draw_on_soil(GardenState& state, GardenBody& body, double seconds);

/// Its other reactions, its parts' upkeep and ageing, and the flow between them.
void metabolise(GardenBody& body, const GardenLaws& laws, double seconds);

// diffusion.cpp
void diffuse(GardenBody& body, const GardenLaws& laws, double seconds);

// feeding.cpp
/// Whether one body's diet takes in another. No animal eats the living of its own species.
bool eats(const GardenBody& eater, const GardenBody& food);

/// Each mouth draws from the fullest edible part that it overlaps.
void feed(GardenState& state);

// death_and_decay.cpp
/// A part falls as litter, with all that hangs from it. With the first part, the organism dies.
void drop(GardenState& state, GardenBody& body, std::int32_t part);

/// One round: drops the parts that have broken or are too deep in debt, ends the lives that are
/// over, and rots old litter.
void age_and_decay(GardenState& state);

}  // namespace biotope::garden
