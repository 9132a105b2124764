// The sea as a kernel sees it. All is inlined, so a kernel pays only for what it touches.
#include "ocean/opencl/layout.h"

#define POINTER_FIELD(type, name) GLOBAL type* name;

RULE_STRUCT(Bodies){BODY_COLUMNS(POINTER_FIELD)};
RULE_STRUCT(Notes){NOTE_COLUMNS(POINTER_FIELD)};

RULE_STRUCT(Sea) {
  SEA_BUFFERS(POINTER_FIELD)
  Tick tick;
  GLOBAL const Laws* laws;
  Bodies bodies;
  Notes notes;
};

#define NEXT_COLUMN(type, name)      \
  columns.name = (GLOBAL type*)next; \
  next += column_length;

/// The bodies as the step with this number leaves them.
RULE Bodies bodies_after(GLOBAL u32* table, size_t column_length, u64 number) {
  GLOBAL u32* next = table + (size_t)(number & 1) * BODY_COLUMN_COUNT * column_length;
  Bodies columns;
  BODY_COLUMNS(NEXT_COLUMN)
  return columns;
}

RULE Notes notes_in(GLOBAL u32* table, size_t column_length) {
  GLOBAL u32* next = table + 2 * BODY_COLUMN_COUNT * column_length;
  Notes columns;
  NOTE_COLUMNS(NEXT_COLUMN)
  return columns;
}

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define BUFFER_PARAMETER(type, name) GLOBAL type *restrict name##_buffer,
#define BUFFER_ARGUMENT(type, name) name##_buffer,
#define SEA_PARAMETERS SEA_BUFFERS(BUFFER_PARAMETER) Tick tick

/// The first line of a kernel that takes SEA_PARAMETERS. It declares `sea`.
#define OPEN_SEA                                                                           \
  const Sea opened = {SEA_BUFFERS(BUFFER_ARGUMENT) tick, &plan_buffer->laws,               \
                      bodies_after(table_buffer, plan_buffer->column_length, tick.number), \
                      notes_in(table_buffer, plan_buffer->column_length)};                 \
  const Sea* sea = &opened

RULE u32 item(void) { return (u32)get_global_id(0); }
RULE u32 now(const Sea* sea) { return (u32)sea->tick.number; }
RULE bool is_halted(const Sea* sea) { return sea->progress->halt != HALT_NONE; }
/// Launches are sized for the room that there is, since the host does not wait for counts.
RULE bool has_work(const Sea* sea, u32 count) { return item() < count && !is_halted(sea); }

RULE u64 id_of(const Sea* sea, u32 row) {
  return upsample(sea->bodies.id_high[row], sea->bodies.id_low[row]);
}

RULE Place place_of(const Sea* sea, u32 row) {
  const Place place = {sea->bodies.x[row], sea->bodies.y[row]};
  return place;
}

RULE Vector velocity_of(const Sea* sea, u32 row) {
  const Vector velocity = {sea->bodies.velocity_x[row], sea->bodies.velocity_y[row]};
  return velocity;
}

RULE GLOBAL Cell* cell_at(const Sea* sea, u32 row) { return &sea->cells[sea->bodies.handle[row]]; }

/// NO_HANDLE for rock. The rows that a `Link` holds are the processor's, and go stale here.
RULE u32 far_row(const Sea* sea, GLOBAL const Link* link) {
  return link->other == NO_HANDLE ? NO_HANDLE : sea->row_of[link->other];
}

RULE Place far_end(const Sea* sea, GLOBAL const Link* link) {
  return link->other == NO_HANDLE ? link->anchor : place_of(sea, sea->row_of[link->other]);
}

RULE Surroundings surroundings(const Sea* sea) {
  const Surroundings around = {sea->laws, sea->plan->catalogue, sea->genomes,
                               sea->code, sea->links,           sea->plan->catalogue_size};
  return around;
}

/// Each of these may be read once the kernel that scans the newcomers has run.
RULE u32 bubbles_before(const Sea* sea, u32 nozzle) { return sea->newcomers[nozzle]; }
RULE u32 new_bubbles(const Sea* sea) { return bubbles_before(sea, sea->plan->nozzle_count); }
RULE u32 mutants_before(const Sea* sea, u32 birth) {
  return sea->newcomers[sea->plan->nozzle_count + birth] - new_bubbles(sea);
}
RULE u32 species_before(const Sea* sea, u32 birth) {
  const u32 hopefuls = sea->plan->room.hopefuls;
  return mutants_before(sea, hopefuls + birth) - mutants_before(sea, hopefuls);
}
RULE u32 rows_with_newcomers(const Sea* sea) {
  return sea->progress->sorted_rows + sea->progress->counts.births + new_bubbles(sea);
}
