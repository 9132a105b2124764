#pragma once

#include "core/maths/random_stream.hpp"

namespace biotope::garden {

/// What random numbers are drawn for. Each value seeds a stream, so a new one goes at the end.
enum class GardenPurpose : std::uint8_t {
  terrain,
  placing,
  light,
  water,
  growth,
  mutation,
  life_span,
  brain,
  breeding,
  wind
};

}  // namespace biotope::garden
