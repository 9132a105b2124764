#pragma once

#include <cstdint>

#include "core/parameters.hpp"
#include "core/scenario.hpp"
#include "ocean/rock/rock_field.hpp"

namespace biotope::ocean {

/// Adds the keys under `rock.` and the list `place.rock`.
void declare_rock(Schema& schema);

/// Throws `InputError` for all that `make_rock` would refuse.
void check_rock(const Scenario& scenario);

/// The rock of the generator and the map together, the same to the bit on every machine.
/// The scenario's `place.rock` is left to `paint_rock`.
RockField make_rock(const Scenario& scenario, std::uint64_t seed);

/// Applies one entry of `place.rock`. A stroke runs straight from `at` to `to`; whatever part of
/// it lies beyond an edge wraps as the sea does.
void paint_rock(RockField& rock, const Settings& stroke);

}  // namespace biotope::ocean
