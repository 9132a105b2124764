// How a sea lies in a device's memory, as both the host and the kernels see it.
#pragma once
#include "ocean/rules/organism_size.h"
#include "ocean/state/body_sums.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean::opencl)

// clang-format off
/// The table holds SORTED_COLUMNS twice, since each step sorts them from one side to the other.
/// These come after them.
#define UNSORTED_COLUMNS(X) STEP_COLUMNS(X) DEVICE_COLUMNS(X)
#define DEVICE_COLUMNS(X) \
  X(u32, bin,            DERIVED, 0, 0, 0) \
  X(u32, place_in_bin,   DERIVED, 0, 0, 0) \
  X(u32, next_in_square, DERIVED, 0, 0, 0) \
  X(u32, leaders,        DERIVED, 0, 0, 0) \
  X(u32, awake,          DERIVED, 0, 0, 0)  /* A list of rows, as is the next. */ \
  X(u32, parents,        DERIVED, 0, 0, 0)

/// Every kernel takes all of these, and then a `LaunchArguments`.
#define SEA_BUFFERS(X) \
  X(const BatchConstants, constants) X(BatchState, state) X(u32, table) X(Inbox, inboxes) \
  X(Cell, cells) X(u32, free_cells) X(u32, row_of) X(Link, links) X(u32, free_links) \
  X(GenomeEntry, genomes) X(GenomeTotals, genome_totals) X(Instruction, code) X(const ReservedIds, reserved_ids) \
  X(u32, water) X(const i16, rock) X(PossibleBubble, bubbles) X(u32, squares) \
  X(u32, bin_counts) X(u32, bin_starts) X(u32, group_sums) \
  X(PlannedBirth, planned) X(KeyedBirth, ranked) X(u32, newcomers) X(CountedLink, bonds)

#define COUNT_COLUMN(type, name, role, least, most, initial) +1
enum {
  SORTED_COLUMN_COUNT = 0 SORTED_COLUMNS(COUNT_COLUMN),
  UNSORTED_COLUMN_COUNT = 0 UNSORTED_COLUMNS(COUNT_COLUMN)
};
// clang-format on

/// The water's buffer holds the six moments twice, as the table does, and then these.
enum WaterField {
  MOMENT_COUNT = 6,
  WATER_DRAG_SHARE = 2 * MOMENT_COUNT,
  WATER_WALLS,
  WATER_IMPULSE_X,
  WATER_IMPULSE_Y,
  WATER_LOAD,
  WATER_FIELD_COUNT
};

enum {
  SCANNED_BY_ONE_ITEM = 8,
  RUNS_IN_A_MERGE = 16,
  SMALLEST_GROUP = 16,
};

/// How much there is of all that grows, or how much there is room for.
RULE_STRUCT(Capacity) {
  u32 rows;
  u32 cells;
  u32 links;
  u32 planned;  ///< Births, in one step.
  u32 genomes;  ///< New since the host last read them.
  u32 code;
};

/// What holds for a whole batch of steps.
RULE_STRUCT(BatchConstants) {
  Laws laws;
  MutationMix mutation_mix;
  Capacity capacity;
  u32 column_length;
  u32 field_length;
  u32 cell_ring_mask;
  u32 link_ring_mask;
  u32 bin_columns;
  u32 bin_bands;
  u32 bubble_count;
  u32 catalogue_size;
  Organelle catalogue[LARGEST_CATALOGUE];
};

/// The free handles of a pool lie in a ring. The counts only rise, and wrap.
RULE_STRUCT(HandleRing) {
  u32 taken;
  u32 given;
  u32 given_before;  ///< When this step began.
};

RULE u32 free_in(HandleRing ring) { return ring.given - ring.taken; }

/// Once a batch has halted, the rest of its kernels do nothing.
enum Halt {
  HALT_NONE,
  HALT_FOR_ROOM,  ///< Before the step's births. The host makes room, and the step goes on.
  HALT_LIFELESS   ///< After the step in which the last cell died.
};

/// All that the host reads after a batch.
RULE_STRUCT(BatchState) {
  Totals totals;
  BodySums sums;  ///< As of the last count of bodies, like `bonds`.
  u64 last_step;
  u64 next_id;
  u32 halt;
  u32 rows;   ///< Those that are gone included.
  u32 cells;  ///< At the end of the last step.
  HandleRing free_cells;
  HandleRing free_links;
  u32 new_genomes;
  u32 new_species;
  u32 bonds;
  /// The bits of two floats, which order as floats do: of any body yet, and as of the last step.
  u32 largest_radius;
  u32 former_largest_radius;
  StepCounts counts;
  Capacity most_needed;
};

/// What one launch is told.
RULE_STRUCT(LaunchArguments) {
  StepKeys step;
  u32 sorted_side;  ///< Which half of `ranked` the last pass of a sort wrote.
  u32 run_length;   ///< And how long its sorted runs are.
};

/// The handle of the nth new genome, and the number of the nth new species.
RULE_STRUCT(ReservedIds) {
  u32 genome;
  i32 species;
};

RULES_END
