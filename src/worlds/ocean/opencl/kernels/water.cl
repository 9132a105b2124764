// The lattice. A node at an edge also writes the ghosts that mirror it.
#include "ocean/opencl/kernels/sea_view.cl"
#include "ocean/phases/surroundings.h"
#include "ocean/physics/bodies.h"

enum { FLOW_X = 1, FLOW_Y = 2, SHEAR = 5 };

RULE GLOBAL u32* water_field(const SeaView* sea, u32 field) {
  return sea->device->water + (size_t)field * sea->device->constants->field_length;
}

/// A moment as the step with this number leaves it.
RULE GLOBAL float* moment_after(const SeaView* sea, u64 number, u32 moment) {
  return (GLOBAL float*)water_field(sea, (u32)(number & 1) * MOMENT_COUNT + moment);
}

RULE GLOBAL float* former(const SeaView* sea, u32 moment) {
  return moment_after(sea, sea->step.number - 1, moment);
}

RULE bool water_moves(const SeaView* sea) { return sea->laws->water_columns > 0; }

RULE Current current_at(const SeaView* sea, VectorLanes on_lattice) {
  const Stencil stencil = stencil_at(sea->laws, on_lattice);
  const Current current = {
      {water_velocity(sea->laws, former(sea, FLOW_X), stencil),
       water_velocity(sea->laws, former(sea, FLOW_Y), stencil)},
      as_float(water_field(sea, WATER_DRAG_SHARE)[node_at(sea->laws, on_lattice)])};
  return current;
}

RULE void push_water(const SeaView* sea, i32 node, FixedVector impulse, i32 weight) {
  add_to((GLOBAL i32*)water_field(sea, WATER_IMPULSE_X) + node, impulse.x);
  add_to((GLOBAL i32*)water_field(sea, WATER_IMPULSE_Y) + node, impulse.y);
  add_to((GLOBAL i32*)water_field(sea, WATER_LOAD) + node, weight);
}

RULE_STRUCT(Node) {
  i32 column;
  i32 row;
  i32 index;
};

RULE bool has_node(const SeaView* sea) {
  return has_work(sea, (u32)(sea->laws->water_columns * sea->laws->water_rows));
}

RULE Node own_node(const SeaView* sea) {
  const u32 columns = (u32)sea->laws->water_columns;
  Node node = {(i32)(item() % columns), (i32)(item() / columns), 0};
  node.index = (node.row + 1) * sea->laws->water_stride + node.column + 1;
  return node;
}

RULE void put_in_row(GLOBAL const Laws* laws, GLOBAL float* place, i32 column, float value) {
  *place = value;
  if (column == 0) place[laws->water_columns] = value;
  if (column == laws->water_columns - 1) place[-laws->water_columns] = value;
}

RULE void put_moment(const SeaView* sea, u64 number, u32 moment, Node node, float value) {
  GLOBAL const Laws* laws = sea->laws;
  GLOBAL float* place = moment_after(sea, number, moment) + node.index;
  const i32 period = laws->water_rows * laws->water_stride;
  put_in_row(laws, place, node.column, value);
  if (laws->wraps_y != 0U && node.row == 0) put_in_row(laws, place + period, node.column, value);
  if (node.row != laws->water_rows - 1) return;
  // The surface is a mirror: water slips along it and does not cross it.
  const bool turns = laws->wraps_y == 0U && (moment == FLOW_Y || moment == SHEAR);
  put_in_row(laws, place + (laws->wraps_y != 0U ? -period : laws->water_stride), node.column,
             turns ? -value : value);
}

RULE i32 take_sum(const SeaView* sea, u32 field, Node node) {
  const i32 sum = (i32)water_field(sea, field)[node.index];
  water_field(sea, field)[node.index] = 0;
  return sum;
}

KERNEL absorb(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_node(sea)) return;
  const Node node = own_node(sea);
  const i32 walls = (i32)water_field(sea, WATER_WALLS)[node.index];
  const float x = absorbed(sea->laws, former(sea, FLOW_X)[node.index],
                           take_sum(sea, WATER_IMPULSE_X, node), walls);
  const float y = absorbed(sea->laws, former(sea, FLOW_Y)[node.index],
                           take_sum(sea, WATER_IMPULSE_Y, node), walls);
  put_moment(sea, sea->step.number - 1, FLOW_X, node,
             driven_flow(sea, node.column, node.row, walls, LOCAL_CURRENT_X, x));
  put_moment(sea, sea->step.number - 1, FLOW_Y, node,
             driven_flow(sea, node.column, node.row, walls, LOCAL_CURRENT_Y, y));
  water_field(sea, WATER_DRAG_SHARE)[node.index] =
      as_uint(drag_share_under(sea->laws, take_sum(sea, WATER_LOAD, node)));
}

KERNEL flow(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_node(sea)) return;
  const Node node = own_node(sea);
  const i32 walls = (i32)water_field(sea, WATER_WALLS)[node.index];
  const WaterView view = {former(sea, 0),
                          former(sea, 1),
                          former(sea, 2),
                          former(sea, 3),
                          former(sea, 4),
                          former(sea, 5),
                          (GLOBAL float*)water_field(sea, WATER_DRAG_SHARE)};
  const Moments own = moments_at(view, node.index);
  const Arrivals arrivals = bounce(stream(view, node.index, sea->laws->water_stride), own, walls);
  const Moments next = relax(sea->laws, arrivals, own, walls);
  put_moment(sea, sea->step.number, 0, node, next.density);
  put_moment(sea, sea->step.number, 1, node, next.flow_x);
  put_moment(sea, sea->step.number, 2, node, next.flow_y);
  put_moment(sea, sea->step.number, 3, node, next.trace);
  put_moment(sea, sea->step.number, 4, node, next.stretch);
  put_moment(sea, sea->step.number, 5, node, next.shear);
}
