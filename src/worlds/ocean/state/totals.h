// The running totals of a sea. They decide nothing.
#pragma once
#include "ocean/state/field_macros.h"
RULES_BEGIN(biotope::ocean)

// clang-format off
/// Each is also the statistic of that name, which the manual explains. Energy is in thousandths.
#define TOTAL_FIELDS(X) \
  X(i64, founders, RECORD, 0, largest_total, 0) \
  X(i64, births, RECORD, 0, largest_total, 0) \
  X(i64, births_refused, RECORD, 0, largest_total, 0) \
  X(i64, births_over_limit, RECORD, 0, largest_total, 0) \
  X(i64, births_unpaid, RECORD, 0, largest_total, 0) \
  X(i64, eggs_of_large_organisms, RECORD, 0, largest_total, 0) \
  X(i64, deaths_starved, RECORD, 0, largest_total, 0) \
  X(i64, deaths_injured, RECORD, 0, largest_total, 0) \
  X(i64, deaths_old, RECORD, 0, largest_total, 0) \
  X(i64, deaths_suicide, RECORD, 0, largest_total, 0) \
  X(i64, deaths_crushed, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, deaths_erased, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, deaths_on_arrival, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, deaths_eaten, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, cell_steps, RECORD, 0, largest_total, 0) \
  X(i64, sense_readings, RECORD, 0, largest_total, 0) \
  X(i64, energy_in, RECORD, 0, largest_total, 0) \
  X(i64, energy_out, RECORD, 0, largest_total, 0) \
  X(i64, energy_grazed, RECORD, 0, largest_total, 0) \
  X(i64, energy_scavenged, RECORD, 0, largest_total, 0) \
  X(i64, energy_hunted, RECORD, 0, largest_total, 0) \
  X(i64, energy_to_corpses, RECORD, 0, largest_total, 0) \
  X(i64, energy_escaped, RECORD, 0, largest_total, 0) \
  X(i64, energy_destroyed, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, energy_destroyed_in_corpses, ADDED_RECORD, 0, largest_total, 0) \
  X(i64, energy_bitten, ADDED_RECORD, 0, largest_total, 0)
// clang-format on

RULE_STRUCT(Totals){TOTAL_FIELDS(DECLARE_FIELD)};

RULES_END
