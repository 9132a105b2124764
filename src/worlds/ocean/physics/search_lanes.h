// Which bodies a search passes over, in lane types. Include physics.h, not this.

RULE BoolLanes is_unwanted(const BodySearch* search, IntLanes tag) {
  return either(either(tag < search->least_tag, search->most_tag < tag), tag == search->except_tag);
}
