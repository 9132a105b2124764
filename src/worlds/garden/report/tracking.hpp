// Finding things again, and counting them by species.
#pragma once

#include "core/founder_colours.hpp"
#include "core/inspection.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// As `Scene::kinds` has them.
inline const Words thing_kinds = {"", "part", "roof"};
inline std::uint8_t thing_kind_of(const Body& body) { return body.form == Form::roof ? 2 : 1; }

std::vector<Sighting> sightings_of(const Plot& plot, std::span<const Thing> things);
/// An organism goes by its first part.
std::vector<Birth> organisms_born_after(const Plot& plot, std::uint64_t id);
std::vector<Species> living_species(const Plot& plot);

}  // namespace biotope::garden
