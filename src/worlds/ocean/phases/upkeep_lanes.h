// The cost of living, and a corpse's decay, in lane types. Include it after physics/bodies.h.

RULE_STRUCT(Upkeep) {
  IntLanes paid;
  BoolLanes is_due;  ///< For a turn, because its time has come or its energy has run out.
};

/// True for every bubble that has risen far enough to cool or to burst, and for few others.
RULE BoolLanes may_have_risen(GLOBAL const Laws* laws, const BodyColumns* bodies, u32 row) {
  const IntLanes tag = load_int(bodies->tag + row);
  if (laws->wraps_y != 0U) return tag == TAG_HOT_BUBBLE;
  const FloatLanes height = to_float(load_int((GLOBAL i32*)bodies->y + row)) * laws->y_unit + 0.01F;
  return either(
      both(tag == TAG_HOT_BUBBLE, load(bodies->cooling_height + row) < height),
      both(are_bubbles(tag), laws->height - load(bodies->radius + row) - SURFACE_FILM < height));
}

/// Without `has_links`, nobody has gained anything.
RULE Upkeep upkeep_of(GLOBAL const Laws* laws, const BodyColumns* bodies, u32 row, u64 step,
                      bool has_links) {
  IntLanes energy = load_int(bodies->energy + row);
  if (has_links) {
    energy = energy + load_int(bodies->gain + row);
    store_int(bodies->gain + row, 0);
  }
  IntLanes drain = load_int(bodies->drain + row);
  if (laws->region_count != 0U) drain = greater_int(drain + load_int(bodies->extra_drain + row), 0);
  const IntLanes paid = lesser_int(drain, energy);
  store_int(bodies->energy + row, energy - paid);
  const BoolLanes is_exhausted = both(energy == paid, load_int(bodies->tag + row) > TAG_STONE);
  Upkeep upkeep = {paid,
                   either(is_exhausted, load_int((GLOBAL i32*)bodies->wake + row) == (i32)step)};
  if (couples_at(step - 1U))
    upkeep.is_due = either(upkeep.is_due, may_have_risen(laws, bodies, row));
  return upkeep;
}
