// Changes to a scenario that make it a place in which to try genomes.
#pragma once

#include "core/world/portrait.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {

inline bool is_a_breeding(const Scenario& scenario) {
  return scenario.settings.has("breed.genome");
}

/// The seconds for which a founder grows, fed, before it must fend for itself.
inline double usual_headstart(Kingdom kingdom) { return kingdom == Kingdom::plant ? 10 : 15; }

/// Sets a key, also in the events that would change it.
void hold_setting(Scenario& scenario, std::string_view key, const Value& value);
/// Takes out the founders of that kingdom.
void drop_founders(Scenario& scenario, Kingdom kingdom);

/// A breeding scenario whose first generation is that genome alone, unchanged.
Scenario lone_trial(Scenario scenario, const Attachment& genome);
/// What the genome scores there, and at least 0.
double score_alone(const Scenario& scenario, const Attachment& genome, std::uint64_t seed);

}  // namespace biotope::garden
