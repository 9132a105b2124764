// Which bodies a search passes over, in lane types. Include physics.h, not this.

/// Only a search for prey reads the last two.
RULE BoolLanes is_unwanted(const BodySearch* search, IntLanes tag, GLOBAL const i32* bulk,
                           GLOBAL const i32* body_gape) {
  const BoolLanes is_out_of_range = either(tag < search->least_tag, search->most_tag < tag);
  const BoolLanes is_excepted = tag == search->except_tag;
  if (search->bulk_limit == 0) return either(is_out_of_range, is_excepted);
  return either(either(is_out_of_range, search->bulk_limit - 1 < load_int(bulk)),
                both(is_excepted, search->kin_gape_limit - 1 < load_int(body_gape)));
}
