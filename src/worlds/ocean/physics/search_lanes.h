// Which bodies a search passes over, in lane types. Include physics.h, not this.

RULE BoolLanes is_unwanted(const BodySearch* search, IntLanes tag, GLOBAL const i32* bulks) {
  const BoolLanes has_wrong_tag =
      either(either(tag < search->least_tag, search->most_tag < tag), tag == search->except_tag);
  if (search->bulk_limit == 0) return has_wrong_tag;
  return either(has_wrong_tag, search->bulk_limit - 1 < load_int(bulks));
}
