// How a sea lies in a device's memory, as both the host and the kernels see it.
#pragma once
#include "ocean/state/body_counts.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean::opencl)

// clang-format off
/// The table holds SORTED_COLUMNS twice, since a sort moves them from one side to the other.
/// These come after them.
#define UNSORTED_COLUMNS(X) STEP_COLUMNS(X) DEVICE_COLUMNS(X)
#define DEVICE_COLUMNS(X) \
  X(u32, place_in_bin,   DERIVED, 0, 0, 0) \
  X(u32, next_in_square, DERIVED, 0, 0, 0) \
  X(u32, leaders,        DERIVED, 0, 0, 0) \
  X(u32, followers,      DERIVED, 0, 0, 0) \
  X(u32, parents,        DERIVED, 0, 0, 0)  /* A list of rows. */

/// Every kernel takes all of these, and then a `LaunchArguments`.
#define SEA_BUFFERS(X) \
  X(const BatchConstants, constants) X(BatchState, state) X(u32, table) X(Inbox, inboxes) \
  X(Cell, cells) X(u32, free_cells) X(u32, row_of) X(Link, links) X(u32, free_links) \
  X(GenomeEntry, genomes) X(GenomeTotals, genome_totals) X(Instruction, code) X(const ReservedIds, reserved_ids) \
  X(u32, water) X(const i16, rock) X(const u8, region_cover) X(PossibleBubble, bubbles) X(u32, squares) \
  X(u32, bin_counts) X(u32, bin_starts) X(BinnedBody, binned) \
  X(PlannedBirth, planned) X(KeyedBirth, ranked) X(u32, newcomers) X(NewGenome, new_genomes) X(u64, parts)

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
  SMALLEST_GROUP = 16,
  SORT_INTERVAL = 16,   ///< The steps between sorts of the table.
  ROWS_FOR_A_TURN = 8,  ///< Few are awake, so an item of the turns looks through up to so many.
  LONGEST_RUN = 2048,   ///< Of births that are sorted in one launch.
  RUNS_IN_A_MERGE = 16,
};

RULE bool sorts_at(u64 step) { return step % SORT_INTERVAL == 0U; }
/// The first of the sorted columns, as the step with this number leaves them.
RULE u32 first_column_after(u64 step) {
  return (u32)(step / SORT_INTERVAL % 2U) * SORTED_COLUMN_COUNT;
}

/// What a search needs to pass over a body, in one load.
RULE_STRUCT(BinnedBody) {
  u32 x;
  u32 y;
  u32 size_and_kind;  ///< See `binned_body`.
  u32 row;
}
__attribute__((aligned(16)));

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
  RegionLaws regions[MOST_REGIONS];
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
  u32 given_before;  ///< When the table was last sorted.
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
  BodyCounts body_counts;
  u64 last_step;
  u64 next_id;
  u32 halt;
  u32 rows;   ///< Those that are gone included.
  u32 cells;  ///< At the end of the last step.
  HandleRing free_cells;
  HandleRing free_links;
  u32 new_genomes;
  u32 new_species;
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

/// What the host needs of a mutant. Its `start` is in the device's code.
RULE_STRUCT(NewGenome) {
  GenomeEntry entry;
  u32 parent;  ///< A handle.
};

/// Asks for parts of one buffer. In `parts` it is followed by the word at which each starts, and
/// then by room for their words.
RULE_STRUCT(PartRequest) {
  u64 source;  ///< A `PartSource`.
  u64 count;
  u64 words;  ///< Of one part.
};
enum PartSource { PARTS_OF_TABLE, PARTS_OF_CELLS, PARTS_OF_LINKS };

RULES_END
