// How a sea lies in a device's memory, as both the host and the kernels see it.
#ifndef BIOTOPE_OCEAN_OPENCL_LAYOUT_H
#define BIOTOPE_OCEAN_OPENCL_LAYOUT_H
#include "ocean/rules/mutation.h"
#include "ocean/rules/records.h"
#include "ocean/rules/vent.h"
RULES_BEGIN(biotope::ocean::opencl)

/// The columns of `Bodies` that follow their rows. The table holds them twice: each step sorts them
/// from one side to the other.
// clang-format off
#define BODY_COLUMNS(X) \
  X(i32, tag) X(u32, id_low) X(u32, id_high) X(u32, x) X(u32, y) \
  X(float, velocity_x) X(float, velocity_y) X(float, radius) X(float, mass) X(i32, energy) \
  X(u32, handle) X(float, cooling_height) X(u32, expiry) X(i32, slayer) \
  X(float, thrust_x) X(float, thrust_y) X(i32, drain) X(i32, capacity) X(u32, traits) \
  X(i32, links) X(u32, first_link) X(u32, wake)

/// The columns after those, in which one kernel of a step leaves notes for a later one. The last
/// three are lists of rows; the others are by row.
#define NOTE_COLUMNS(X) \
  X(u32, bin) X(u32, place_in_bin) X(i32, force_x) X(i32, force_y) X(i32, gain) \
  X(u32, meal) X(u32, first_claim) X(u32, next_claim) \
  X(u32, partner) X(u32, joining_slot) X(u32, broken_slots) X(u32, fate) \
  X(u32, signals) X(u32, signal_low) X(u32, signal_high) \
  X(u32, cradle_x) X(u32, cradle_y) X(u32, is_large) X(u32, mutant_start) X(u32, mutant_length) \
  X(u32, next_in_square) \
  X(u32, awake) X(u32, parents) X(u32, hopefuls)

/// Every kernel takes all of these, and then a `Tick`.
#define SEA_BUFFERS(X) \
  X(const Plan, plan) X(Progress, progress) X(u32, table) \
  X(Cell, cells) X(u32, free_cells) X(u32, row_of) X(Link, links) X(u32, free_links) \
  X(GenomeEntry, genomes) X(Career, careers) X(Instruction, code) X(const Vacancy, vacancies) \
  X(u32, water) X(const i16, rock) X(const Nozzle, nozzles) X(Spark, sparks) X(u32, squares) \
  X(u32, bin_counts) X(u32, bin_starts) X(u32, group_sums) X(Ranked, ranked) X(u32, newcomers) \
  X(u32, bonds)

#define COUNT_ONE(type, name) +1
enum { BODY_COLUMN_COUNT = 0 BODY_COLUMNS(COUNT_ONE), NOTE_COLUMN_COUNT = 0 NOTE_COLUMNS(COUNT_ONE) };
// clang-format on

/// The water's buffer holds the six moments twice, as the table does, and then these.
enum WaterField {
  MOMENT_COUNT = 6,
  WATER_GIVE = 2 * MOMENT_COUNT,
  WATER_WALLS,
  WATER_STIRRED_X,
  WATER_STIRRED_Y,
  WATER_LOAD,
  WATER_FIELD_COUNT
};

enum {
  SCANNED_BY_ONE_ITEM = 8,
  RUNS_IN_A_MERGE = 16,
  SMALLEST_GROUP = 16,
};

/// How much there is of all that grows, or how much there is room for.
RULE_STRUCT(Room) {
  u32 rows;
  u32 cells;
  u32 links;
  u32 hopefuls;  ///< Parents that have a place for a child, in one step.
  u32 genomes;   ///< New since the host last read them.
  u32 code;
};

/// What holds for a whole batch of steps.
RULE_STRUCT(Plan) {
  Laws laws;
  MutationMix mutation_mix;
  float vent_rate;
  Room room;
  u32 column_length;
  u32 field_length;
  u32 cell_ring_mask;
  u32 link_ring_mask;
  u32 bin_columns;
  u32 bin_shelves;
  u32 nozzle_count;
  u32 catalogue_size;
  Organelle catalogue[LARGEST_CATALOGUE];
};

/// The free handles of a pool lie in a ring. Both counts only rise, and wrap.
RULE_STRUCT(Ring) {
  u32 taken;
  u32 given;
};

RULE u32 free_in(Ring ring) { return ring.given - ring.taken; }

/// Once a batch has halted, the rest of its kernels do nothing.
enum Halt {
  HALT_NONE,
  HALT_FOR_ROOM,  ///< Before the step's births. The host makes room, and the step goes on.
  HALT_LIFELESS   ///< After the step in which the last cell died.
};

/// Counts of one step, zero between steps. Each is added to in one kernel and read in later ones.
RULE_STRUCT(StepCounts) {
  u32 awake;
  u32 parents;
  u32 hopefuls;
  u32 births;
  u32 mutants_at_most;
  u32 mutant_code_at_most;
  u32 has_deaths;
  u32 has_linked_layers;  ///< Some linked cell is to lay an egg.
};

/// All that the host reads after a batch.
RULE_STRUCT(Progress) {
  Totals totals;
  BodySums sums;  ///< As of the last headcount, like `bonds`.
  u64 last_step;
  u64 next_id;
  u32 halt;
  u32 rows;         ///< Those that are gone included.
  u32 sorted_rows;  ///< Before this step's newcomers.
  u32 cells;        ///< At the end of the last step.
  Ring free_cells;
  Ring free_links;
  u32 new_genomes;
  u32 new_species;
  u32 code_end;
  u32 bonds;
  /// The bits of two floats, which order as the floats do: of any body yet, and as of the last
  /// step.
  u32 largest_radius;
  u32 former_largest_radius;
  StepCounts counts;
  Room most_needed;
};

/// What one launch is told.
RULE_STRUCT(Tick) {
  u64 number;  ///< Of the step.
  u64 meal_key;
  u64 join_key;
  u64 room_key;
  u64 heredity_key;
  u64 vent_key;
  u64 crush_key;
  u64 wander_key;
  u32 sorted_side;  ///< Which half of `ranked` the last pass of a sort wrote.
  u32 run_length;   ///< And how long its sorted runs are.
};

/// The handle of the nth new genome, and the number of the nth new species.
RULE_STRUCT(Vacancy) {
  u32 genome;
  i32 species;
};

/// One of the bubbles that a vent could release in one step. They lie in order of vent and number.
RULE_STRUCT(Nozzle) {
  Spout spout;
  u32 vent;
  u32 number;
};

/// What came of a nozzle in this step.
RULE_STRUCT(Spark) {
  FreshBubble bubble;
  /// The first spark to reach a census square keeps the earliest nozzles of that square, in order.
  /// All are NO_HANDLE between steps.
  u32 earliest[MOST_BUBBLES_FROM_A_SQUARE];
};

RULE_STRUCT(Ranked) {
  u64 key;
  u32 row;
  u32 unused;
};

/// `newcomers` holds a flag for each nozzle that releases a bubble, then one for each birth that
/// makes a mutant, then one for each that founds a species. One scan numbers them all.
RULE u32 newcomer_flags(GLOBAL const Plan* plan) {
  return plan->nozzle_count + 2U * plan->room.hopefuls;
}

RULES_END
#endif
