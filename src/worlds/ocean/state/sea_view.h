// The sea as the rules see it: pointers to all of its state, alike on the processor and on a
// device. Every rule takes one, and so is written once for both.
#pragma once
#include "core/portable/atomics.h"
#include "ocean/state/body_columns.h"
#include "ocean/state/cell.h"
#include "ocean/state/genome.h"
#include "ocean/state/link.h"
#include "ocean/state/regions.h"
#include "ocean/state/scratch.h"
#include "ocean/state/totals.h"
RULES_BEGIN(biotope::ocean)

/// A step's number, and the keys of its random numbers.
RULE_STRUCT(StepKeys) {
  u64 number;
  u64 meals;
  u64 joining;
  u64 room;
  u64 heredity;
  u64 vents;
  u64 crushing;
  u64 wandering;
  u64 tumbling;
};

#ifdef __OPENCL_VERSION__
RULE_STRUCT(DeviceView);
#else
class Sea;
struct TileContext;
#endif

RULE_STRUCT(SeaView) {
  StepKeys step;
  GLOBAL const Laws* laws;
  GLOBAL const MutationMix* mutation_mix;
  GLOBAL const Organelle* catalogue;
  u32 catalogue_size;
  GLOBAL const i16* rock;
  RegionView regions;
  BodyColumns bodies;
  GLOBAL Cell* cells;  ///< By handle, as are the next four.
  GLOBAL u32* row_of;
  GLOBAL Link* links;
  GLOBAL const GenomeEntry* genomes;
  GLOBAL GenomeTotals* genome_totals;
  GLOBAL const Instruction* code;
  GLOBAL Totals* totals;
  Scratch scratch;

  // For the PER_TARGET functions alone.
#ifdef __OPENCL_VERSION__
  const DeviceView* device;
#else
  Sea* host;
  const TileContext* context;
#endif
};

// The step has made room for all that these add.
PER_TARGET u32 take_cell_handle(const SeaView* sea);
PER_TARGET void free_cell_handle(const SeaView* sea, u32 handle);
PER_TARGET u32 take_link_handle(const SeaView* sea);
/// The handle is not given out again before the rows are next sorted.
PER_TARGET void free_link_handle(const SeaView* sea, u32 handle);
/// Keeps the step's `nth` mutant, whose `start` is in the scratch, and returns its handle.
PER_TARGET u32 add_mutant(const SeaView* sea, u32 nth, GenomeEntry mutant, u32 parent_genome);
PER_TARGET i32 take_species(const SeaView* sea, u32 nth);
/// Hears of each row whose `has_news` is set, so that a processor need not look through all rows.
PER_TARGET void list_news(const SeaView* sea, u32 row);

RULE u32 now(const SeaView* sea) { return (u32)sea->step.number; }

RULE u64 id_of(const SeaView* sea, u32 row) {
  return (u64)sea->bodies.id_high[row] << 32 | sea->bodies.id_low[row];
}

RULE Place place_of(const SeaView* sea, u32 row) {
  const Place place = {sea->bodies.x[row], sea->bodies.y[row]};
  return place;
}

/// The value of a `LocalLaw` where a body is.
RULE float law_at(const SeaView* sea, u32 row, u32 law, float usual) {
  if (!is_local(sea->laws, law)) return usual;
  return local_value(sea->laws, sea->regions, sea->step.number,
                     density_square(sea->laws, place_of(sea, row)), law, usual);
}

RULE bool can_be_harmed(const SeaView* sea, u32 row) {
  return law_at(sea, row, LOCAL_PREDATION, (float)sea->laws->has_predation) >= 0.5F;
}

RULE Vector velocity_of(const SeaView* sea, u32 row) {
  const Vector velocity = {sea->bodies.velocity_x[row], sea->bodies.velocity_y[row]};
  return velocity;
}

RULE GLOBAL Cell* cell_at(const SeaView* sea, u32 row) {
  return &sea->cells[sea->bodies.handle[row]];
}

RULE bool are_kin(const SeaView* sea, u32 row, u32 other) {
  return sea->bodies.tag[row] == sea->bodies.tag[other];
}

/// Where a link ends: at the other cell, or at its anchor.
RULE Place far_end(const SeaView* sea, GLOBAL const Link* link) {
  return link->other == NO_HANDLE ? anchor_of(link) : place_of(sea, link->other_row);
}

RULE Reading direction_to(const SeaView* sea, u32 row, Place to) {
  const Vector delta = offset(sea->laws, place_of(sea, row), to);
  const Reading reading = {true, bearing(delta.x, delta.y)};
  return reading;
}

#define FOR_EACH_OWNED_LINK(sea, row, handle)                           \
  for (u32 handle = (sea)->bodies.first_link[row]; handle != NO_HANDLE; \
       handle = (sea)->links[handle].next_owned)

/// Many owners may untie links to one cell at once, so those stay in its chain until the next sort.
#define FOR_EACH_INCOMING_LINK(sea, row, handle)                            \
  for (u32 handle = (sea)->bodies.first_incoming[row]; handle != NO_HANDLE; \
       handle = (sea)->links[handle].next_incoming)                         \
    if ((sea)->links[handle].owner != NO_HANDLE)

RULES_END
