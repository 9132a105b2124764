#pragma once

#include "garden/plot/surroundings.hpp"

namespace biotope::garden {

struct SkyRay {
  std::int32_t part;
  Vec from;
  double area;   ///< That it stands for.
  double reach;  ///< `open_sky` if nothing stops it.
};
inline constexpr double open_sky = 1000;

/// The rays that a body casts straight up at this step, from the parts that can use light.
std::vector<SkyRay> sky_rays(const Plot& plot, const Body& body);

/// Measures each part's lit area, and how much of it lies in the soil.
void measure_exposure(const Plot& plot, Body& body);

/// The mean of eight slanting rays, weighted by how far each gets. In the open it points up.
Vec toward_the_light(const Plot& plot, const Body& body, const Vec& from, const Part* source,
                     Chance& chance);

}  // namespace biotope::garden
