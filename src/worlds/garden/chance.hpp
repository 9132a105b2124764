#pragma once

#include "core/chance.hpp"

namespace biotope::garden {

/// The numbers are part of the rules: a new purpose goes at the end.
enum class Purpose : std::uint8_t {
  terrain,
  placing,
  light,
  water,
  growth,
  mutation,
  life_span,
  brain,
  breeding
};

}  // namespace biotope::garden
