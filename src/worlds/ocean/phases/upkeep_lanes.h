// The cost of living, and a corpse's decay, in lane types. Include it after state/body_columns.h.

RULE_STRUCT(Upkeep) {
  IntLanes paid;
  BoolLanes is_due;  ///< For a turn, because its time has come or its energy has run out.
};

/// Without `has_links`, nobody has gained anything.
RULE Upkeep upkeep_of(const BodyColumns* bodies, u32 row, IntLanes step, bool has_links) {
  IntLanes energy = load_int(bodies->energy + row);
  if (has_links) {
    energy = energy + load_int(bodies->gain + row);
    store_int(bodies->gain + row, 0);
  }
  const IntLanes paid = lesser_int(load_int(bodies->drain + row), energy);
  store_int(bodies->energy + row, energy - paid);
  const BoolLanes is_exhausted = both(energy == paid, load_int(bodies->tag + row) > TAG_STONE);
  const Upkeep upkeep = {paid,
                         either(is_exhausted, load_int((GLOBAL i32*)bodies->wake + row) == step)};
  return upkeep;
}
