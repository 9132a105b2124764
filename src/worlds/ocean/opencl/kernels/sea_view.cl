// The `SeaView` of a kernel. All is inlined, so a kernel pays only for what it touches.
#include "ocean/opencl/memory_layout.h"
#include "ocean/phases/newcomers.h"

#define DECLARE_BUFFER(type, name) GLOBAL type* name;

/// What only a device has.
struct DeviceView {
  SEA_BUFFERS(DECLARE_BUFFER)
  DEVICE_COLUMNS(DECLARE_COLUMN)
  LaunchArguments launch;
};

/// These expect `next` to point into the table, and `columns` to take the pointers.
#define NEXT_COLUMN(type, name, role, least, most, initial) \
  columns->name = (GLOBAL type*)next;                       \
  next += length;

/// The bodies as the step with this number leaves them.
RULE void find_columns(const DeviceView* device, u64 step, BodyColumns* columns) {
  const size_t length = device->constants->column_length;
  GLOBAL u32* next = device->table + first_column_after(step) * length;
  SORTED_COLUMNS(NEXT_COLUMN)
  next = device->table + 2 * SORTED_COLUMN_COUNT * length;
  STEP_COLUMNS(NEXT_COLUMN)
}

RULE void find_device_columns(DeviceView* columns) {
  const size_t length = columns->constants->column_length;
  GLOBAL u32* next = columns->table + (2 * SORTED_COLUMN_COUNT STEP_COLUMNS(COUNT_COLUMN)) * length;
  DEVICE_COLUMNS(NEXT_COLUMN)
}

RULE GLOBAL KeyedBirth* ranked_side(const DeviceView* device, u32 side) {
  return device->ranked + (size_t)side * device->constants->capacity.planned;
}

RULE void open_view(const DeviceView* device, SeaView* sea) {
  GLOBAL const BatchConstants* constants = device->constants;
  sea->step = device->launch.step;
  sea->laws = &constants->laws;
  sea->mutation_mix = &constants->mutation_mix;
  sea->catalogue = constants->catalogue;
  sea->catalogue_size = constants->catalogue_size;
  sea->rock = device->rock;
  sea->regions.laws = constants->regions;
  sea->regions.cover = device->region_cover;
  find_columns(device, sea->step.number, &sea->bodies);
  sea->cells = device->cells;
  sea->row_of = device->row_of;
  sea->links = device->links;
  sea->genomes = device->genomes;
  sea->genome_totals = device->genome_totals;
  sea->code = device->code;
  sea->totals = &device->state->totals;
  sea->scratch.counts = &device->state->counts;
  sea->scratch.inboxes = device->inboxes;
  sea->scratch.parents = device->parents;
  sea->scratch.planned = device->planned;
  sea->scratch.births = ranked_side(device, device->launch.sorted_side);
  sea->scratch.mutant_code = device->code;
  sea->scratch.bubbles = device->bubbles;
  sea->scratch.bubble_count = constants->bubble_count;
  sea->scratch.newcomers = device->newcomers;
  sea->scratch.squares = device->squares;
  sea->scratch.next_in_square = device->next_in_square;
  sea->scratch.leaders = device->leaders;
  sea->device = device;
}

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#define BUFFER_PARAMETER(type, name) GLOBAL type *restrict name##_buffer,
#define TAKE_BUFFER(type, name) device_view.name = name##_buffer;
#define SEA_PARAMETERS SEA_BUFFERS(BUFFER_PARAMETER) LaunchArguments launch

/// The first line of a kernel that takes SEA_PARAMETERS. It declares `sea` and `device`.
#define OPEN_SEA                           \
  DeviceView device_view;                  \
  SEA_BUFFERS(TAKE_BUFFER)                 \
  device_view.launch = launch;             \
  find_device_columns(&device_view);       \
  const DeviceView* device = &device_view; \
  SeaView sea_view;                        \
  open_view(device, &sea_view);            \
  const SeaView* sea = &sea_view

RULE u32 item(void) { return (u32)get_global_id(0); }
RULE bool is_halted(const SeaView* sea) { return sea->device->state->halt != HALT_NONE; }
/// Before the step's newcomers. A sort leaves out the rows that are gone.
RULE u32 present_rows(const SeaView* sea) {
  return sorts_at(sea->step.number) ? sea->scratch.counts->binned : sea->device->state->rows;
}
/// Launches are sized for the room that there is, since the host does not wait for counts.
RULE bool has_work(const SeaView* sea, u32 count) { return item() < count && !is_halted(sea); }
