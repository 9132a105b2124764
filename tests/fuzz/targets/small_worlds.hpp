#pragma once

#include "fuzz/targets/targets.hpp"

namespace biotope::fuzz {

/// Scenarios that `shrunk` leaves much as they are. Within their `steps`, they fill every kind of
/// table that a world saves.
Seeds small_worlds();

}  // namespace biotope::fuzz
