// Each pair that touches is the work of its larger body. So none has to look further than twice its
// own radius, however large others are.
#include "ocean/opencl/kernels/link_forces.cl"
#include "ocean/phases/contact.h"
#include "ocean/rules/links.h"

/// Brings a cell's links up to date with the sort.
KERNEL find_link_rows(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, present_rows(sea))) return;
  const u32 row = item();
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    GLOBAL Link* link = &sea->links[handle];
    link->owner_row = row;
    if (link->other != NO_HANDLE) link->other_row = sea->row_of[link->other];
    chain_incoming_link(sea, handle);
  }
}

RULE bool is_smaller(BinnedBody body, BinnedBody than) {
  return upsample(body.size_and_kind, body.row) < upsample(than.size_and_kind, than.row);
}

RULE void touch_pair(const SeaView* sea, u32 row, u32 other, VectorLanes delta) {
  const BodyColumns* bodies = &sea->bodies;
  if (!touching(delta, bodies->radius[row] + bodies->radius[other])) return;
  if (may_meet(bodies, row, other)) {
    meet(sea, row, other);
    meet(sea, other, row);
  }
  if (!do_collide(bodies->tag[row], bodies->tag[other])) return;
  const FixedVector force = force_from(sea, row, other, delta);
  const FixedVector opposite = {-force.x, -force.y};
  push_body(sea, row, force, 0);
  push_body(sea, other, opposite, 0);
}

KERNEL touch(SEA_PARAMETERS) {
  OPEN_SEA;
  const u32 row = item();
  if (!has_work(sea, present_rows(sea)) || sea->bodies.tag[row] == TAG_GONE) return;
  const BinnedBody own = binned_body(&sea->bodies, row);
  const BinRange bins = bins_around(sea, place_of(sea, row), 2.0F * binned_radius(own));
  FOR_EACH_PLACE_IN(bins, place) {
    const BinnedBody other = device->binned[place];
    const VectorLanes delta = offset_between(sea->laws, other.x, other.y, own.x, own.y);
    if (is_smaller(other, own) && binned_kind(other) != TAG_GONE &&
        touching(delta, binned_radius(own) + binned_radius(other)))
      touch_pair(sea, row, other.row, delta);
  }
  if (!is_cell(binned_kind(own))) return;
  reach_for_rock(sea, row);
  FOR_EACH_OWNED_LINK(sea, row, handle) { pull_link(sea, row, handle); }
}
